//! Game files, decks and pictures that the player opens, saves, pastes or drops on the window.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::Cardroom;
use crate::{
    background::{self, Task},
    notation::ReadError,
    play::GameState,
    room::Replacement,
    store::{
        self, Log, game_file,
        settings::{Cloth, Deck},
    },
    ui::{
        action::Command,
        art::{self, sheet},
        dialogs::{Dialog, FileUse},
    },
};

/// A file being read or written beside the window.
pub(crate) type Import = Task<Result<Done, String>>;

pub(crate) enum Done {
    Games(Vec<GameState>),
    Deck(PathBuf),
    Cloth(PathBuf),
    Written(PathBuf),
}

fn first_game(games: Vec<GameState>) -> Result<Replacement, ReadError> {
    let game = games.into_iter().next().ok_or_else(|| ReadError::File("there is no game here".into()))?;
    Ok(Replacement::File(Box::new(game)))
}

impl Cardroom {
    pub(super) fn paste(text: &str) -> Command {
        game_file::read_from(text.as_bytes()).and_then(first_game).map_or_else(
            |fault| Command::Tell(format!("The clipboard holds no usable game: {fault}")),
            Command::Request,
        )
    }

    pub(super) fn notice_dropped_files(&self, commands: &mut Vec<Command>) {
        let Some(path) = self.ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        else {
            return;
        };
        let purpose = match image::ImageFormat::from_path(&path) {
            _ if sheet::is_sheet(&path) => FileUse::AddDeck,
            Ok(_) => FileUse::Cloth,
            Err(_) => FileUse::OpenGame,
        };
        commands.push(Command::UseFile(purpose, path));
    }

    pub(super) fn ask_for_file(&mut self, purpose: FileUse) {
        self.dialog = Some(Dialog::file(&self.room, purpose, self.on_desktop));
    }

    pub(super) fn use_file(&mut self, purpose: FileUse, path: PathBuf) {
        let (home, game) = (self.room.home().clone(), self.room.game().clone());
        self.import = Some(Task::spawn(self.room.wake(), move |_| {
            let write = |contents: &[u8]| {
                store::write_whole(&path, contents)
                    .map(|()| Done::Written(path.clone()))
                    .map_err(|error| error.to_string())
            };
            let done = match purpose {
                FileUse::OpenGame => game_file::open(&path).map(Done::Games).map_err(|fault| fault.to_string()),
                FileUse::SaveGame => write(game_file::save_text(&game).as_bytes()),
                FileUse::ExportResults => {
                    let csv = Log::read(&home).and_then(|log| Ok(store::csv_text(&log.records)?));
                    csv.map_err(|error| error.to_string()).and_then(|csv| write(&csv))
                }
                FileUse::AddDeck => art::open_sheet(&path).and_then(|_| adopt(&path, &home.decks())).map(Done::Deck),
                FileUse::Cloth => art::read_picture(&path)
                    .map(|_| Done::Cloth(std::path::absolute(&path).unwrap_or_else(|_| path.clone()))),
            };
            done.map_err(|cause| {
                format!("{} cannot be {}: {cause}", path.display(), if purpose.writes() { "written" } else { "used" })
            })
        }));
    }

    pub(super) fn finish_import(&mut self) {
        let Some(outcome) = background::finished(&mut self.import) else { return };
        self.ctx.request_repaint();
        match outcome {
            Err(notice) => self.room.notices.push(notice),
            Ok(Done::Games(games)) => {
                self.room.notices.extend(
                    (games.len() > 1).then(|| format!("The file holds {} games; this is the first.", games.len())),
                );
                if let Ok(replacement) = first_game(games) {
                    self.dialog = None;
                    self.apply(Command::Request(replacement));
                }
            }
            Ok(Done::Deck(path)) => {
                let kind = self.room.game().kind;
                self.room.settings.choose_deck(kind, Deck::Sheet(path));
            }
            Ok(Done::Cloth(path)) => self.room.settings.cloth = Cloth::Picture(path),
            Ok(Done::Written(path)) => self.say(format!("Saved as {}", path.display())),
        }
    }
}

/// Copies a sheet into the player's own folder of decks, without replacing a different one there.
fn adopt(sheet: &Path, folder: &Path) -> Result<PathBuf, String> {
    let mut copy = folder.join(sheet.file_name().unwrap_or_default());
    let contents = fs::read(sheet).map_err(|error| error.to_string())?;
    if fs::read(&copy).is_ok_and(|present| present != contents) {
        copy = store::name_beside(&copy, "added");
    }
    fs::create_dir_all(folder)
        .and_then(|()| store::write_whole(&copy, &contents))
        .map_err(|error| error.to_string())?;
    Ok(copy)
}
