//! Game files, decks and pictures that the player opens, saves, pastes or drops on the window.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use egui::Context;

use crate::{
    background::{Died, Task},
    message,
    message::{Describe, Message},
    room::{Opening, Room},
    store::{self, Home, Log},
    ui::{
        art::{self, ArtFault, sheet_list},
        command::{Command, FileUse},
    },
};

/// The one file that is being read or written beside the window.
#[derive(Default)]
pub(super) struct FileJob {
    running: Option<Task<Done>>,
}

pub(super) enum Done {
    Game(Opening),
    Deck(PathBuf),
    Cloth(PathBuf),
    Written(PathBuf),
    Failed(Message),
}

impl FileJob {
    #[cfg(feature = "internal")]
    pub(super) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub(super) fn start(&mut self, room: &mut Room, purpose: FileUse, path: PathBuf, program: PathBuf) {
        let (home, wake) = (room.saves().home().clone(), room.wake());
        let task = match purpose {
            FileUse::SaveGame(slot) => return room.save_as(slot, path),
            FileUse::OpenGame => {
                Task::spawn(wake, move |_| or_unusable(&path, Opening::of_file(&path).map(Done::Game)))
            }
            FileUse::AddDeck => {
                Task::spawn(wake, move |_| or_unusable(&path, add_deck(&program, &path, &home.decks()).map(Done::Deck)))
            }
            FileUse::Cloth => Task::spawn(wake, move |_| or_unusable(&path, check_cloth(&path).map(Done::Cloth))),
            FileUse::ExportResults { together } => {
                Task::spawn(wake, move |_| export(path, &if together { home.together() } else { home }))
            }
        };
        self.running = Some(task);
    }

    pub(super) fn finished(&mut self) -> Option<Done> {
        let answer = crate::background::finished(&mut self.running)?;
        Some(answer.unwrap_or_else(|Died| Done::Failed(message!("notice-file-job-died"))))
    }
}

pub(super) fn pasted(text: &str) -> Done {
    Opening::of_paste(text).map_or_else(|fault| Done::Failed(message!("notice-bad-paste", fault = fault)), Done::Game)
}

pub(super) fn dropped(ctx: &Context) -> Option<Command> {
    let path = ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))?;
    let purpose = if sheet_list::is_sheet(&path) {
        FileUse::AddDeck
    } else if image::ImageFormat::from_path(&path).is_ok() {
        FileUse::Cloth
    } else {
        FileUse::OpenGame
    };
    Some(Command::UseFile(purpose, path))
}

fn or_unusable(path: &Path, outcome: Result<Done, impl Describe>) -> Done {
    outcome.unwrap_or_else(|fault| Done::Failed(message!("notice-cannot-use", path = path, fault = fault)))
}

fn export(path: PathBuf, home: &Home) -> Done {
    match results_as_csv(home).and_then(|contents| store::write_whole(&path, &contents)) {
        Ok(()) => Done::Written(path),
        Err(fault) => Done::Failed(message!("notice-cannot-write", path = path, fault = fault)),
    }
}

fn results_as_csv(home: &Home) -> io::Result<Vec<u8>> {
    Ok(store::csv_text(&Log::read(home)?.records)?)
}

fn check_cloth(path: &Path) -> Result<PathBuf, ArtFault> {
    art::read_picture(path)?;
    Ok(std::path::absolute(path)?)
}

/// Copies a sheet into the player's own folder of decks, without replacing a different one there.
fn add_deck(program: &Path, sheet: &Path, folder: &Path) -> Result<PathBuf, ArtFault> {
    art::try_sheet(program, sheet)?;
    let mut copy = folder.join(sheet.file_name().unwrap_or_default());
    let contents = fs::read(sheet)?;
    if fs::read(&copy).is_ok_and(|present| present != contents) {
        copy = store::name_beside(&copy, "added");
    }
    fs::create_dir_all(folder)?;
    store::write_whole(&copy, &contents)?;
    Ok(copy)
}
