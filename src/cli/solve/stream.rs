//! Solves a stream of grids: threads take turns to read a batch, solve it alone, and take turns to print.

use super::json_line;
use crate::cli::input::{Input, Stop, differing_answers};
use crate::cli::ui::{self, say};
use crate::cli::{Failure, output};
use crate::paste::Noted;
use crate::problem::GridProblem;
use crate::{Answer, Cases, Grid, InputError};
use indicatif::ProgressBar;
use std::collections::BTreeMap;
use std::io::{IsTerminal, Read};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A batch is enough work to outweigh a turn, in little enough memory to stay in the cache.
const BATCH_CELLS: usize = 64 << 10;
const BATCH_CASES: usize = 512;
/// How many solved batches may wait for a slower one before them.
const MOST_WAITING: usize = 16;
/// Each thread can need 37 MB for a grid of the largest size, and the whole must stay under 256.
const MOST_THREADS: usize = 6;
const QUIET_START: Duration = Duration::from_millis(500);

/// Gives a note on each answer below the input that differs.
pub(super) fn solve(
    problem: &'static dyn GridProblem,
    input: &mut Input,
    json: bool,
    threads: usize,
) -> Result<Vec<String>, Failure> {
    let (answers, noted) = input.with_cases(problem, |cases| {
        let reading = Mutex::new(Reading { cases, next_case: 1, ended: false });
        let (waiting, answers) = (BTreeMap::new(), Vec::new());
        let printing = Printing { next_case: 1, waiting, answers, stop: None, started: Instant::now(), bar: None };
        let job = Job { problem, json, reading, printing: Mutex::new(printing), printed: Condvar::new() };
        let first = job.read(Vec::new());
        let helpers = if lock(&job.reading).ended { 0 } else { threads.min(MOST_THREADS) - 1 };
        std::thread::scope(|scope| {
            for _ in 0..helpers {
                // A thread that cannot start only makes the job slower.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || job.work(job.read(Vec::new())));
            }
            job.work(first);
        });
        let (mut printing, mut reading) = (lock(&job.printing), lock(&job.reading));
        printing.stop.take().map_or(Ok(()), Err)?;
        Ok((std::mem::take(&mut printing.answers), std::mem::take(&mut reading.cases.rest().noted)))
    })?;
    Ok(differing_answers(&problem.spec().format, &input.name, &noted, &answers))
}

struct Job<'a, R> {
    problem: &'static dyn GridProblem,
    json: bool,
    reading: Mutex<Reading<'a, R>>,
    printing: Mutex<Printing>,
    printed: Condvar,
}

struct Reading<'a, R> {
    cases: &'a mut Cases<R>,
    next_case: u64,
    ended: bool,
}

struct Batch {
    first_case: u64,
    total: u64,
    grids: Vec<Grid>,
    /// What came after the grids.
    error: Option<InputError>,
}

struct Solved {
    answers: Vec<Answer>,
    text: String,
    error: Option<InputError>,
}

struct Printing {
    next_case: u64,
    waiting: BTreeMap<u64, Solved>,
    /// The first ones, to compare with any that are noted below the input.
    answers: Vec<Answer>,
    stop: Option<Stop>,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl<R: Read> Job<'_, R> {
    fn work(&self, mut next: Option<Batch>) {
        let format = self.problem.spec().format;
        while let Some(Batch { first_case, total, grids, error }) = next {
            let (mut text, answers) = (String::new(), self.problem.solve_all(&grids));
            for (case, &answer) in (first_case..).zip(&answers) {
                if self.json {
                    text += &json_line(case, answer, &(format.output_line(case, answer) + "\n"));
                } else {
                    format.push_output_line(&mut text, case, answer);
                    text.push('\n');
                }
            }
            let solved = Solved { answers, text, error };
            next = self.print(first_case, solved, total).then(|| self.read(grids)).flatten();
        }
    }

    fn read(&self, mut solved: Vec<Grid>) -> Option<Batch> {
        let mut reading = lock(&self.reading);
        let (mut grids, mut cells, mut error) = (Vec::with_capacity(BATCH_CASES), 0, None);
        while !reading.ended && cells < BATCH_CELLS && grids.len() < BATCH_CASES {
            // A solved grid is freed for each that is read, which is the allocator's quickest case.
            // The last goes first: only that one can be large, and two large ones must not be held.
            solved.pop();
            match reading.cases.next() {
                Some(Ok(grid)) => {
                    cells += grid.cells().len();
                    grids.push(grid);
                }
                end => (reading.ended, error) = (true, end.and_then(Result::err)),
            }
        }
        let first_case = reading.next_case;
        reading.next_case += grids.len() as u64;
        (!grids.is_empty() || error.is_some()).then(|| Batch { first_case, total: reading.cases.total(), grids, error })
    }

    /// Prints all that is now in order. False once the job has stopped.
    fn print(&self, first_case: u64, solved: Solved, total: u64) -> bool {
        let mut guard = lock(&self.printing);
        let printing = &mut *guard;
        printing.waiting.insert(first_case, solved);
        while let Some(solved) = printing.waiting.remove(&printing.next_case).filter(|_| printing.stop.is_none()) {
            printing.next_case += solved.answers.len() as u64;
            printing.answers.extend(solved.answers.iter().take(Noted::MOST - printing.answers.len()));
            printing.stop =
                output::print_plain(&solved.text).err().map(Stop::Failed).or(solved.error.map(Stop::BadInput));
        }
        // Answers on the terminal show the progress by themselves.
        if printing.started.elapsed() > QUIET_START && !std::io::stdout().is_terminal() {
            let bar = printing.bar.get_or_insert_with(|| {
                let bar = ui::progress();
                ui::restart(&bar, say!("푸는 중", "solving"), Some(total));
                bar
            });
            bar.set_position(printing.next_case - 1);
        }
        self.printed.notify_all();
        let is_far_ahead = |printing: &mut Printing| printing.waiting.len() > MOST_WAITING && printing.stop.is_none();
        self.printed.wait_while(guard, is_far_ahead).is_ok_and(|printing| printing.stop.is_none())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
