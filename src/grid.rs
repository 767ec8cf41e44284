//! Rows × columns of numbers, positions and directions.

use crate::lang::{Lang, tr};
use std::fmt;
use std::ops::{Index, IndexMut};

/// The most rows, and the most columns, that a grid may have.
pub(crate) const MAX_SIZE: usize = 2000;

/// A cell's place, counted from 0 at the top left. Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Pos {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Pos {
    /// The cell in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The number of steps to `other` when nothing is in the way.
    pub(crate) fn distance(self, other: Pos) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Dir {
    Up,
    Left,
    Right,
    Down,
}

impl Dir {
    /// The directions, in the reading order of the neighbours that they lead to.
    pub(crate) const ALL: [Dir; 4] = [Dir::Up, Dir::Left, Dir::Right, Dir::Down];

    /// All 24 orders, starting with [`Self::ALL`].
    pub(crate) fn orders() -> impl Iterator<Item = [Dir; 4]> {
        let all = (0..256).map(|code| [6, 4, 2, 0].map(|shift| Dir::ALL[code >> shift & 3]));
        all.filter(|order| Dir::ALL.iter().all(|dir| order.contains(dir)))
    }

    pub(crate) fn opposite(self) -> Dir {
        Dir::ALL[3 - self as usize]
    }

    /// A quarter turn anticlockwise.
    pub(crate) fn left(self) -> Dir {
        [Dir::Left, Dir::Down, Dir::Up, Dir::Right][self as usize]
    }

    pub(crate) fn right(self) -> Dir {
        self.left().opposite()
    }

    /// The rows down and the columns right of one step.
    pub(crate) fn delta(self) -> (isize, isize) {
        [(-1, 0), (0, -1), (0, 1), (1, 0)][self as usize]
    }

    pub(crate) fn name(self, lang: Lang) -> &'static str {
        match self {
            Dir::Up => lang.pick("위", "up"),
            Dir::Left => lang.pick("왼쪽", "left"),
            Dir::Right => lang.pick("오른쪽", "right"),
            Dir::Down => lang.pick("아래", "down"),
        }
    }
}

/// One case of a problem: a rectangle of numbers, 1 to 2,000 on each side.
///
/// ```
/// use gridrun::{Grid, Pos};
///
/// let grid = Grid::from_rows([[0, 1], [9, 0]])?;
/// assert_eq!((grid.rows(), grid.cols()), (2, 2));
/// assert_eq!(grid.get(Pos::new(1, 0)), Some(9));
/// assert_eq!(grid.row(1), Some(&[9, 0][..]));
/// assert_eq!(grid.to_string(), "0 1\n9 0\n");
/// # Ok::<(), gridrun::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T = u32> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

impl Grid {
    /// Builds a grid from its rows, top first.
    ///
    /// # Errors
    /// When the rows differ in length, or a side is 0 or above 2,000.
    pub fn from_rows<R: AsRef<[u32]>>(rows: impl IntoIterator<Item = R>) -> Result<Self, GridError> {
        let (mut cells, mut cols) = (Vec::new(), 0);
        for (index, row) in rows.into_iter().enumerate() {
            let row = row.as_ref();
            if index == 0 {
                cols = row.len();
            }
            if row.len() != cols {
                return Err(GridError::Ragged { row: index });
            }
            if index == MAX_SIZE || !(1..=MAX_SIZE).contains(&cols) {
                return Err(GridError::Size);
            }
            cells.extend_from_slice(row);
        }
        if cells.is_empty() {
            return Err(GridError::Size);
        }
        Ok(Self::from_cells(cols, cells))
    }

    /// The value at `pos`, or `None` outside the grid.
    pub fn get(&self, pos: Pos) -> Option<u32> {
        (pos.row < self.rows && pos.col < self.cols).then(|| self[pos])
    }

    /// The values of a row, or `None` outside the grid.
    pub fn row(&self, row: usize) -> Option<&[u32]> {
        self.lines().nth(row)
    }

    pub(crate) fn square(size: usize, value: u32) -> Self {
        Self::from_cells(size, vec![value; size * size])
    }

    pub(crate) fn find(&self, value: u32) -> Option<Pos> {
        // `contains` is vectorized, and `position` is not.
        let near = 64 * self.cells.chunks(64).position(|chunk| chunk.contains(&value))?;
        let offset = near + self.cells[near..].iter().position(|&cell| cell == value)?;
        Some(Pos::new(offset / self.cols, offset % self.cols))
    }
}

impl<T: Copy> Grid<T> {
    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    pub(crate) fn from_cells(cols: usize, cells: Vec<T>) -> Self {
        Self { rows: cells.len() / cols, cols, cells }
    }

    pub(crate) fn from_fn(rows: usize, cols: usize, mut value: impl FnMut(Pos) -> T) -> Self {
        Self::from_cells(cols, (0..rows * cols).map(|i| value(Pos::new(i / cols, i % cols))).collect())
    }

    pub(crate) fn filled(rows: usize, cols: usize, value: T) -> Self {
        Self::from_cells(cols, vec![value; rows * cols])
    }

    /// A grid of the same size, with `value` in every cell.
    pub(crate) fn like<U: Copy>(&self, value: U) -> Grid<U> {
        Grid::filled(self.rows, self.cols, value)
    }

    pub(crate) fn map<U: Copy>(&self, mut value: impl FnMut(Pos, T) -> U) -> Grid<U> {
        Grid::from_fn(self.rows, self.cols, |pos| value(pos, self[pos]))
    }

    /// The bottom right cell.
    pub(crate) fn last(&self) -> Pos {
        Pos::new(self.rows - 1, self.cols - 1)
    }

    pub(crate) fn is_on_border(&self, pos: Pos) -> bool {
        pos.row == 0 || pos.col == 0 || pos.row + 1 == self.rows || pos.col + 1 == self.cols
    }

    /// The cells that hold `value`, in reading order.
    pub(crate) fn holding(&self, value: T) -> impl Iterator<Item = Pos>
    where
        T: PartialEq,
    {
        let found = self.cells.iter().enumerate().filter(move |&(_, &cell)| cell == value);
        found.map(|(offset, _)| Pos::new(offset / self.cols, offset % self.cols))
    }

    pub(crate) fn cells(&self) -> &[T] {
        &self.cells
    }

    pub(crate) fn lines(&self) -> std::slice::ChunksExact<'_, T> {
        self.cells.chunks_exact(self.cols)
    }

    pub(crate) fn lines_mut(&mut self) -> std::slice::ChunksExactMut<'_, T> {
        self.cells.chunks_exact_mut(self.cols)
    }

    /// Where `pos` stands in [`Self::cells`].
    pub(crate) fn offset(&self, pos: Pos) -> usize {
        pos.row * self.cols + pos.col
    }

    pub(crate) fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
    }

    /// One of the eight turns and mirror images: bit 0 flips the rows, 1 the columns, 2 transposes.
    pub(crate) fn turned(&self, which: usize) -> Self {
        let (rows, cols) = if which & 4 == 0 { (self.rows, self.cols) } else { (self.cols, self.rows) };
        Self::from_fn(rows, cols, |pos| {
            let row = if which & 1 == 0 { pos.row } else { rows - 1 - pos.row };
            let col = if which & 2 == 0 { pos.col } else { cols - 1 - pos.col };
            self[if which & 4 == 0 { Pos::new(row, col) } else { Pos::new(col, row) }]
        })
    }

    /// The cell next to `pos`, unless that is off the grid.
    pub(crate) fn step(&self, pos: Pos, dir: Dir) -> Option<Pos> {
        let Pos { row, col } = pos;
        match dir {
            Dir::Up => (row > 0).then(|| Pos::new(row - 1, col)),
            Dir::Left => (col > 0).then(|| Pos::new(row, col - 1)),
            Dir::Right => (col + 1 < self.cols).then(|| Pos::new(row, col + 1)),
            Dir::Down => (row + 1 < self.rows).then(|| Pos::new(row + 1, col)),
        }
    }

    /// The cell so many rows down and columns right of `pos`, unless that is off the grid.
    pub(crate) fn shifted(&self, pos: Pos, (down, right): (isize, isize)) -> Option<Pos> {
        let (row, col) = (pos.row.checked_add_signed(down)?, pos.col.checked_add_signed(right)?);
        (row < self.rows && col < self.cols).then_some(Pos::new(row, col))
    }

    pub(crate) fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> + use<T> {
        Dir::ALL.map(|dir| self.step(pos, dir)).into_iter().flatten()
    }
}

/// # Panics
/// Outside the grid, as a slice does; [`Grid::get`] does not.
impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[pos.row * self.cols..][..self.cols][pos.col]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[pos.row * self.cols..][..self.cols][pos.col]
    }
}

/// The rows as an input file has them, without the size.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in self.lines() {
            for (col, value) in line.iter().enumerate() {
                f.write_str(if col == 0 { "" } else { " " })?;
                fmt::Display::fmt(value, f)?;
            }
            f.write_str("\n")?;
        }
        Ok(())
    }
}

/// Why a grid that was built in code is no case of a problem.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Lang::En))]
#[non_exhaustive]
pub enum GridError {
    /// A side is 0 or above 2,000.
    Size,
    /// A row is not as long as the first.
    #[non_exhaustive]
    Ragged {
        /// That row.
        row: usize,
    },
    /// The problem needs as many rows as columns.
    NotSquare,
    /// A value is above the problem's largest.
    #[non_exhaustive]
    Value {
        /// The first such cell.
        at: Pos,
        /// The largest value allowed.
        max: u32,
    },
    /// The start is not marked exactly once.
    #[non_exhaustive]
    Start {
        /// The value that marks the start.
        marker: u32,
        /// How many cells hold the marker.
        found: usize,
    },
    /// The problem has no cases of type [`Grid`]. [`Problem::cases`](crate::Problem::cases) serves every problem.
    NoGrid,
}

impl GridError {
    /// What is wrong, as a sentence.
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Size => tr!(
                lang,
                "격자의 한 변은 1 이상 {MAX_SIZE} 이하여야 합니다",
                "each side of a grid must be from 1 to {MAX_SIZE}"
            ),
            Self::Ragged { row } => tr!(lang, "{row}행의 길이가 0행과 다릅니다", "row {row} is not as long as row 0"),
            Self::NoGrid => tr!(
                lang,
                "이 문제의 입력은 `Grid` 하나로 나타낼 수 없습니다",
                "an input of this problem is more than a `Grid`"
            ),
            Self::NotSquare => tr!(lang, "행과 열의 수가 같아야 합니다", "the grid needs as many rows as columns"),
            Self::Value { at, max } => tr!(lang, "{at} 칸의 값이 {max}보다 큽니다", "the value at {at} is above {max}"),
            Self::Start { marker, found } => tr!(
                lang,
                "시작 위치({marker})는 하나여야 하는데 {found}개입니다",
                "exactly one cell must hold the start, {marker}, but {found} do",
            ),
        }
    }
}
