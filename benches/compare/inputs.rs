//! Inputs meant to be each solver's worst, and a series of growing sizes.

use super::sections::{GRIDRUN, problem_of};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::process::Command;

pub enum Recipe {
    /// Arguments for `gridrun gen`.
    Shape(&'static str),
    /// The number of cases, the size, and a cell's value from its row, its column and a random number.
    Cells(usize, usize, fn(usize, usize, u32) -> u32),
}
use Recipe::{Cells, Shape};

fn hunt(row: usize, col: usize, enemy: u32) -> u32 {
    match (row, col) {
        (0, 0) => 9,
        (0, 1) | (1, 0) => 1,
        _ => enemy,
    }
}

/// A name starts with its problem.
pub const WORST: &[(&str, Recipe)] = &[
    ("battlefield-2x2", Cells(1_000_000, 2, |row, col, random| hunt(row, col, random % 4))),
    ("battlefield-20x20-corridors", Shape("--shape corridor --size 20 --cases 20000")),
    ("battlefield-20x20-no-prey", Shape("--shape no-prey --size 20 --cases 20000")),
    ("battlefield-21x21-no-prey", Shape("--shape no-prey --size 21 --cases 20000")),
    ("battlefield-21x21-gates", Shape("--shape equal-gate --size 21 --cases 20000")),
    ("battlefield-21x21-corridors", Shape("--shape corridor --size 21 --cases 5000")),
    ("battlefield-21x21-mazes", Shape("--shape maze --size 21 --cases 5000")),
    ("battlefield-2000-corridors", Shape("--shape corridor --size 2000 --cases 4")),
    ("battlefield-2000-corners", Shape("--shape far-apart --size 2000 --cases 4")),
    ("battlefield-2000-mazes", Shape("--shape maze --size 2000 --cases 2")),
    ("shark-2000-far-apart", Cells(1, 2000, |row, col, random| hunt(row, col, u32::from(random % 20_000 == 0)))),
    ("shark-2000-full", Cells(1, 2000, |row, col, _| hunt(row, col, 1))),
    ("sprint-100-staircase", Shape("--shape staircase --size 100")),
    ("sprint-2000-staircase", Shape("--shape staircase --size 2000")),
    ("sprint-2000-corridors", Cells(1, 2000, |row, col, _| u32::from(row % 3 != 0 && col != [1999, 0][row / 3 % 2]))),
    ("sprint-2000-crowded", Cells(1, 2000, |row, col, random| u32::from(row + col > 20 && random % 100 < 28))),
    (
        "sprint-2000-boxed-in",
        Cells(1, 2000, |row, col, random| if row + col == 1 { 1 } else { random % 1_000_000_000 }),
    ),
    ("sprint-500-late-closing", Cells(1, 500, |_, _, random| 1 + random % 1_000_000_000)),
    ("sprint-500-all-closing", Cells(1, 500, |row, col, random| if row + col < 9 { 0 } else { 1 + random % 300 })),
    ("sprint-500-sealed", Shape("--shape sealed --size 500")),
];

/// The contest's size and ten times that. The baseline would take minutes on the last.
pub const GROWTH: &[(&str, Recipe)] = &[
    ("battlefield-20-random", Shape("--shape random --size 20 --cases 2000")),
    ("battlefield-200-random", Shape("--shape random --size 200 --cases 2000")),
    ("sprint-100-sealed", Cells(1, 100, |row, col, _| u32::from(row + col == 197))),
    ("sprint-1000-sealed", Cells(1, 1000, |row, col, _| u32::from(row + col == 1997))),
    ("sprint-2000-sealed", Cells(1, 2000, |row, col, _| u32::from(row + col == 3997))),
];

pub fn write(name: &str, recipe: &Recipe, path: &str) -> std::io::Result<()> {
    let (file, problem) = (File::create(path)?, problem_of(name));
    match *recipe {
        Shape(flags) => assert!(
            Command::new(GRIDRUN)
                .args(["gen", problem, "--seed", "1"])
                .args(flags.split(' '))
                .stdout(file)
                .status()?
                .success()
        ),
        Cells(cases, size, value) => {
            let (mut out, mut rng) = (BufWriter::new(file), Pcg32::new(1, 1));
            if problem == "battlefield" {
                writeln!(out, "{cases}")?;
            }
            for _ in 0..cases {
                writeln!(out, "{size}")?;
                for (row, col) in (0..size * size).map(|cell| (cell / size, cell % size)) {
                    write!(out, "{}{}", value(row, col, rng.next_u32()), if col + 1 == size { '\n' } else { ' ' })?;
                }
            }
            out.flush()?;
        }
    }
    Ok(())
}
