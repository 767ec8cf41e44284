//! Runs a program on tests, several at a time, with results that do not depend on how many.

use super::build::Program;
use super::process::{Excess, Outcome, Request};
use super::supervisor::Runner;
use super::trial::{Test, Trial};
use super::{Settings, Unable};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{fs, io};

pub(super) struct Bench<'a> {
    pub program: &'a Program,
    pub settings: &'a Settings<'a>,
    seats: Vec<Seat>,
    /// Runs still going at this time are dropped.
    pub deadline: Option<Instant>,
}

/// What one worker needs for itself.
struct Seat {
    number: usize,
    runner: Runner,
    folder: Option<PathBuf>,
    /// The program has stalled twice in a row, so it is the one that waits.
    has_seen_it_wait: bool,
}

impl<'a> Bench<'a> {
    pub(super) fn new(program: &'a Program, settings: &'a Settings) -> io::Result<Self> {
        let seat = |number| {
            let (runner, folder) = (Runner::new(settings.executable.clone()), program.prepare_seat(number)?);
            Ok(Seat { number, runner, folder, has_seen_it_wait: false })
        };
        let seats = (0..settings.threads).map(seat).collect::<io::Result<_>>()?;
        Ok(Self { program, settings, seats, deadline: None })
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        is_over(self.settings, self.deadline)
    }

    /// The trials in the order of the tests, up to the first that `is_last`, or as far as time allowed.
    pub(super) fn run_until(
        &mut self,
        tests: impl Iterator<Item = Test> + Send,
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Vec<Trial>, Unable> {
        let limit = self.program.limits.cpu;
        self.run_within(|_| limit, tests, is_last)
    }

    /// Runs one test. `None` if the run was cancelled.
    pub(super) fn run_one(&mut self, test: Test, cpu_limit: Duration) -> Result<Option<Trial>, Unable> {
        Ok(self.run_within(|_| cpu_limit, std::iter::once(test), |_| true)?.pop())
    }

    /// Like `run_until`, with another limit on each run's CPU time than the program's own.
    pub(super) fn run_within(
        &mut self,
        cpu_limit: impl Fn(&Test) -> Duration + Sync,
        tests: impl Iterator<Item = Test> + Send,
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Vec<Trial>, Unable> {
        let (program, settings, deadline) = (self.program, self.settings, self.deadline);
        let workers = tests.size_hint().1.unwrap_or(usize::MAX);
        let (tests, last) = (Mutex::new(tests.enumerate()), AtomicUsize::new(usize::MAX));
        // More threads than cores make every run slower by the clock.
        let crowding = settings.threads.div_ceil(std::thread::available_parallelism().map_or(1, usize::from)) as u32;
        let request = |cpu| Request {
            invocation: program.invocation.clone(),
            folder: None,
            environment: program.environment(),
            input: None,
            limits: crate::system::Usage { cpu, ..program.limits },
            wall_limit: (2 * cpu + Duration::from_secs(1)) * crowding,
        };
        let work = |seat: &mut Seat| {
            let mut done = Vec::new();
            while let Some((index, test)) = tests.lock().ok().and_then(|mut tests| tests.next()) {
                let is_cancelled = || index > last.load(Relaxed) || is_over(settings, deadline);
                if is_cancelled() {
                    break;
                }
                let request = request(cpu_limit(&test));
                let Some(trial) = seat.run(program, request, test, &is_cancelled).transpose() else { break };
                (settings.progress)(super::Progress::Ran);
                if trial.as_ref().map_or(true, &is_last) {
                    last.fetch_min(index, Relaxed);
                }
                done.push((index, trial));
            }
            done
        };
        let mut done: Vec<_> = std::thread::scope(|scope| {
            let spawn = |seat| std::thread::Builder::new().spawn_scoped(scope, || work(seat));
            let threads: Vec<_> = self.seats.iter_mut().take(workers).map(spawn).collect::<io::Result<_>>()?;
            let joined = threads
                .into_iter()
                .flat_map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            Ok::<_, io::Error>(joined.collect())
        })?;
        done.retain(|&(index, _)| index <= last.load(Relaxed));
        done.sort_by_key(|&(index, _)| index);
        Ok(done.into_iter().map(|(_, trial)| trial).collect::<io::Result<_>>()?)
    }
}

fn is_over(settings: &Settings, deadline: Option<Instant>) -> bool {
    settings.is_interrupted() || deadline.is_some_and(|deadline| Instant::now() >= deadline)
}

impl Seat {
    fn run(
        &mut self,
        program: &Program,
        request: Request,
        test: Test,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<Trial>> {
        let (input, path) = (test.input(), program.folder().join(format!("input{}", self.number)));
        fs::write(&path, &input)?;
        if let (Some(folder), Some((source, _))) = (&self.folder, &program.source) {
            for file in source.input_files.iter().map(|name| folder.join(name)) {
                // A name that this system refuses is one that the program cannot open either.
                let _ = file.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&file, &input));
            }
        }
        let request = Request { folder: self.folder.clone().map(Into::into), input: Some(path.into()), ..request };
        let has_stalled =
            |outcome: &Option<Outcome>| outcome.as_ref().is_some_and(|ran| ran.excess == Some(Excess::Wall));
        let mut outcome = self.runner.run(&request, is_cancelled)?;
        // One stall may be the machine's: a virus scan of the new program, or a laptop going to sleep.
        if has_stalled(&outcome) && !self.has_seen_it_wait {
            outcome = self.runner.run(&request, is_cancelled)?;
            self.has_seen_it_wait = has_stalled(&outcome);
        }
        Ok(outcome.map(|outcome| Trial::new(test, outcome)))
    }
}
