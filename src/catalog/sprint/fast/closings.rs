//! The cells by the time at which they close, sorted only as far as the search gets.

use crate::grid::Grid;

const FIRST_SPAN: u64 = 1024;

pub(super) struct Closings<'a> {
    grid: &'a Grid,
    /// The first time that `ends` covers.
    first: u64,
    /// For each time, where its cells end in `cells`.
    ends: Vec<u32>,
    cells: Vec<(u16, u16)>,
}

impl<'a> Closings<'a> {
    pub(super) fn new(grid: &'a Grid) -> Self {
        Self { grid, first: 1, ends: Vec::new(), cells: Vec::new() }
    }

    /// The rows and columns of the cells that close at `time`. Times must be asked in order.
    pub(super) fn at(&mut self, time: u64) -> &[(u16, u16)] {
        if time >= self.first + self.ends.len() as u64 {
            self.sort_from(time);
        }
        let index = (time - self.first) as usize;
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.cells[start as usize..self.ends[index] as usize]
    }

    /// A counting sort of the next span of time. Spans grow, so the grid is scanned only a few times.
    fn sort_from(&mut self, time: u64) {
        let span = (16 * time).max(FIRST_SPAN).min(self.grid.cells().len() as u64) as u32;
        let first = u32::try_from(time).unwrap_or(u32::MAX - span);
        self.first = time;
        self.ends = vec![0; span as usize];
        let mut found = Vec::new();
        let mut in_row = vec![(0, 0, 0); self.grid.cols() + 1];
        for (row, line) in self.grid.lines().enumerate() {
            let mut count = 0;
            for (col, &closes) in line.iter().enumerate() {
                let delay = closes.wrapping_sub(first);
                in_row[count] = (delay, row as u16, col as u16);
                count += usize::from(delay < span);
            }
            found.extend_from_slice(&in_row[..count]);
        }
        found.iter().for_each(|&(delay, ..)| self.ends[delay as usize] += 1);
        let mut start = 0;
        for end in &mut self.ends {
            start += std::mem::replace(end, start);
        }
        self.cells = vec![(0, 0); found.len()];
        for (delay, row, col) in found {
            let end = &mut self.ends[delay as usize];
            self.cells[*end as usize] = (row, col);
            *end += 1;
        }
    }
}
