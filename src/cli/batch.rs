//! Many independent jobs, on several threads, with a progress bar.

use std::{collections::BTreeMap, io, sync::mpsc};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::{ThreadPoolBuilder, prelude::*};

/// With so many answers untaken, the workers wait for a slow reader.
const MOST_WAITING: usize = 1024;

/// Drawn on standard error, and only on a terminal.
fn progress_bar(jobs: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left");
    let bar = if jobs > 1 { ProgressBar::new(jobs as u64) } else { ProgressBar::hidden() };
    bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())).with_finish(ProgressFinish::AndClear)
}

/// Does `work` on each of `count` jobs, and hands over each answer as soon as those before it are in.
/// With 0 threads it uses one for each core.
pub(super) fn in_parallel<Job: Send, T: Send>(
    jobs: impl Iterator<Item = Job> + Send,
    count: usize,
    threads: usize,
    work: impl Fn(Job) -> T + Sync,
    mut take: impl FnMut(T) -> io::Result<()>,
) -> io::Result<()> {
    let bar = progress_bar(count);
    if threads == 1 {
        // Handing each answer to another thread would take as long as a quick job does.
        for answer in jobs.map(work) {
            bar.inc(1);
            bar.suspend(|| take(answer))?;
        }
        return Ok(());
    }
    let pool = ThreadPoolBuilder::new().num_threads(threads.min(count)).build().map_err(io::Error::other)?;
    pool.in_place_scope(|scope| {
        let (sender, answers) = mpsc::sync_channel(MOST_WAITING);
        scope.spawn(|_| {
            // It ends early when nobody takes the answers any more.
            jobs.enumerate()
                .par_bridge()
                .try_for_each_with(sender, |sender, (index, job)| sender.send((index, work(job))).ok());
        });
        let mut early = BTreeMap::new();
        let mut due = 0;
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
