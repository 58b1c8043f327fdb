//! Many independent jobs, on several threads, with a progress bar.

use std::{
    io,
    sync::atomic::{AtomicUsize, Ordering},
};

/// Drawn on standard error, and only on a terminal.
fn progress_bar(jobs: usize) -> indicatif::ProgressBar {
    let style = indicatif::ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left");
    let bar = if jobs > 1 { indicatif::ProgressBar::new(jobs as u64) } else { indicatif::ProgressBar::hidden() };
    bar.with_style(style.unwrap_or_else(|_| indicatif::ProgressStyle::default_bar()))
        .with_finish(indicatif::ProgressFinish::AndClear)
}

/// Does `jobs` pieces of work on several threads, and hands over the answers in order.
pub(crate) fn in_parallel<T: Send>(
    jobs: usize,
    threads: usize,
    work: impl Fn(usize) -> T + Sync,
    mut take: impl FnMut(T) -> io::Result<()>,
) -> io::Result<()> {
    let (next, bar) = (AtomicUsize::new(0), progress_bar(jobs));
    std::thread::scope(|scope| {
        let (sender, answers) = std::sync::mpsc::channel();
        for _ in 0..threads.min(jobs) {
            let (sender, next, work) = (sender.clone(), &next, &work);
            let indices =
                std::iter::from_fn(move || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < jobs));
            scope.spawn(move || {
                indices.map(|index| (index, work(index))).try_for_each(|answer| sender.send(answer).map_err(drop))
            });
        }
        drop(sender);
        let (mut early, mut due) = (std::collections::BTreeMap::new(), 0);
        for (index, answer) in answers {
            bar.inc(1);
            early.insert(index, answer);
            while let Some(answer) = early.remove(&due) {
                bar.suspend(|| take(answer))?;
                due += 1;
            }
        }
        Ok(())
    })
}
