//! Right programs, and a wrong one for each named mistake.

use crate::problem::WrongProgram;

pub(super) const MODELS: &[(&str, &str)] =
    &[("py", include_str!("sprint.py")), ("cpp", include_str!("sprint.cpp")), ("java", include_str!("sprint.java"))];

pub(super) const WRONG: &[WrongProgram] = &[
    WrongProgram::new("passes-closed-cell", &[("k], time)", "k], time - 1)")]),
    WrongProgram::new("pass-uses-arrival", &[("k], time)", "k], time + 1)")]),
    WrongProgram::new("lands-at-closing", &[("[c], time + 1)", "[c], time)")]),
    WrongProgram::new("passed-cells-unchecked", &[("k = 1", "k = stride")]),
    WrongProgram::new("no-reversing", &[("c < n) or", "c < n) or d == 3 - last or")]),
    WrongProgram::new(
        "goal-in-passing",
        &[(
            "d == last else 1\n",
            "d == last else 1\n                if (d, row) == (2, n - 1) or (d, col) == (3, n - 1):\n                    stride = min(stride, 2 * n - 2 - row - col)\n",
        )],
    ),
    WrongProgram::new("visited-without-stride", &[("seen[d][stride]", "seen[d][0]")]),
    WrongProgram::new("visited-without-direction", &[("seen[d][stride]", "seen[0][stride]")]),
    WrongProgram::new("right-and-down-only", &[("c < n) or", "c < n) or d < 2 or")]),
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
