//! Random cases. They keep every kind of promise but a problem's own, unless the board has no room for them.

use super::case::{Board, Case, Record};
use super::items::{Bound, Field, Role, Schema};
use super::promise::{Rule, key};
use crate::grid::Pos;
use crate::rng::Rng;
use std::collections::HashSet;

/// Out of 100 boards that need not be square, so many are.
const SQUARE_PERCENT: usize = 30;
/// The share of a board's cells that are not plain, in percent, is one of these.
const DENSITIES: [usize; 6] = [5, 15, 25, 35, 50, 80];
/// The draws for each record that has to differ from the others.
const TRIES_PER_RECORD: usize = 50;

impl Schema {
    /// A case whose longer side is `size`.
    pub(crate) fn draw(&self, rng: &mut Rng, size: usize) -> Case {
        let (rows, cols) = self.sides(rng, size);
        let Some(cells) = self.cells() else { return self.complete(rng, Board::filled(rows, cols, 0)) };
        let (least, most) = (*cells.contest.start(), *cells.contest.end());
        let (density, top) = match cells.are_amounts() {
            true => (rng.pick(&[20, 60, 100, 100]), rng.pick(&[least + 9, most])),
            false => (rng.pick(&DENSITIES), most),
        };
        let others: Vec<i32> = (least..=top).filter(|&value| value != cells.plain).collect();
        let board = Board::from_fn(rows, cols, |_| if rng.percent(density) { rng.pick(&others) } else { cells.plain });
        self.complete(rng, board)
    }

    /// The rows and columns of a board whose longer side is `size`.
    pub(crate) fn sides(&self, rng: &mut Rng, size: usize) -> (usize, usize) {
        let Some(&Field { least: Bound::Fixed(least), .. }) = self.field(Role::Cols) else { return (size, size) };
        let other = if rng.percent(SQUARE_PERCENT) { size } else { rng.within((least as usize).min(size)..=size) };
        if rng.percent(50) { (size, other) } else { (other, size) }
    }

    /// Mends a board's border, corners and counts, and draws the rest of a case for it.
    pub(crate) fn complete(&self, rng: &mut Rng, board: Board) -> Case {
        let mut case = Case::new(board);
        // The counts follow from the records, so these stand in until the numbers are drawn.
        case.lists = self.lists().map(|_| Vec::new()).collect();
        for field in self.head() {
            match field.role {
                Role::Number | Role::Letter(_) => {
                    let number = self.number(rng, &case, field);
                    case.head.numbers.push(number);
                }
                Role::Cell(_) => case.head.cells.push(Pos::default()),
                _ => {}
            }
        }
        self.mend_board(rng, &mut case);
        let ground = self
            .promises
            .iter()
            .find_map(|promise| if let Rule::On(value) = promise.rule { Some(value) } else { None });
        let mut places: Vec<Pos> = ground.into_iter().flat_map(|value| case.board.holding(value)).collect();
        if places.is_empty() && (!case.lists.is_empty() || !case.head.cells.is_empty()) {
            places = case.board.positions().collect();
        }
        case.head.cells.fill_with(|| rng.pick(&places));
        for (list, (count, fields)) in self.lists().enumerate() {
            let count = match self.head().find(|field| Bound::Of(field.name) == count) {
                Some(field) => self.number(rng, &case, field),
                None => self.bound(&case, count),
            };
            case.lists[list] = self.records(rng, &case, list, fields, count as usize, &places);
        }
        case
    }

    /// Half of all numbers are near their least, where they suit a board of this size.
    fn number(&self, rng: &mut Rng, case: &Case, field: &Field) -> i32 {
        let (least, most) = (self.bound(case, field.least), self.bound(case, field.most));
        let top = if rng.percent(50) { most.min(least + 2 * case.side() as i32) } else { most };
        rng.number(least..=top)
    }

    fn mend_board(&self, rng: &mut Rng, case: &mut Case) {
        let is_fixed = |rule: &Rule| matches!(rule, Rule::Border(_) | Rule::Corners(_));
        if self.promises.iter().any(|promise| is_fixed(&promise.rule)) {
            case.board = case.board.map(|pos, value| self.forced(case, pos).unwrap_or(value));
        }
        for promise in self.promises {
            let Rule::Count(value, least, most) = promise.rule else { continue };
            let [least, most] = [least, most].map(|bound| self.bound(case, bound) as usize);
            let found = case.board.holding(value).count();
            if (least..=most).contains(&found) || value == self.plain() {
                continue;
            }
            let (from, to, count) = match found < least {
                true => (self.plain(), value, least - found),
                false => (value, self.plain(), found - rng.within(least.min(most)..=most)),
            };
            let mut free: Vec<Pos> = case.board.holding(from).filter(|&pos| self.forced(case, pos).is_none()).collect();
            rng.shuffle(&mut free);
            free.into_iter().take(count).for_each(|pos| case.board[pos] = to);
        }
    }

    fn records(
        &self,
        rng: &mut Rng,
        case: &Case,
        list: usize,
        fields: &[Field],
        count: usize,
        places: &[Pos],
    ) -> Vec<Record> {
        let has = |wanted: fn(&Rule) -> Option<usize>| {
            self.promises.iter().any(|promise| wanted(&promise.rule) == Some(list))
        };
        let increases = has(|rule| if let Rule::Increasing(list) = *rule { Some(list) } else { None });
        let differs = increases || has(|rule| if let Rule::Distinct(list) = *rule { Some(list) } else { None });
        let draw = || {
            let mut record = Record::default();
            for field in fields {
                match field.role {
                    Role::Cell(_) => record.cells.push(rng.pick(places)),
                    _ => record.numbers.push(self.number(rng, case, field)),
                }
            }
            record
        };
        let (drawn, mut seen) = (std::iter::repeat_with(draw).take(TRIES_PER_RECORD * count), HashSet::new());
        let mut records: Vec<Record> =
            drawn.filter(|record| !differs || seen.insert(key(record))).take(count).collect();
        if increases {
            records.sort_by_key(|record| record.numbers[0]);
        }
        records
    }
}
