//! Carries out what a frame has gathered.

use egui::ViewportCommand;

use super::{
    Cardroom, announce,
    files::{self, Done},
    situation::Situation,
    table::Input,
};
use crate::{
    games::{
        Daily, DealChoice, GameKind, Options, TableView,
        kit::DrawKey,
        relatives::{BadPatienceLine, OwnPatience},
    },
    message,
    net::{BadInvitation, Invitation, LinkState},
    patience,
    play::{Advice, Intent, Question, Slot},
    room::MenuAction,
    room::{self, Replacement, ReviewIntent, Session, Stake, Visit},
    store::settings::{Cloth, Deck},
    tr,
    ui::{
        command::{Command, FileUse},
        controls::Reaction,
        daily,
        dialogs::{Dialog, Page},
        sound::Sound,
        together::TableQuestion,
    },
    words,
};

impl Cardroom {
    pub(super) fn react(&mut self, input: Input) {
        let Some(view) = self.room.session().view() else { return };
        match self.table.react(input, &view) {
            Reaction::Nothing => {}
            Reaction::Lifted => {
                self.status.clear_remark();
                self.sound(Sound::Lift);
            }
            Reaction::Submit(intent) => self.submit(intent),
            Reaction::Explain(intent) => {
                if let Err(refusal) = self.room.submit(intent) {
                    self.status.say(words::sentence(&refusal));
                }
            }
            Reaction::Say(reason) => self.status.say(words::sentence(&reason)),
            Reaction::Do(action) => self.apply(Command::Do(action)),
        }
    }

    /// The rules of the game, or help with a table that could not be joined.
    fn page_for_now(&self) -> Page {
        let session = self.room.session();
        let has_failed = session.guest().is_some_and(|guest| matches!(guest.link_state, LinkState::Failed(_)));
        if has_failed { Page::Together } else { Page::Rules(session.kind()) }
    }

    fn open_help(&mut self, page: Page) {
        self.dialog = Some(Dialog::Help { page, beneath: self.dialog.take().map(Box::new) });
    }

    /// Asked again, a patience offers the next best move, and then the best once more.
    fn ask_for_hint(&mut self) {
        let session = self.room.session();
        let question = match session.advice() {
            _ if matches!(session, Session::Review(_)) => return self.room.steer_review(ReviewIntent::ShowAnswer),
            Some(Advice::Hint(hint))
                if hint.next.is_some() && !hint.is_second && session.kind().adviser.is_solver() =>
            {
                Question::NextBest
            }
            _ => Question::Hint,
        };
        self.submit(Intent::Ask(question));
    }

    pub(super) fn apply(&mut self, command: Command) {
        let (kind, is_free) = (self.room.kind(), self.room.session().offers_choice_of_game());
        match command {
            Command::Do(action) => self.perform(action),
            Command::Submit(intent) => self.submit(intent),
            Command::Review(intent) => self.room.steer_review(intent),
            Command::ReviewArchived(_)
            | Command::Puzzles(_)
            | Command::SwitchTo(_)
            | Command::Request(_)
            | Command::PlayOwn(_)
                if !is_free =>
            {
                self.status.say(tr!("remark-leave-first"))
            }
            Command::ReviewArchived(attempt) => self.room.review_archived(attempt),
            Command::Puzzles(puzzles) => self.room.pose_puzzles(puzzles.into()),
            Command::Switch(kind) if !is_free => self.choose_game_at_table(kind),
            Command::ChangeGame => self.choose_game_at_table(kind),
            Command::Watch(racer) => self.room.watch(racer),
            Command::Switch(kind) if kind.is_made_by_the_player && !self.room.is_in_progress(kind.into()) => {
                self.dialog = Some(Dialog::own_patience(&self.room));
            }
            Command::Design(patience) => self.dialog = Some(Dialog::design(patience)),
            Command::PlayOwn(options) => self.play_own(options),
            Command::Switch(kind) => {
                self.room.switch(kind);
                // A game for several starts with the ways to play it.
                if !self.room.is_in_progress(kind.into())
                    && !self.room.session().is_open_elsewhere()
                    && let Some(dialog) = Dialog::table_setup(&self.room)
                {
                    self.dialog = Some(dialog);
                }
            }
            Command::SwitchAnyway(kind) => self.room.switch(kind),
            Command::SwitchTo(slot) => self.room.switch(slot),
            Command::ChooseDailies => self.dialog = Some(Dialog::daily_set(&self.room)),
            Command::CopyResult(series, day) => self.copy_result(series, day),
            Command::ResetResults(results) => {
                if let Some(Dialog::Statistics(statistics)) = &mut self.dialog {
                    statistics.await_reset(results.reset());
                }
            }
            Command::ResultsReset => self.room.reread_results(),
            Command::NoteIntroduced => self.room.passing.note_introduced(kind),
            Command::StopGuiding => self.room.stop_guiding(),
            Command::GoOut(destination) => self.room.go_out(*destination),
            Command::HostOn(server) => {
                self.room.leave_for_now();
                self.room.keep_server(&server.to_string());
                self.perform(MenuAction::HostTable);
            }
            Command::Say(text) => self.room.say_in_chat(&text),
            Command::Ask(request) => self.ask_host(request),
            Command::Confirm(TableQuestion::Leave(next)) => self.ask_to_leave(next),
            Command::Confirm(question) => self.dialog = Some(Dialog::AtTable(question)),
            Command::LeaveForNow => self.room.leave_for_now(),
            Command::LeaveForGood => self.room.leave_for_good(),
            Command::Request(replacement) => self.request(replacement),
            Command::Replace(replacement) => self.room.replace(replacement),
            Command::SetDifficulty(options, deals) => {
                self.set_difficulty(&options, deals);
                let replacement = Replacement::New(kind);
                self.room.switch_for(&replacement);
                match self.room.stake(&replacement) {
                    Stake::Nothing => self.room.replace(replacement),
                    _ => self.dialog = Some(Dialog::OfferNewGame(replacement)),
                }
            }
            Command::ChooseDeck(deck) => self.room.settings.choose_deck(kind, deck),
            Command::ChangeSettings(settings) => self.room.settings = *settings,
            Command::ChangeScorePad(change) => {
                let [old, new] = *change;
                self.room.change_score_pad(old, new);
            }
            Command::ClearScorePad => {
                self.room.clear_score_pad();
                self.dialog = Some(Dialog::score_pad(&self.room));
            }
            Command::KeepServer(invitation) => self.room.keep_server(&invitation),
            Command::AskForFile(purpose) => self.dialog = Some(Dialog::file(&self.room, purpose, self.window.parent())),
            Command::UseFile(purpose, path) => self.files.start(&mut self.room, purpose, path, self.program.clone()),
            Command::Paste(text) => self.take_pasted(&text),
            Command::QuitAnyway => self.window.quit_anyway(),
        }
    }

    /// An invitation, a friend's patience, or a game.
    fn take_pasted(&mut self, text: &str) {
        match (text.parse::<Invitation>(), text.parse::<OwnPatience>()) {
            (Ok(invitation), _) => self.accept(invitation),
            (_, Ok(patience)) => self.dialog = Some(Dialog::design(patience)),
            (Err(BadInvitation::Absent), Err(BadPatienceLine::Absent)) => self.take_file(files::pasted(text)),
            (Err(BadInvitation::Absent), Err(fault)) => {
                self.notices.add(&message!("notice-bad-patience", fault = fault))
            }
            (Err(fault), _) => self.notices.add(&message!("notice-bad-invitation", fault = fault)),
        }
    }

    fn play_own(&mut self, options: Options) {
        let kind = GameKind::players_own();
        self.room.switch(kind);
        if self.room.is_in_progress(kind.into()) && self.room.options_in_view(kind) == options {
            self.room.settings.set_options(kind, &options);
        } else {
            self.request(Replacement::NewWith(kind, options));
        }
    }

    /// Stops a close that would lose something, and asks.
    pub(super) fn guard_quitting(&mut self) {
        if self.window.is_closing_unasked()
            && let Some(trouble) = self.room.at_risk()
        {
            self.window.stay_open();
            self.dialog = Some(Dialog::Unsaved(trouble));
        }
    }

    pub(super) fn take_file(&mut self, done: Done) {
        self.window.ctx.request_repaint();
        match done {
            Done::Failed(notice) => self.notices.add(&notice),
            Done::Game(opening) => {
                for notice in &opening.notices {
                    self.notices.add(notice);
                }
                self.dialog = None;
                self.apply(Command::Request(opening.replacement));
            }
            Done::Deck(path) => self.apply(Command::ChooseDeck(Deck::Sheet(path))),
            Done::Cloth(path) => self.room.settings.cloth = Cloth::Picture(path),
            Done::Written(path) => self.status.say(tr!("remark-saved-as", path = path)),
        }
    }

    fn request(&mut self, replacement: Replacement) {
        self.room.switch_for(&replacement);
        match self.room.stake(&replacement) {
            Stake::Nothing => self.room.replace(replacement),
            stake => self.dialog = Some(Dialog::GiveUp(replacement, stake)),
        }
    }

    fn perform(&mut self, action: MenuAction) {
        let session = self.room.session();
        let (kind, view, is_free) = (session.kind(), session.view(), session.offers_choice_of_game());
        if action == MenuAction::Draw && kind.draw_key == DrawKey::CyclesDifficulty && is_free {
            return self.cycle_difficulty();
        }
        if !Situation::new(&self.room, view.as_deref(), self.table.shows_hand(view.as_deref()), false).attempts(action)
        {
            if let Some(reason) = session.why_not(action) {
                self.status.say(words::sentence(&reason));
            }
            return;
        }
        self.carry_out(action);
    }

    fn carry_out(&mut self, action: MenuAction) {
        let session = self.room.session();
        let (kind, view, is_free) = (session.kind(), session.view(), session.offers_choice_of_game());
        let is_first_showing = session.solo().is_some_and(|solo| solo.counts(self.room.log()) && !solo.is_shown());
        let is_over = view.as_ref().is_some_and(|view| view.outcome.is_some());
        let table = view.as_ref().and_then(|view| view.table.patience());
        let is_on_desktop = self.window.parent().is_some();
        let (settings, ctx) = (&mut self.room.settings, &self.window.ctx);
        match action {
            MenuAction::NewGame if is_free => self.request(Replacement::New(kind)),
            MenuAction::NewGame => self.ask_for_rematch(),
            MenuAction::HostTable => self.dialog = Some(Dialog::host(&self.room, is_on_desktop)),
            MenuAction::JoinTable => self.dialog = Some(Dialog::join(String::new(), is_on_desktop)),
            MenuAction::CopyInvitation => self.copy_invitation(),
            MenuAction::Chat => self.company.panel.toggle_chat(ctx),
            MenuAction::LeaveTable => self.ask_to_leave(None),
            MenuAction::RepeatGame if is_free => self.request(Replacement::Repeat(kind)),
            MenuAction::RepeatGame => self.ask_to_repeat(),
            MenuAction::DailyDeal => {
                let series = Daily::nearest(kind, &settings.options(kind));
                self.room.switch(Slot::Daily(series, room::today()))
            }
            MenuAction::NextDaily => self.room.go_to_next_daily(),
            MenuAction::ReadPile | MenuAction::ReadEnds => {
                if let Some(table) = table {
                    let pile = self.table.focused_pile().filter(|_| action == MenuAction::ReadPile);
                    self.status
                        .say(pile.map_or_else(|| announce::of_ends(table), |pile| announce::of_pile(table, pile)));
                }
            }
            MenuAction::Calendar => self.dialog = Some(Dialog::calendar(&self.room)),
            MenuAction::GuidedDeal => self.request(Replacement::Guided(kind)),
            MenuAction::CopyResult => {
                if let Slot::Daily(series, day) = self.room.slot() {
                    self.copy_result(series, day);
                }
            }
            MenuAction::NumberedDeal => self.dialog = Some(Dialog::NumberedDeal(String::new())),
            MenuAction::ChooseGame => self.dialog = Some(Dialog::home(&self.room)),
            MenuAction::Statistics => self.dialog = Some(Dialog::statistics(&self.room, is_over)),
            MenuAction::ScoreSheet => {
                if let Some(view) = &view
                    && let TableView::FiveCrowns(table) = &view.table
                {
                    self.dialog = Some(Dialog::ScoreSheet(Box::new(table.public.clone()), view.names.clone()));
                }
            }
            MenuAction::ScorePad => self.dialog = Some(Dialog::score_pad(&self.room)),
            MenuAction::SetUpTable => self.dialog = Dialog::table_setup(&self.room),
            MenuAction::ChangeRules => self.dialog = Some(Dialog::own_patience(&self.room)),
            MenuAction::ScoreHand => self.dialog = Some(Dialog::score_hand()),
            MenuAction::Decks => self.dialog = Some(Dialog::decks(&self.room)),
            MenuAction::Preferences => self.dialog = Some(Dialog::preferences()),
            MenuAction::Rules => self.open_help(self.page_for_now()),
            MenuAction::Keys => self.open_help(Page::Playing),
            MenuAction::HelpOnHints => self.open_help(Page::Hints),
            MenuAction::HelpOnTogether => self.open_help(Page::Together),
            MenuAction::About => self.open_help(Page::About),
            MenuAction::Open => self.apply(Command::AskForFile(FileUse::OpenGame)),
            MenuAction::SaveAs => self.apply(Command::AskForFile(FileUse::SaveGame(self.room.slot()))),
            MenuAction::CopyGame => {
                ctx.copy_text(self.room.shared_text().unwrap_or_default());
                self.status.say(tr!("remark-copied"));
            }
            MenuAction::PasteGame => self.clipboard.request_paste(ctx),
            MenuAction::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            MenuAction::Undo => self.submit(Intent::Undo),
            MenuAction::Redo => self.submit(Intent::Redo),
            MenuAction::Hint => self.ask_for_hint(),
            MenuAction::Mistakes => self.dialog = Some(Dialog::mistakes(&self.room)),
            MenuAction::CanIWin => self.submit(Intent::Ask(Question::Outlook)),
            MenuAction::AllSeeingHint => self.submit(Intent::Ask(Question::AllSeeingHint)),
            MenuAction::WhatCanIPlay => self.light_moves(table),
            MenuAction::WhereLost => self.room.review_or(ReviewIntent::FindLoss),
            MenuAction::Review => self.room.review_or(ReviewIntent::Close),
            MenuAction::ShowMe if is_first_showing => self.dialog = Some(Dialog::OfferShowMe),
            MenuAction::ShowMe => self.submit(Intent::ShowMe),
            MenuAction::SendUpSafeCards => self.submit(Intent::SendUpSafeCards),
            MenuAction::Draw => {
                if let Some(table) = table {
                    self.submit(Intent::Play(table.stock_move().into()));
                }
            }
            MenuAction::AutomaticMoves => {
                let on = !settings.automatic_moves(kind);
                settings.game_mut(kind).automatic_moves = Some(on);
                self.status.say(if on { tr!("remark-automatic-on") } else { tr!("remark-automatic-off") });
            }
            MenuAction::Pause => self.room.toggle_pause(),
            MenuAction::ShowPileKeys => settings.show_keys = !settings.show_keys,
            MenuAction::Sound => settings.sound = !settings.sound,
            MenuAction::FullScreen => {
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!self.room.passing.full_screen))
            }
            MenuAction::ZoomIn => settings.zoom_percent += 10,
            MenuAction::ZoomOut => settings.zoom_percent = settings.zoom_percent.saturating_sub(10),
            MenuAction::ActualSize => settings.zoom_percent = 100,
        }
    }

    fn copy_invitation(&mut self) {
        if let Some(invitation) = self.room.session().visit().and_then(Visit::invitation) {
            self.window.ctx.copy_text(invitation.to_string());
            self.status.say(tr!("remark-invitation-copied"));
        }
    }

    fn copy_result(&mut self, series: Daily, day: jiff::civil::Date) {
        if let Some(line) = self.room.log().digest().and_then(|digest| daily::result_line(digest, series, day)) {
            self.window.ctx.copy_text(line);
            self.status.say(tr!("remark-result-copied"));
        }
    }

    fn light_moves(&mut self, table: Option<&patience::View>) {
        let Some(table) = table else { return };
        let count = self.table.light_moves(table);
        self.status.say(if count == 0 && table.is_legal(table.stock_move()) {
            tr!("remark-lit-stock")
        } else {
            tr!("remark-lit", count = count)
        });
        if count > 0 {
            self.status.announce(announce::of_lit_cards(table, self.table.lit()));
        }
    }

    fn cycle_difficulty(&mut self) {
        let kind = self.room.kind();
        let options = self.room.settings.options(kind).cycled();
        self.room.settings.set_options(kind, &options);
        self.status.say(tr!("remark-next-game", options = words::options_text(&options)));
    }

    fn set_difficulty(&mut self, options: &Options, deals: DealChoice) {
        let kind = self.room.kind();
        self.room.settings.set_options(kind, options);
        self.room.settings.game_mut(kind).deals = Some(deals);
    }
}
