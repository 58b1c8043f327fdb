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
    play::Game,
    room::Room,
    store::{
        self, Home, Log,
        game_file::{self, ReadError, Survey},
    },
    ui::{
        art::{self, ArtFault, sheet_list},
        command::{Command, FileUse},
    },
};

/// The one file that is being read or written beside the window.
#[derive(Default)]
pub(super) struct FileJob {
    running: Option<Task<Done>>,
    /// The game that is being saved, without its clock.
    copying: Option<String>,
    /// The same of each game of which the player has a copy.
    copied: Vec<String>,
}

pub(super) enum Done {
    Games(Box<Survey>),
    Deck(PathBuf),
    Cloth(PathBuf),
    Written(PathBuf),
    Failed(Message),
}

impl FileJob {
    pub(super) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub(super) fn start(&mut self, room: &Room, purpose: FileUse, path: PathBuf, program: PathBuf) {
        let (home, mut game) = (room.saves().home().clone(), room.game().clone());
        // Its result may never reach the log from here, so the copy brings it when it is opened.
        game.attempt.recorded &= room.saves().trouble().is_none();
        self.copying = (purpose == FileUse::SaveGame).then(|| game_file::shared_text(&game));
        self.running = Some(Task::spawn(room.wake(), move |_| match purpose {
            FileUse::OpenGame => or_unusable(&path, open_game(&path)),
            FileUse::AddDeck => or_unusable(&path, add_deck(&program, &path, &home.decks()).map(Done::Deck)),
            FileUse::Cloth => or_unusable(&path, check_cloth(&path).map(Done::Cloth)),
            FileUse::SaveGame => write(path, Ok(game_file::save_text(&game).into_bytes())),
            FileUse::ExportResults { together } => {
                write(path, results_as_csv(&if together { home.together() } else { home }))
            }
        }));
    }

    pub(super) fn finished(&mut self) -> Option<Done> {
        let answer = crate::background::finished(&mut self.running)?;
        if let Ok(Done::Written(_)) = answer
            && let Some(game) = self.copying.take()
        {
            self.copied.push(game);
        }
        Some(answer.unwrap_or_else(|Died| Done::Failed(message!("notice-file-job-died"))))
    }

    /// Whether the player has saved the game elsewhere, just as it stands.
    pub(super) fn has_copy_of(&self, game: &Game) -> bool {
        self.copied.contains(&game_file::shared_text(game))
    }
}

pub(super) fn pasted(text: &str) -> Done {
    match game_file::read_text(text.as_bytes()).and_then(|text| read_games(&text)) {
        Ok(done) => done,
        Err(fault) => Done::Failed(message!("notice-bad-paste", fault = fault)),
    }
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

fn write(path: PathBuf, contents: io::Result<Vec<u8>>) -> Done {
    match contents.and_then(|contents| store::write_whole(&path, &contents)) {
        Ok(()) => Done::Written(path),
        Err(fault) => Done::Failed(message!("notice-cannot-write", path = path, fault = fault)),
    }
}

fn results_as_csv(home: &Home) -> io::Result<Vec<u8>> {
    Ok(store::csv_text(&Log::read(home)?.records)?)
}

fn open_game(path: &Path) -> Result<Done, ReadError> {
    read_games(&game_file::read_file(path)?)
}

fn read_games(text: &str) -> Result<Done, ReadError> {
    Ok(Done::Games(Box::new(game_file::survey(text, |_| {})?)))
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
