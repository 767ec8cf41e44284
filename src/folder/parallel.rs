//! Work on several threads, with a result that does not depend on how many there are.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// The results in the order of the items, or the error of the first item that fails.
pub(super) fn in_parallel<I: Sync, T: Send, E: Send>(
    items: &[I],
    threads: usize,
    work: impl Fn(&I) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let (next, has_failed) = (AtomicUsize::new(0), AtomicBool::new(false));
    let worker = || {
        let take =
            || (!has_failed.load(Relaxed)).then(|| next.fetch_add(1, Relaxed)).filter(|&index| index < items.len());
        let results = std::iter::from_fn(take).map(|index| (index, work(&items[index])));
        results.inspect(|(_, result)| _ = has_failed.fetch_or(result.is_err(), Relaxed)).collect::<Vec<_>>()
    };
    let mut done = std::thread::scope(|scope| {
        // This thread works too, so the others may fail to start.
        let others =
            (1..threads.min(items.len())).flat_map(|_| std::thread::Builder::new().spawn_scoped(scope, worker));
        let (others, mut done) = (others.collect::<Vec<_>>(), worker());
        done.extend(
            others.into_iter().flat_map(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
        );
        done
    });
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, result)| result).collect()
}
