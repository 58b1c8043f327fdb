//! Shows the active game on its table, and turns what happens there into moves.

use egui::Ui;

use super::{Cardroom, announce::announce};
use crate::{
    five_crowns,
    play::{GameState, Move, Outcome, Position},
    room::{Revision, Room},
    store::settings::{Cloth, Deck},
    ui::{
        art::Design,
        controls::Reaction,
        crowns, patience,
        sound::Sound,
        stage::{Easel, Party, Stage},
    },
};

pub(crate) enum Input {
    Patience(patience::Input),
    Crowns(crowns::Input),
}

/// The state of whichever table the active game uses.
pub(crate) struct Table {
    patience: patience::Table,
    pub crowns: crowns::Table,
    is_patience: bool,
    shown: Revision,
}

impl Table {
    pub(crate) fn new(room: &Room) -> Self {
        Self {
            patience: patience::Table::default(),
            crowns: crowns::Table::default(),
            is_patience: room.game().kind.patience.is_some(),
            shown: room.revision(),
        }
    }

    pub(crate) fn stage(&mut self) -> &mut Stage {
        if self.is_patience { &mut self.patience.stage } else { &mut self.crowns.stage }
    }

    pub(crate) fn party(&mut self) -> &mut Party {
        if self.is_patience { &mut self.patience.party } else { &mut self.crowns.party }
    }
}

pub(crate) fn seat_names(game: &GameState) -> Vec<String> {
    game.position()
        .five_crowns()
        .into_iter()
        .flat_map(|position| position.setup().seats())
        .map(|seat| game.seat_name(seat))
        .collect()
}

impl Cardroom {
    pub(super) fn show_table(&mut self, ui: &mut Ui) -> Vec<Input> {
        let bounds = ui.max_rect();
        self.check_pictures();
        let (settings, game) = (&self.room.settings, self.room.game());
        self.cloths.paint(ui.painter(), bounds, &settings.cloth);
        if self.paused || self.room.is_dealing() {
            return Vec::new();
        }
        let (active, (hint, mistake)) = (self.is_in_play(), self.moves_to_point_out());
        let design = self.gallery.design_id(Design::chosen(settings, game.kind));
        let mut easel =
            Easel { stretch: settings.animation.stretch(), ..Easel::still(ui, &mut self.gallery, design, bounds) };
        match game.position() {
            Position::Patience(position) => {
                let (hint, mistake) = (hint.and_then(Move::patience), mistake.and_then(Move::patience));
                let view = patience::View {
                    position,
                    left_handed: settings.left_handed,
                    show_keys: settings.show_keys,
                    active: active && !position.is_won(),
                    hint,
                    mistake,
                };
                self.table.patience.show(ui, &mut easel, &view).into_iter().map(Input::Patience).collect()
            }
            Position::FiveCrowns(position) => {
                let view =
                    crowns::View { position, names: seat_names(game), active, hint: hint.and_then(Move::five_crowns) };
                self.table.crowns.show(ui, &mut easel, &view).into_iter().map(Input::Crowns).collect()
            }
        }
    }

    /// A sheet or picture that has gone bad since it was chosen gives way to the built-in one.
    fn check_pictures(&mut self) {
        let kind = self.room.game().kind;
        if let Some(cause) = self.cloths.prepare(&self.ctx, self.room.wake(), &self.room.settings.cloth) {
            self.room.notices.push(format!("Your picture cannot be used as the cloth: {cause}."));
            self.room.settings.cloth = Cloth::default();
        }
        let design = self.gallery.design_id(Design::chosen(&self.room.settings, kind));
        if let Some(cause) = self.gallery.fault(design) {
            self.room.notices.push(format!("The chosen deck cannot be used: {cause}."));
            self.room.settings.choose_deck(kind, Deck::default());
        }
    }

    pub(super) fn react(&mut self, input: Input) {
        let reaction = match (input, self.room.game().position()) {
            (Input::Patience(input), Position::Patience(position)) => self.table.patience.react(input, position),
            (Input::Crowns(input), Position::FiveCrowns(position)) => self.table.crowns.react(input, position),
            _ => Reaction::Nothing,
        };
        match reaction {
            Reaction::Nothing => {}
            Reaction::Lifted => self.sound(Sound::Lift),
            Reaction::Refused => self.refuse(),
            Reaction::Play(chosen) => self.play(chosen),
            Reaction::Do(action) => self.perform(action),
        }
    }

    pub(super) fn refuse(&mut self) {
        self.announcement = "That cannot be done".into();
        self.sound(Sound::Refuse);
    }

    pub(super) fn play(&mut self, chosen: Move) {
        self.advance(|room| room.play(chosen));
    }

    /// Lets `step` add moves to the game, then animates, sounds and announces them.
    pub(super) fn advance(&mut self, step: impl FnOnce(&mut Room) -> bool) {
        let (before, count) = (self.room.game().position().clone(), self.room.game().history.played().len());
        if !step(&mut self.room) {
            return self.refuse();
        }
        self.follow_room();
        let game = self.room.game();
        let moves = &game.history.played()[count..];
        self.announcement = announce(game, &before, moves);
        if let Position::Patience(before) = before {
            self.table
                .patience
                .pace(before, moves.iter().filter_map(|played| played.patience()).collect::<Vec<_>>().into_iter());
        }
        let deals = moves.first().is_some_and(|&first| {
            first == five_crowns::Move::NextRound.into() || first == crate::patience::Move::REDEAL.into()
        });
        if game.outcome() == Some(Outcome::Won) {
            self.sound(Sound::Win);
            if self.room.settings.animation.stretch() > 0.0 {
                self.table.party().begin();
            }
        } else {
            self.sound(if deals { Sound::Deal } else { Sound::Place });
        }
    }

    /// Drops whatever belonged to an earlier position, and deals the table afresh for other cards.
    pub(super) fn follow_room(&mut self) {
        let (shown, revision) = (self.table.shown, self.room.revision());
        if shown == revision {
            return;
        }
        if shown.deal != revision.deal {
            self.table = Table::new(&self.room);
            self.table.stage().deal();
            self.paused = false;
            self.demonstration = None;
            if !self.room.is_dealing() && self.dialog.is_none() {
                let game = self.room.game();
                self.announcement = format!(
                    "{}{}",
                    game.kind.title,
                    game.number.map(|number| format!(", deal {number}")).unwrap_or_default()
                );
                self.sound(Sound::Deal);
            }
        }
        self.table.shown = revision;
        self.table.patience.let_go();
        self.table.crowns.let_go();
        self.advisor.follow(&self.room);
        self.remark.clear();
        self.panel_closed = false;
        self.ctx.request_repaint();
    }
}
