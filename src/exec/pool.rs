//! Runners that work side by side, with results that do not depend on how many there are.

use super::runner::{IsCancelled, Runner};
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// Several threads may use one pool, and then share its runners.
pub(crate) struct Pool {
    queue: Mutex<Queue>,
    changed: Condvar,
    size: usize,
}

/// Threads get runners in the order in which they asked, so that many short runs cannot keep a long one waiting.
struct Queue {
    idle: Vec<Box<dyn Runner>>,
    asked: u64,
    served: u64,
}

impl Pool {
    pub(crate) fn new(runners: Vec<Box<dyn Runner>>) -> Self {
        Self {
            size: runners.len(),
            queue: Mutex::new(Queue { idle: runners, asked: 0, served: 0 }),
            changed: Condvar::new(),
        }
    }

    pub(crate) fn size(&self) -> usize {
        self.size
    }

    /// The results in the order of the items, up to the first that `is_last` or that was cancelled.
    pub(crate) fn map_until<I, T: Send, E: From<io::Error> + Send>(
        &self,
        items: impl Iterator<Item = I> + Send,
        run: impl Fn(&mut dyn Runner, I, IsCancelled) -> Result<Option<T>, E> + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
        is_cancelled: IsCancelled,
    ) -> Result<Vec<T>, E> {
        let workers = items.size_hint().1.unwrap_or(usize::MAX).min(self.size);
        let (items, last) = (Mutex::new(items.enumerate()), AtomicUsize::new(usize::MAX));
        let next = || lock(&items).next();
        let work = || {
            let mut done = Vec::new();
            // The runner is taken before the item, or an item that waits would hold back all results after it.
            let run_next = |runner: &mut dyn Runner| {
                let (index, item) = next()?;
                let is_unwanted = || index > last.load(Relaxed) || is_cancelled();
                Some((index, (!is_unwanted()).then(|| run(runner, item, &is_unwanted))?.transpose()?))
            };
            while let Some((index, result)) = self.with_runner(run_next) {
                let ends = result.as_ref().map_or(true, &is_last);
                done.push((index, result));
                if ends {
                    last.fetch_min(index, Relaxed);
                    break;
                }
            }
            done
        };
        let mut done: Vec<_> = std::thread::scope(|scope| {
            let threads = (0..workers).map(|_| std::thread::Builder::new().spawn_scoped(scope, work));
            let joined = threads.collect::<io::Result<Vec<_>>>()?.into_iter().map(|thread| thread.join());
            Ok::<_, io::Error>(
                joined.flat_map(|done| done.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect(),
            )
        })?;
        done.sort_by_key(|&(index, _)| index);
        let unbroken = (0..=last.into_inner()).zip(done).take_while(|(place, (index, _))| place == index);
        unbroken.map(|(_, (_, result))| result).collect()
    }

    fn with_runner<T>(&self, work: impl FnOnce(&mut dyn Runner) -> T) -> T {
        let mut queue = lock(&self.queue);
        let turn = queue.asked;
        queue.asked += 1;
        let mut runner = loop {
            let is_my_turn = queue.served == turn;
            match queue.idle.pop_if(|_| is_my_turn) {
                Some(runner) => break runner,
                None => queue = self.changed.wait(queue).unwrap_or_else(PoisonError::into_inner),
            }
        };
        queue.served += 1;
        drop(queue);
        self.changed.notify_all();
        let result = work(&mut *runner);
        lock(&self.queue).idle.push(runner);
        self.changed.notify_all();
        result
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
