//! Right programs, and a wrong one for each named mistake.

use crate::problem::WrongProgram;

pub(super) const MODELS: &[(&str, &str)] = &[("py", include_str!("sprint.py")), ("cpp", include_str!("sprint.cpp"))];

pub(super) const WRONG: &[WrongProgram] = &[
    WrongProgram::new("passes-closed-cell", &[("time) for k", "time - 1) for k")]),
    WrongProgram::new("pass-uses-arrival", &[("time) for k", "time + 1) for k")]),
    WrongProgram::new("lands-at-closing", &[("time + 1):", "time):")]),
    WrongProgram::new("passed-cells-unchecked", &[("range(1, stride)", "range(0)")]),
    WrongProgram::new("no-reversing", &[("or state in seen", "or state in seen or d == 3 - last")]),
    WrongProgram::new(
        "goal-in-passing",
        &[(
            "d == last else 1\n",
            "d == last else 1\n                if (d, row) == (2, n - 1) or (d, col) == (3, n - 1):\n                    stride = min(stride, 2 * n - 2 - row - col)\n",
        )],
    ),
    WrongProgram::new("visited-without-stride", &[("state = (r, c, d, stride)", "state = (r, c, d)")]),
    WrongProgram::new("visited-without-direction", &[("state = (r, c, d, stride)", "state = (r, c, stride)")]),
    WrongProgram::new("right-and-down-only", &[("or state in seen", "or state in seen or d < 2")]),
    WrongProgram::new(
        "may-brake",
        &[
            (
                "for d, (dr, dc) in enumerate(DIRECTIONS):",
                "for i, (dr, dc) in enumerate(DIRECTIONS * 2):\n                d = i % 4",
            ),
            ("if d == last else", "if i == last else"),
        ],
    ),
    WrongProgram::new("may-wait", &[("(1, 0))", "(1, 0), (0, 0))"), ("if d == last else", "if d == last < 4 else")]),
];
