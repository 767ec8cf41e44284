//! Right programs, and a wrong one for each named mistake.

use crate::problem::WrongProgram;

pub(super) const SHARK: &[(&str, &str)] =
    &[("py", include_str!("shark.py")), ("cpp", include_str!("shark.cpp")), ("java", include_str!("shark.java"))];
pub(super) const BATTLEFIELD: &[(&str, &str)] = &[
    ("py", include_str!("battlefield.py")),
    ("cpp", include_str!("battlefield.cpp")),
    ("java", include_str!("battlefield.java")),
];

pub(super) const WRONG: &[WrongProgram] = &[
    WrongProgram::new("direction-order", &[("min(prey)", "prey[0]")]),
    WrongProgram::new("column-first", &[("min(prey)", "min(prey, key=lambda cell: (cell[1], cell[0]))")]),
    WrongProgram::new(
        "tie-needs-both",
        &[(
            "min(prey)",
            "prey[0]\n            for pr, pc in prey:\n                if pr <= r and pc <= c:\n                    r, c = pr, pc",
        )],
    ),
    WrongProgram::new("tie-reversed", &[("min(prey)", "max(prey)")]),
    WrongProgram::new("start-not-cleared", &[("    grid[row][col] = 0  #", "    #")]),
    WrongProgram::new(
        "eats-own-start",
        &[
            ("seen[row][col] = True", "grid[row][col] = 9"),
            ("return distance, r, c", "grid[row][col] = 0\n            return distance, r, c"),
        ],
    )
    .endless(),
    WrongProgram::new("equal-blocks", &[("<= level", "< level")]),
    WrongProgram::new("count-not-reset", &[("            kills = 0\n", "")]),
    WrongProgram::new("kills-off-by-one", &[("kills == level", "kills > level")]),
    WrongProgram::new("distance-cap", &[("while ring:", "while ring and distance < 50:")]),
    WrongProgram::new("equal-is-prey", &[("< level]", "<= level]")]),
    WrongProgram::new("empty-is-prey", &[("0 < grid[r][c]", "grid[r][c]")]).endless(),
    WrongProgram::new(
        "position-not-updated",
        &[("distance, row, col =", "distance, r, c ="), ("grid[row][col] = 0\n", "grid[r][c] = 0\n")],
    ),
    WrongProgram::new("straight-line-distance", &[(" and grid[nr][nc] <= level", "")]),
];

/// Wrong programs that need many cases, or enemies above 6.
pub(super) const WRONG_ON_THE_BATTLEFIELD: &[WrongProgram] = &[
    WrongProgram::new(
        "state-leaks",
        &[
            ("level, kills, time = 2, 0, 0", "global kills\n    level, time = 2, 0"),
            ("\nnumbers =", "\nkills = 0\nnumbers ="),
        ],
    ),
    WrongProgram::new("level-cap", &[("if kills == level:", "if kills == level and level < 7:")]),
];
