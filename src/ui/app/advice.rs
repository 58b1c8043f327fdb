//! Hints and the solver's other answers, as the window asks for and shows them.

use egui::{Align2, RichText, Ui};

use super::{Cardroom, overlays::panel};
use crate::{
    play::{Mark, Move, Position},
    room::{Advice, Outlook, Question},
    solver::Turn,
    text,
    ui::{
        action::{Action, Command},
        theme, widgets,
    },
};

const DEMONSTRATION_STEP_SECONDS: f32 = 0.5;

impl Cardroom {
    pub(super) fn ask(&mut self, question: Question) {
        self.room.mark(Mark::Hint);
        self.advisor.ask(&self.room, question);
        self.panel_closed = false;
    }

    pub(super) fn show_me(&mut self) {
        self.ask(Question::Hint);
        self.demonstration = Some(0.0);
    }

    /// Collects answers, keeps the standing outlook up to date, and makes Show Me's moves.
    pub(super) fn tend_advice(&mut self) {
        let watches = self.room.settings.show_winnable && self.allows(Action::CanIWin);
        if watches && self.room.game().attempt.id.is_some() {
            self.room.mark(Mark::Hint);
        }
        if self.advisor.tend(&self.room, watches) {
            self.ctx.request_repaint();
            if let Some(remark) = self.advice_remark() {
                self.announcement = remark;
            }
        }
        let (Some(due), now) = (self.demonstration, self.ctx.input(|input| input.time)) else { return };
        match self.advisor.advice() {
            _ if !self.is_in_play() || self.room.game().outcome().is_some() => self.demonstration = None,
            Some(Advice::Thinking) => {}
            Some(Advice::Hint { .. }) if now < due => self.ctx.request_repaint_after_secs((due - now) as f32),
            Some(&Advice::Hint { next, on_line: true, .. }) => {
                self.room.mark(Mark::Shown);
                self.play(next);
                if self.room.game().outcome().is_none() {
                    self.advisor.ask(&self.room, Question::Hint);
                }
                self.demonstration =
                    Some(now + f64::from(DEMONSTRATION_STEP_SECONDS * self.room.settings.animation.stretch().max(0.4)));
            }
            _ => self.demonstration = None,
        }
    }

    /// A move to make, and one to avoid.
    pub(super) fn moves_to_point_out(&self) -> (Option<Move>, Option<Move>) {
        match self.advisor.advice() {
            _ if self.demonstration.is_some() => (None, None),
            Some(&Advice::Hint { next, .. }) => (Some(next), None),
            Some(Advice::Fork(turn)) => (Some(turn.better.into()), Some(turn.played.into())),
            _ => (None, None),
        }
    }

    pub(super) fn standing_outlook(&self) -> Option<&'static str> {
        let shown = self.room.settings.show_winnable && self.allows(Action::CanIWin);
        let by_rounds = self.room.game().kind.rating.is_some();
        shown.then(|| match self.advisor.outlook() {
            Some(Outlook::Winnable) if by_rounds => "all this round",
            Some(Outlook::Lost) if by_rounds => "another round",
            Some(Outlook::Winnable) => "winnable",
            Some(Outlook::Lost) => "lost",
            Some(Outlook::NotKnown) => "not known",
            None => "…",
        })
    }

    pub(super) fn advice_remark(&self) -> Option<String> {
        let game = self.room.game();
        let by_rounds = game.kind.rating.is_some();
        let describe = |chosen: Move| match (game.position(), chosen) {
            (Position::Patience(position), Move::Patience(chosen)) => position.describe(chosen),
            (_, Move::FiveCrowns(chosen)) => chosen.describe(),
            _ => String::new(),
        };
        Some(match self.advisor.advice()? {
            Advice::Hint { .. } if self.demonstration.is_some() => "Showing the way. Press any key to stop.".into(),
            Advice::Thinking => "Thinking…".into(),
            Advice::Hint { next, outlook, on_line } => {
                let lead = match (outlook, on_line) {
                    _ if game.kind.patience.is_none() => "Hard would",
                    (Outlook::Winnable, _) if by_rounds => "To place all 48:",
                    (Outlook::Winnable, _) => "To win:",
                    (_, true) => "To place the most cards found:",
                    (Outlook::Lost, _) => "This game cannot be won, but you could try:",
                    (Outlook::NotKnown, _) => "No winning line is known; the most useful move:",
                };
                format!("{lead} {}", describe(*next))
            }
            Advice::Outlook(Outlook::Winnable) if by_rounds => "All 48 cards can still be placed this round.".into(),
            Advice::Outlook(Outlook::Lost) if by_rounds => "Not all 48 cards can be placed this round.".into(),
            Advice::Outlook(Outlook::Winnable) => "Yes: this game can still be won.".into(),
            Advice::Outlook(Outlook::Lost) => "No: this game can no longer be won.".into(),
            Advice::Outlook(Outlook::NotKnown) => {
                "Not known: the solver found neither a win nor proof of a loss.".into()
            }
            Advice::NoWayOn => "There is no way on from here.".into(),
            Advice::NeverWinnable => "You did not lose it: this deal cannot be won.".into(),
            Advice::LostAt(_) | Advice::Fork(_) => return None,
        })
    }

    pub(super) fn advice_panel(&mut self, ui: &Ui, commands: &mut Vec<Command>) {
        let (title, words, buttons): (String, String, &[Action]) = match self.advisor.advice() {
            Some(Advice::LostAt(turn)) => (lost_title(turn), lost_words(turn), &[]),
            Some(Advice::Thinking | Advice::Fork(_) | Advice::NeverWinnable) => return self.fork_panel(ui),
            advice if self.advisor.is_dead_end() || matches!(advice, Some(Advice::NoWayOn)) => (
                "No useful moves are left".into(),
                "Nothing that you can still play leads anywhere.".into(),
                &[Action::NewGame, Action::RepeatGame, Action::Undo, Action::WhereLost],
            ),
            Some(Advice::Outlook(Outlook::Lost)) if self.offers(Action::WhereLost) => (
                "This game can no longer be won".into(),
                "The solver has tried every sequence of moves from here.".into(),
                &[Action::NewGame, Action::RepeatGame, Action::WhereLost],
            ),
            _ => return,
        };
        let turn = if let Some(Advice::LostAt(turn)) = self.advisor.advice() { Some(turn.clone()) } else { None };
        let (mut goes_back, mut closed) = (false, false);
        panel(ui, "advice", Align2::CENTER_BOTTOM, 640.0, |ui| {
            ui.label(RichText::new(&title).font(theme::serif(19.0)));
            ui.label(words);
            widgets::button_row(ui, |ui| {
                goes_back = turn.is_some() && widgets::default_button(ui, "Go Back There").clicked();
                for &action in buttons.iter().filter(|&&action| self.allows(action)) {
                    let button = if action == Action::NewGame { widgets::primary } else { widgets::secondary };
                    commands.extend(button(ui, &action.to_string()).clicked().then_some(Command::Do(action)));
                }
                closed =
                    widgets::secondary(ui, "Close").clicked() || ui.input(|input| input.key_pressed(egui::Key::Escape));
            });
        });
        self.announcement = title;
        self.panel_closed = closed;
        commands.extend(turn.filter(|_| goes_back).map(Command::GoBack));
    }

    /// Returns to the turn at which the game was lost, with both moves shown.
    pub(super) fn go_back(&mut self, turn: Turn) {
        self.go_to(turn.step, "Back");
        self.advisor.show_fork(turn);
    }

    fn fork_panel(&self, ui: &Ui) {
        if let Some(Advice::Fork(turn)) = self.advisor.advice() {
            panel(ui, "fork", Align2::CENTER_BOTTOM, 560.0, |ui| {
                drop(ui.label(format!(
                    "Red is what you played: {}.\nBlue keeps the win: {}.",
                    turn.played_words, turn.better_words
                )))
            });
        }
    }
}

fn lost_title(turn: &Turn) -> String {
    match turn.surely_lost_after - turn.step {
        1 => format!("The game was lost at move {}", turn.move_number),
        steps => format!("The game was lost within {} from move {}", text::count(steps, "turn"), turn.move_number),
    }
}

fn lost_words(turn: &Turn) -> String {
    format!("You played: {}.\nThis would have kept the win: {}.", turn.played_words, turn.better_words)
}
