//! The parts of the app, and how it opens and closes.

use std::{
    path::PathBuf,
    sync::{Arc, mpsc},
};

use egui::Context;

use super::{
    clipboard::Clipboard, company::Company, files::FileJob, key_order::KeyOrder, notices::Notices, overlays::Overlays,
    status::StatusLine, table::Table, window::WindowState,
};
use crate::{
    games::GameKind,
    room::{Replacement, Room},
    store::Home,
    ui::{
        art::{Cloths, Gallery},
        desktop::{
            self, Parent,
            handover::{self, Handover},
        },
        dialogs::Dialog,
        icons::Icon,
        sound::Speaker,
        system_fonts::SystemFonts,
        theme,
    },
    words::{self, Language},
};

/// How the app starts.
pub struct Launch {
    pub home: Home,
    /// The game to open instead of the last one played.
    pub game: Option<GameKind>,
    pub replacement: Option<Replacement>,
    pub handover: Option<Handover>,
    pub surroundings: Surroundings,
    /// Cardroom's own binary, which draws outside decks in a process of its own.
    pub program: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surroundings {
    Desktop,
    /// Without the sound device, the system's file dialogs and its language.
    #[cfg(feature = "internal")]
    Headless,
    /// The same, with blank cards, for a test that looks at none.
    HeadlessWithoutArt,
}

pub struct Cardroom {
    pub(super) room: Room,
    pub(super) table: Table,
    pub(super) dialog: Option<Dialog>,
    pub(super) overlays: Overlays,
    pub(super) notices: Notices,
    pub(super) status: StatusLine,
    pub(super) files: FileJob,
    /// `None` without a desktop.
    pub(super) handovers: Option<mpsc::Receiver<Handover>>,
    pub(super) clipboard: Clipboard,
    pub(super) company: Company,
    pub(super) program: PathBuf,
    pub(super) gallery: Gallery,
    pub(super) cloths: Cloths,
    pub(super) window: WindowState,
    pub(super) fonts: SystemFonts,
    system_language: Language,
    pub(super) speaker: Speaker,
}

fn receive_handovers(home: &Home, ctx: &Context) -> mpsc::Receiver<Handover> {
    let ((sender, handovers), ctx) = (mpsc::channel(), ctx.clone());
    let deliver = move |handover| {
        sender.send(handover).ok();
        ctx.request_repaint();
    };
    #[cfg(target_os = "macos")]
    desktop::apple_events::forward_to(Box::new(deliver.clone()));
    handover::listen(home.clone(), deliver);
    handovers
}

impl Cardroom {
    pub(super) fn open(ctx: &Context, launch: &Launch, kind: Option<GameKind>, parent: Option<Parent>) -> Self {
        let surroundings = launch.surroundings;
        let is_desktop = surroundings == Surroundings::Desktop;
        if is_desktop {
            desktop::follow_theme(ctx);
        }
        theme::install(ctx);
        Icon::install(ctx);
        ctx.add_plugin(KeyOrder::default());
        let waker = ctx.clone();
        let mut room =
            Room::open(launch.home.clone(), Arc::new(move || waker.request_repaint()), words::say_to_guest, kind);
        if is_desktop {
            room.deal_ahead();
        }
        let mut app = Self {
            table: Table::new(room.session()),
            window: WindowState::new(ctx, parent, &room.passing),
            handovers: is_desktop.then(|| receive_handovers(&launch.home, ctx)),
            room,
            dialog: None,
            overlays: Overlays::default(),
            notices: Notices::default(),
            status: StatusLine::default(),
            files: FileJob::default(),
            clipboard: Clipboard::default(),
            company: Company::default(),
            program: launch.program.clone(),
            gallery: if surroundings == Surroundings::HeadlessWithoutArt {
                Gallery::blank(ctx)
            } else {
                Gallery::new(ctx, launch.program.clone())
            },
            cloths: Cloths::default(),
            fonts: SystemFonts::default(),
            system_language: if is_desktop { Language::of_system() } else { Language::ENGLISH },
            speaker: if is_desktop { Speaker::start() } else { Speaker::silent() },
        };
        app.follow_language();
        app
    }

    pub(super) fn follow_language(&mut self) {
        let chosen = self.room.settings.language.as_deref().and_then(Language::of_tag);
        let language = chosen.unwrap_or(self.system_language);
        if language != Language::spoken() {
            language.speak();
            self.status.clear_remark();
        }
        self.room.together.language = language.texts().code;
    }

    #[cfg(feature = "internal")]
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// Whether the window waits for nothing: no deal, picture, computer or solver is on its way.
    #[cfg(feature = "internal")]
    pub fn is_idle(&self) -> bool {
        self.room.is_idle()
            && self.gallery.is_complete()
            && !self.files.is_running()
            && self.dialog.as_ref().is_none_or(|dialog| !dialog.is_loading())
    }

    /// Saves everything and waits for the disk.
    pub fn close(&mut self) {
        // The system's file dialog goes with it.
        self.dialog = None;
        self.room.flush();
    }
}
