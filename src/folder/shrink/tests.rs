//! Shrinking, with closures in the place of a validator and a wrong program.

use super::{is_simpler, smaller};
use crate::rng::Rng;
use crate::schema::Effort;

const EFFORTS: [Effort; 3] = [Effort::Crops, Effort::Likely, Effort::All];

/// Reads an input strictly, line by line. Any surprise gives `None`.
struct Reader<'a>(std::str::Lines<'a>);

impl Reader<'_> {
    fn numbers(&mut self, count: usize, least: usize, most: usize) -> Option<Vec<usize>> {
        let words = self.0.next()?.split(' ').map(|word| word.parse().ok().filter(|n| (least..=most).contains(n)));
        words.collect::<Option<Vec<_>>>().filter(|numbers| numbers.len() == count)
    }

    fn rows(&mut self, rows: usize, cols: usize, least: usize, most: usize) -> Option<Vec<Vec<usize>>> {
        (0..rows).map(|_| self.numbers(cols, least, most)).collect()
    }

    fn packed(&mut self, rows: usize, cols: usize) -> Option<Vec<String>> {
        (0..rows).map(|_| self.0.next().filter(|row| row.len() == cols).map(String::from)).collect()
    }
}

/// `fails` gives `None` for an illegal input. Lines are written with `/` between them.
#[track_caller]
fn shrunk(written: &str, fails: impl Fn(&mut Reader) -> Option<bool>) -> String {
    let is_failure = |text: &str| {
        let mut reader = Reader(text.lines());
        fails(&mut reader) == Some(true) && reader.0.next().is_none()
    };
    let mut text = written.replace('/', "\n") + "\n";
    assert!(is_failure(&text));
    for effort in EFFORTS {
        let mut start = 0;
        loop {
            let Some(found) = smaller(&text, effort, start).find(|(_, text)| is_failure(text)) else { break };
            (start, text) = found;
        }
    }
    text.trim_end().replace('\n', "/")
}

#[test]
fn a_grid_loses_rows_and_columns_with_its_sides_in_either_order() {
    let has_diagonal = |grid: Vec<String>| {
        grid.windows(2).any(|rows| rows[0].bytes().zip(rows[1].bytes().skip(1)).any(|pair| pair == (b'#', b'#')))
    };
    let packed = shrunk("4 6/#....#/..#.../#..#.#/......", |reader| {
        let head = reader.numbers(2, 1, 50)?;
        reader.packed(head[0], head[1]).map(has_diagonal)
    });
    assert_eq!(packed, "2 2/#./.#");
    let spaced = shrunk("4 3/5 5 5 5/5 70 5 5/5 5 5 5", |reader| {
        let head = reader.numbers(2, 1, 50)?;
        Some(reader.rows(head[1], head[0], 0, 99)?.concat().iter().any(|&cell| cell > 42))
    });
    assert_eq!(spaced, "1 1/43");
}

#[test]
fn a_square_and_a_stack_of_grids_keep_their_shapes() {
    let square = shrunk("4/0000/0001/0000/0000", |reader| {
        let side = reader.numbers(1, 2, 50)?[0];
        Some(reader.packed(side, side)?.concat().contains('1'))
    });
    assert_eq!(square.len(), "2/00/00".len(), "{square}");
    let stack = shrunk("3 2 3/0 0 0/0 0 0/0 0 0/0 2 0/0 0 0/0 0 0", |reader| {
        let head = reader.numbers(3, 1, 50)?;
        Some(reader.rows(head[1] * head[2], head[0], 0, 2)?.concat().contains(&2))
    });
    assert_eq!(stack, "1 1 1/2");
}

#[test]
fn of_many_cases_only_those_that_matter_stay() {
    let cases = |reader: &mut Reader| {
        let case = |reader: &mut Reader| {
            let head = reader.numbers(3, 1, 50)?;
            let cells = reader.rows(head[2], 2, 0, 49)?;
            cells.iter().all(|cell| cell[0] < head[0] && cell[1] < head[1]).then_some(cells)
        };
        (0..reader.numbers(1, 1, 99)?[0]).map(|_| case(reader)).collect::<Option<Vec<_>>>()
    };
    let input = "4/9 9 2/1 1/5 5/12 12 3/0 3/10 7/11 7/3 3 1/2 2/4 4 1/0 0";
    let has_pair = |cells: &Vec<Vec<usize>>| cells.iter().any(|cell| cells.contains(&vec![cell[0] + 1, cell[1]]));
    assert_eq!(shrunk(input, |reader| Some(cases(reader)?.iter().any(has_pair))), "1/2 1 2/0 0/1 0");
    // As when a program does not clear its array between cases.
    assert_eq!(shrunk(input, |reader| Some(cases(reader)?.len() > 1)), "2/1 1 1/0 0/1 1 1/0 0");
}

#[test]
fn a_position_moves_with_the_rows_that_are_dropped() {
    let shrunk = shrunk("4 4/3 2/0 0 0 0/0 0 0 0/0 0 0 0/0 0 1 0", |reader| {
        let (head, at) = (reader.numbers(2, 1, 50)?, reader.numbers(2, 0, 49)?);
        Some(*reader.rows(head[0], head[1], 0, 1)?.get(at[0])?.get(at[1])? == 1)
    });
    assert_eq!(shrunk, "1 1/0 0/1");
}

#[test]
fn a_permutation_and_a_tree_are_numbered_anew() {
    let permutation = shrunk("7/2 4 1 7 6 3 5", |reader| {
        let count = reader.numbers(1, 1, 99)?[0];
        let order = reader.numbers(count, 1, count).filter(|order| (1..=count).all(|value| order.contains(&value)))?;
        Some(order.windows(3).any(|three| three[0] > three[1] && three[1] > three[2]))
    });
    assert_eq!(permutation, "3/3 2 1");
    let tree = shrunk("7/1 2/2 3/3 7/7 4/7 5/5 6", |reader| {
        let count = reader.numbers(1, 2, 99)?[0];
        let (edges, mut parts) = (reader.rows(count - 1, 2, 1, count)?, Vec::from_iter(0..=count));
        for edge in &edges {
            let (one, other) = Some((parts[edge[0]], parts[edge[1]])).filter(|(one, other)| one != other)?;
            parts.iter_mut().filter(|part| **part == one).for_each(|part| *part = other);
        }
        Some((1..=count).any(|vertex| edges.concat().iter().filter(|&&end| end == vertex).count() > 2))
    });
    assert!(tree.starts_with("4/"), "{tree}");
}

#[test]
fn two_lists_of_one_count_and_uncounted_text_shrink_too() {
    let lists = shrunk("5/10 20 30 40 50/11 21 29 41 51", |reader| {
        let count = reader.numbers(1, 1, 99)?[0];
        let lists = reader.rows(2, count, 1, 99)?;
        Some(lists[0].iter().zip(&lists[1]).any(|(one, other)| one > other))
    });
    assert_eq!(lists, "1/2/1");
    let text = shrunk("hello there/a (b] c/end", |reader| {
        let lines: Vec<&str> = reader.0.by_ref().collect();
        (lines.last() == Some(&"end")).then(|| lines.iter().any(|line| line.contains(']')))
    });
    assert_eq!(text, "]/end");
    assert_eq!(shrunk("987654321", |reader| Some(reader.numbers(1, 1, 1 << 30)?[0] > 46340)), "46341");
}

#[test]
fn any_text_gives_only_simpler_ones() {
    let words =
        ["0", "1", "2", "2", "3", "4", "-1", "007", "#.", "한글", "", "1.5", "-9223372036854775808", "1000000000"];
    let (mut rng, mut candidates) = (Rng::new(14), 0);
    for _ in 0..400 {
        let mut text = String::new();
        for _ in 0..rng.within(0..=7) {
            text += &Vec::from_iter((0..rng.within(0..=4)).map(|_| words[rng.within(0..=words.len() - 1)])).join(" ");
            text.push('\n');
        }
        for (_, other) in EFFORTS.into_iter().flat_map(|effort| smaller(&text, effort, 7)) {
            assert!(other.len() <= text.len() && !is_simpler(&text, &other), "{text:?} {other:?}");
            candidates += 1;
        }
    }
    assert!(candidates > 10_000);
}
