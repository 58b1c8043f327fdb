//! The open dialog, and the frame that all of them share.

use egui::{Color32, Context, Frame, Id, Modal, RichText, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use super::{
    DialogContext, Page, calendar, change_game, decks, file_prompt, help, home, host, join, own_patience, preferences,
    questions, score_hand, score_pad, statistics, table_questions, table_setup, terms::TermsForm,
};
use crate::{
    games::{GameKind, SeatName, five_crowns::Public, relatives::OwnPatience},
    message::Phrase,
    net::Invitation,
    room::{Replacement, Room, Stake},
    store::Trouble,
    ui::{command::FileUse, crowns, desktop::Parent, theme, together::TableQuestion, widgets},
    words,
};

const WIDEST_PAGE: f32 = 1640.0;

pub enum Dialog {
    GiveUp(Replacement, Stake),
    /// Before Show Me first plays in a game that counts.
    OfferShowMe,
    /// Before quitting, while something cannot be written.
    Unsaved(Trouble),
    /// After a change of difficulty.
    OfferNewGame(Replacement),
    NumberedDeal(String),
    Calendar(calendar::Calendar),
    Home(Box<home::Chooser>),
    Decks(decks::Decks),
    File(file_prompt::FilePrompt),
    /// It goes back to the dialog from which it was opened.
    Help {
        page: Page,
        beneath: Option<Box<Dialog>>,
    },
    Host(Box<host::HostForm>),
    Join(Box<join::JoinForm>),
    AtTable(TableQuestion),
    ChangeGame(TermsForm),
    /// From one table to another.
    Move(Box<Invitation>),
    OwnPatience(Box<own_patience::Workbench>),
    Preferences(preferences::PreferencesPage),
    ScoreHand(score_hand::ScoreHand),
    ScorePad(Box<score_pad::PadForm>),
    ScoreSheet(Box<Public>, Vec<SeatName>),
    Statistics(Box<statistics::StatisticsPages>),
    TableSetup(table_setup::TableSetup),
}

impl Dialog {
    pub fn home(room: &Room) -> Self {
        Self::Home(Box::new(home::Chooser::new(room)))
    }

    pub fn calendar(room: &Room) -> Self {
        Self::Calendar(calendar::Calendar::new(room))
    }

    pub fn daily_set(room: &Room) -> Self {
        Self::Calendar(calendar::Calendar::for_choosing(room))
    }

    pub fn preferences() -> Self {
        Self::Preferences(preferences::PreferencesPage::default())
    }

    pub fn decks(room: &Room) -> Self {
        Self::Decks(decks::Decks::new(room))
    }

    pub fn file(room: &Room, purpose: FileUse, parent: Option<&Parent>) -> Self {
        Self::File(file_prompt::FilePrompt::new(room, purpose, parent))
    }

    pub fn host(room: &Room, is_on_desktop: bool) -> Self {
        Self::Host(Box::new(host::HostForm::new(room, is_on_desktop)))
    }

    pub fn change_game(room: &Room, kind: GameKind) -> Self {
        Self::ChangeGame(TermsForm::new(kind, &room.settings, room.session().guest()))
    }

    pub fn join(typed: String, is_on_desktop: bool) -> Self {
        Self::Join(Box::new(join::JoinForm::new(typed, is_on_desktop)))
    }

    /// With the rules that were last played.
    pub fn own_patience(room: &Room) -> Self {
        Self::design(own_patience::last_played(room))
    }

    pub fn design(patience: OwnPatience) -> Self {
        Self::OwnPatience(Box::new(own_patience::Workbench::new(patience)))
    }

    pub fn score_pad(room: &Room) -> Self {
        Self::ScorePad(Box::new(score_pad::PadForm::new(room)))
    }

    pub fn score_hand() -> Self {
        Self::ScoreHand(score_hand::ScoreHand::default())
    }

    /// At the end of a game, it opens at that game.
    pub fn statistics(room: &Room, is_over: bool) -> Self {
        Self::Statistics(Box::new(statistics::StatisticsPages::new(room, is_over)))
    }

    pub fn mistakes(room: &Room) -> Self {
        Self::Statistics(Box::new(statistics::StatisticsPages::at_mistakes(room)))
    }

    /// What shows once it is closed.
    pub fn into_beneath(self) -> Option<Self> {
        match self {
            Self::Help { beneath, .. } => beneath.map(|dialog| *dialog),
            _ => None,
        }
    }

    /// The people that it names from a file.
    pub fn names(&self) -> Vec<String> {
        match self {
            Self::Statistics(statistics) => statistics.names(),
            Self::ScorePad(form) => form.names(),
            Self::OwnPatience(bench) => vec![bench.name().to_owned()],
            _ => Vec::new(),
        }
    }

    pub fn table_setup(room: &Room) -> Option<Self> {
        table_setup::TableSetup::new(room).map(Self::TableSetup)
    }

    #[cfg(feature = "internal")]
    pub fn is_loading(&self) -> bool {
        matches!(self, Self::Statistics(statistics) if statistics.is_loading())
    }

    /// Shows the dialog, and says whether it stays open.
    pub fn show(&mut self, ctx: &Context, context: &mut DialogContext<'_>) -> bool {
        let room_for = (ctx.content_rect().size() - vec2(64.0, 104.0)).max(vec2(200.0, 100.0));
        let (title, wanted) = match self {
            Self::GiveUp(_, Stake::Restart) => (Phrase("restart-title"), vec2(420.0, 0.0)),
            Self::GiveUp(_, Stake::LaterMoves) => (Phrase("same-attempt-title"), vec2(420.0, 0.0)),
            Self::OfferShowMe => (Phrase("show-me-title"), vec2(420.0, 0.0)),
            Self::Unsaved(_) => (Phrase("unsaved-title"), vec2(460.0, 0.0)),
            Self::GiveUp(..) => (Phrase("give-up-title"), vec2(420.0, 0.0)),
            Self::OfferNewGame(_) => (Phrase("offer-title"), vec2(420.0, 0.0)),
            Self::NumberedDeal(_) => (Phrase("numbered-title"), vec2(380.0, 0.0)),
            Self::Home(_) => return self.fill_window(ctx, context, Phrase("chooser-title")),
            Self::Calendar(_) => (Phrase("calendar-title"), vec2(960.0, 600.0)),
            Self::Decks(_) => (Phrase("decks-title"), vec2(800.0, 590.0)),
            Self::File(prompt) => (prompt.title(), vec2(480.0, 0.0)),
            Self::Help { .. } => (Phrase("menu-help"), vec2(820.0, 640.0)),
            Self::Host(_) => (Phrase("host-title"), vec2(500.0, 500.0)),
            Self::ChangeGame(_) => (Phrase("change-game-title"), vec2(470.0, 0.0)),
            Self::Move(_) => (Phrase("move-title"), vec2(440.0, 0.0)),
            Self::Join(_) => (Phrase("join-title"), vec2(430.0, 0.0)),
            Self::AtTable(question) => (table_questions::title(*question), vec2(440.0, 0.0)),
            Self::OwnPatience(_) => (GameKind::players_own().title, vec2(1160.0, 470.0)),
            Self::Preferences(_) => (Phrase("preferences-title"), vec2(560.0, 440.0)),
            Self::ScoreHand(_) => (Phrase("score-hand-title"), vec2(620.0, 480.0)),
            Self::ScorePad(_) => (Phrase("pad-title"), vec2(1180.0, 560.0)),
            Self::ScoreSheet(public, _) => {
                let size = vec2(
                    200.0 + 100.0 * public.setup.players.len() as f32,
                    150.0 + 30.0 * public.setup.rounds() as f32,
                );
                // Zoomed in, a frame and a heading would leave it less room than it had.
                if size.y > room_for.y {
                    return self.fill_window(ctx, context, Phrase("crowns-scores"));
                }
                (Phrase("crowns-scores"), size)
            }
            Self::Statistics(_) => (Phrase("action-statistics"), vec2(1100.0, 680.0)),
            Self::TableSetup(_) => (Phrase("setup-title"), vec2(560.0, 0.0)),
        };

        let size = wanted.min(room_for);
        let id = Id::unique(title.0);
        let modal = Modal::new(id)
            .area(Modal::default_area(id).accessible_name(words::say(&title)))
            .frame(Frame::window(&ctx.global_style()))
            .backdrop_color(Color32::from_black_alpha(120));
        let shown = modal.show(ctx, |ui| {
            ui.set_width(size.x);
            heading(ui, &words::say(&title));
            if wanted.y > 0.0 {
                ui.allocate_ui(size, |ui| {
                    ui.set_min_size(size);
                    self.contents(ui, context);
                });
            } else {
                ScrollArea::vertical()
                    .max_height(room_for.y)
                    .min_scrolled_height(room_for.y)
                    .show(ui, |ui| self.contents(ui, context));
            }
        });
        !shown.should_close()
    }

    fn fill_window(&mut self, ctx: &Context, context: &mut DialogContext<'_>, title: Phrase) -> bool {
        let (id, window) = (Id::unique(title.0), ctx.content_rect());
        let area =
            Modal::default_area(id).accessible_name(words::say(&title)).anchor(egui::Align2::LEFT_TOP, Vec2::ZERO);
        let frame = Frame::new().fill(ctx.global_style().visuals.window_fill);
        let shown = Modal::new(id).area(area).frame(frame).show(ctx, |ui| {
            ui.set_min_size(window.size());
            let side = ((window.width() - WIDEST_PAGE) / 2.0).max((window.width() * 0.02).round());
            let page = window.shrink2(vec2(side, 8.0));
            self.contents(&mut ui.new_child(UiBuilder::new().max_rect(page)), context);
            if matches!(self, Self::ScoreSheet(..)) {
                let corner =
                    UiBuilder::new().max_rect(page.shrink(6.0)).layout(egui::Layout::right_to_left(egui::Align::Min));
                let mut corner = ui.new_child(corner);
                theme::write_on_paper(&mut corner);
                widgets::close_button(&mut corner);
            }
        });
        !shown.should_close()
    }

    fn contents(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        match self {
            Self::GiveUp(replacement, stake) => questions::give_up(ui, context, replacement, *stake),
            Self::OfferShowMe => questions::offer_show_me(ui, context),
            Self::Unsaved(trouble) => questions::unsaved(ui, context, trouble),
            Self::OfferNewGame(replacement) => questions::offer_new_game(ui, context, replacement),
            Self::NumberedDeal(typed) => questions::numbered_deal(ui, context, typed),
            Self::Home(home) => home.show(ui, context),
            Self::Calendar(calendar) => calendar.show(ui, context),
            Self::Decks(decks) => decks.show(ui, context),
            Self::File(prompt) => prompt.show(ui, context),
            Self::Help { page, .. } => help::show(ui, context, page),
            Self::Host(form) => form.show(ui, context),
            Self::Join(form) => form.show(ui, context),
            Self::ChangeGame(form) => change_game::show(ui, context, form),
            Self::Move(invitation) => table_questions::offer_move(ui, context, invitation),
            Self::AtTable(question) => table_questions::show(ui, context, *question),
            Self::OwnPatience(bench) => bench.show(ui, context),
            Self::Preferences(page) => preferences::show(ui, context.settings, page),
            Self::ScoreHand(scorer) => scorer.show(ui, context),
            Self::ScorePad(pad) => pad.show(ui, context),
            Self::ScoreSheet(public, names) => crowns::score_sheet(ui, ui.max_rect(), public, names),
            Self::Statistics(statistics) => statistics.show(ui, context),
            Self::TableSetup(setup) => setup.show(ui, context),
        }
    }
}

fn heading(ui: &mut Ui, title: &str) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(title).font(theme::serif(23.0)));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), widgets::close_button);
    });
    ui.add_space(4.0);
}
