//! Finds what an earlier run left unfinished: results that wait in saves, and the drafts of files.

use std::{
    fs,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use super::{
    Home, game_file,
    home::{DAILIES, GAMES},
};
use crate::engine::{games::GameKind, play::Slot};

/// A draft that another window is still writing has had its proper name long before this.
const TIME_TO_WRITE: Duration = Duration::from_secs(2);
const EXTENSIONS: [&str; 5] = [game_file::EXTENSION, "toml", "json", "jsonl", "invitation"];

impl Home {
    /// The saves that hold results which the log could not take.
    pub fn slots_with_waiting_results(&self) -> Vec<Slot> {
        let dailies = entries(&self.folder().join(DAILIES));
        let dailies = dailies.iter().filter_map(|path| Slot::of_daily_name(path.file_stem()?.to_str()?));
        let has_result =
            |&slot: &Slot| game_file::read_stored(&self.save(slot)).is_ok_and(|text| text.contains("\nresult:"));
        GameKind::all().map(Slot::from).chain(dailies).filter(has_result).collect()
    }

    /// Removes the drafts that a kill has left behind. It takes a while if there are any.
    pub fn remove_drafts(&self) {
        let mut drafts: Vec<PathBuf> = entries(self.folder()).into_iter().filter(|path| is_draft(path)).collect();
        for name in [GAMES, DAILIES, "archive", "together"] {
            find_drafts(&self.folder().join(name), &mut drafts);
        }
        if !drafts.is_empty() {
            thread::sleep(TIME_TO_WRITE);
        }
        for draft in drafts {
            fs::remove_file(draft).ok();
        }
    }
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

fn find_drafts(folder: &Path, drafts: &mut Vec<PathBuf>) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            find_drafts(&entry.path(), drafts);
        } else if is_draft(&entry.path()) {
            drafts.push(entry.path());
        }
    }
}

/// `write_whole` drafts `golf.cardroom` under a name such as `.golf.cardroom.x7Tq2b`.
fn is_draft(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let parts: Vec<&str> = name.split('.').collect();
    let ["", _, .., extension, random] = parts[..] else { return false };
    EXTENSIONS.contains(&extension) && random.len() == 6 && random.chars().all(|letter| letter.is_ascii_alphanumeric())
}
