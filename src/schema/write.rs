//! A case as the contest's tidy text.

use super::case::{Board, Case, Value};
use super::items::{Cells, Field, Item, Role, Schema};

impl Schema {
    pub(crate) fn text(&self, case: &Case) -> String {
        let (mut text, mut head, mut lists) =
            (String::new(), self.values(case, self.head(), &case.head), case.lists.iter());
        for item in self.items {
            match *item {
                Item::Line(fields) => text += &line(head.by_ref().take(fields.len())),
                Item::Board(ref cells) => push_board(&mut text, cells, &case.board),
                Item::Records { per_line, fields, .. } => {
                    for records in lists.next().into_iter().flat_map(|records| records.chunks(per_line)) {
                        text += &line(records.iter().flat_map(|record| self.values(case, fields, record)));
                    }
                }
                Item::FixedSide(_) => {}
            }
        }
        text
    }
}

fn line(values: impl Iterator<Item = (&'static Field, Value)>) -> String {
    let words = values.map(|(field, value)| match (field.role, value) {
        (Role::Cell(first), Value::Cell(pos)) => format!("{} {}", pos.row + first, pos.col + first),
        (Role::Letter(letters), Value::Number(index)) => letter(letters, index).to_owned(),
        (_, Value::Number(number)) => number.to_string(),
        (_, Value::Cell(_)) => String::new(),
    });
    words.collect::<Vec<_>>().join(" ") + "\n"
}

fn letter(letters: &str, index: i32) -> &str {
    usize::try_from(index).ok().and_then(|index| letters.get(index..=index)).unwrap_or("?")
}

fn push_board(text: &mut String, cells: &Cells, board: &Board) {
    let mut digits = itoa::Buffer::new();
    for row in board.lines() {
        for (col, &value) in row.iter().enumerate() {
            if col > 0 && !cells.is_packed {
                text.push(' ');
            }
            text.push_str(if cells.letters.is_empty() { digits.format(value) } else { letter(cells.letters, value) });
        }
        text.push('\n');
    }
}
