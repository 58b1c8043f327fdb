//! Opens a table: the game, the kind of table, and where guests are to find it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use egui::{Grid, Label, RichText, ScrollArea, TextEdit, Ui};

use super::{
    DialogContext,
    form::{combo_row, name_row, note_row, text_row},
};
use crate::{
    cards::DealNumber,
    described,
    games::{
        DealChoice, GameKind, Options,
        five_crowns::{HandSize, Level, Player, Setup},
    },
    message,
    message::{Describe, Message},
    net::{self, Address, Approach, DEFAULT_PORT, protocol::Terms},
    play::Mode,
    room::MenuAction,
    room::{Destination, Room, Venue},
    store::Settings,
    tr,
    ui::{command::Command, widgets},
    words,
};

described! {
    #[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
    enum Hosting {
        Here => "host-here",
        Public => "host-public",
        Server => "host-server",
    }
}

pub struct HostForm {
    kind: GameKind,
    options: Options,
    mode: Mode,
    deal: String,
    hosting: Hosting,
    /// A server's invitation.
    server: String,
    addresses: Vec<IpAddr>,
    address: IpAddr,
    /// The port to try first. Without a desktop the table stays on loopback, at any port.
    port: u16,
}

impl HostForm {
    pub fn new(room: &Room, is_on_desktop: bool) -> Self {
        let addresses = if is_on_desktop { net::own_addresses() } else { vec![Ipv4Addr::LOCALHOST.into()] };
        let options = usual_options(room.kind(), &room.settings);
        let server = room.saves().home().server_invitation();
        Self {
            kind: room.kind(),
            mode: Mode::all_for(&options)[0],
            options,
            deal: String::new(),
            hosting: if server.is_empty() { Hosting::Here } else { Hosting::Server },
            server,
            address: addresses[0],
            addresses,
            port: if is_on_desktop { DEFAULT_PORT } else { 0 },
        }
    }

    pub fn show(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        ScrollArea::both().auto_shrink(false).max_height(ui.available_height() - 76.0).show(ui, |ui| {
            ui.spacing_mut().button_padding.x = if ui.available_width() < 460.0 { 5.0 } else { 12.0 };
            Grid::new("host").num_columns(2).spacing([16.0, 8.0]).show(ui, |ui| {
                name_row(ui, context.settings);
                self.game_rows(ui, context.settings);
                self.hosting_rows(ui, context.settings);
            });
        });
        let destination = self.destination(context.settings);
        let fault = destination.as_ref().err().map(words::sentence).unwrap_or_default();
        ui.add(Label::new(RichText::new(fault).small().color(ui.visuals().warn_fg_color)).truncate());
        widgets::button_row(ui, |ui| {
            let button = ui.add_enabled_ui(destination.is_ok(), |ui| widgets::primary(ui, &tr!("host-open"))).inner;
            if button.clicked()
                && let Ok(destination) = destination
            {
                context.commands.push(Command::KeepServer(self.server.clone()));
                context.finish(ui, Command::GoOut(Box::new(destination)));
            }
            if widgets::secondary(ui, &words::say(&MenuAction::JoinTable)).clicked() {
                context.finish(ui, Command::Do(MenuAction::JoinTable));
            }
        });
    }

    fn game_rows(&mut self, ui: &mut Ui, settings: &Settings) {
        let before = self.kind;
        combo_row(ui, &tr!("menu-game"), &words::say(&before.title), |ui| {
            for kind in GameKind::all() {
                ui.selectable_value(&mut self.kind, kind, words::say(&kind.title));
            }
        });
        if self.kind != before {
            self.options = usual_options(self.kind, settings);
            self.mode = Mode::all_for(&self.options)[0];
        }
        if let Options::FiveCrowns(setup) = &mut self.options {
            seat_rows(ui, setup);
        } else {
            ui.label(tr!("host-mode"));
            widgets::segments(
                ui,
                &mut self.mode,
                Mode::all_for(&self.options).iter().map(|mode| (*mode, words::capitalised(&words::say(mode)))),
            );
            ui.end_row();
            note_row(ui, &tr!("host-mode-note", mode = self.mode.to_string()));
        }
        let entries: Vec<_> = self.options.menu().into_iter().flat_map(|group| group.entries).collect();
        if !entries.is_empty() {
            let strongest = self.options.opposition().map(|opposition| words::say(&opposition.label()));
            combo_row(
                ui,
                &tr!("menu-difficulty"),
                &strongest.unwrap_or_else(|| words::options_text(&self.options)),
                |ui| {
                    for entry in &entries {
                        let Ok(changed) = self.options.clone().with_entry(entry) else { continue };
                        ui.selectable_value(&mut self.options, changed, words::say(&entry.label));
                    }
                },
            );
        }
        text_row(
            ui,
            &tr!("numbered-label"),
            TextEdit::singleline(&mut self.deal).hint_text(tr!("host-secret-deal")).char_limit(24),
        );
        if self.mode.is_contest() && !self.deal.trim().is_empty() {
            note_row(ui, &tr!("notice-numbered-contest"));
        }
    }

    fn hosting_rows(&mut self, ui: &mut Ui, settings: &mut Settings) {
        ui.label(tr!("host-where"));
        widgets::segments(ui, &mut self.hosting, widgets::all_of());
        ui.end_row();
        match self.hosting {
            Hosting::Here => {
                let label = |address: IpAddr| {
                    if address.is_loopback() {
                        tr!("host-loopback", address = address.to_string())
                    } else {
                        address.to_string()
                    }
                };
                combo_row(ui, &tr!("host-address"), &label(self.address), |ui| {
                    for &address in &self.addresses {
                        ui.selectable_value(&mut self.address, address, label(address));
                    }
                });
                ui.label("");
                ui.add_enabled(
                    !self.address.is_loopback(),
                    egui::Checkbox::new(&mut settings.home_network, tr!("host-list")),
                );
                ui.end_row();
                note_row(ui, &tr!("host-here-note"));
            }
            Hosting::Public => {
                let field = TextEdit::singleline(&mut settings.public_address)
                    .hint_text(tr!("host-public-example"))
                    .char_limit(260);
                text_row(ui, &tr!("host-address"), field);
                note_row(ui, &tr!("host-public-note", port = DEFAULT_PORT));
            }
            Hosting::Server => {
                text_row(
                    ui,
                    &tr!("join-invitation"),
                    TextEdit::singleline(&mut self.server).hint_text("cardroom://…").char_limit(600),
                );
                note_row(ui, &tr!("host-server-note"));
            }
        }
    }

    fn destination(&self, settings: &Settings) -> Result<Destination, Message> {
        if settings.own_name.trim().is_empty() {
            return Err(message!("join-needs-name"));
        }
        let deal = Some(self.deal.trim()).filter(|typed| !typed.is_empty()).map(str::parse::<DealNumber>);
        let terms = Terms {
            mode: self.mode,
            game: self.kind.to_string(),
            options: Some(self.options.to_string()),
            deal: deal.transpose().map_err(|fault| fault.describe())?,
            automatic: settings.automatic_moves(self.kind),
            finish: true,
            winnable: settings.deals(self.kind) != DealChoice::Any,
        };
        let venue = match self.hosting {
            Hosting::Server => {
                return Ok(Destination::Guest(Approach::Open(
                    self.server.parse().map_err(|fault: net::BadInvitation| fault.describe())?,
                    terms,
                )));
            }
            Hosting::Here => {
                let ip = if self.address.is_loopback() { self.address } else { Ipv4Addr::UNSPECIFIED.into() };
                let is_listed = settings.home_network && !self.address.is_loopback();
                Venue {
                    listen: SocketAddr::new(ip, self.port),
                    address: SocketAddr::new(self.address, 0).into(),
                    follows_machine: !self.address.is_loopback(),
                    is_listed,
                }
            }
            Hosting::Public => {
                let address =
                    Address::read(&settings.public_address, DEFAULT_PORT).map_err(|fault| fault.describe())?;
                Venue {
                    listen: address.where_to_listen(address.port),
                    address,
                    follows_machine: false,
                    is_listed: false,
                }
            }
        };
        Ok(Destination::Host(venue, terms))
    }
}

/// The player's own, with seats for two people where the game has seats.
fn usual_options(kind: GameKind, settings: &Settings) -> Options {
    let mut options = settings.options(kind);
    if let Options::FiveCrowns(setup) = &mut options {
        setup.players = vec![Player::Person; 2];
    }
    options
}

fn seat_rows(ui: &mut Ui, setup: &mut Setup) {
    let mut people = setup.people().count();
    let mut computers = setup.players.len() - people;
    ui.label(tr!("host-people"));
    widgets::segments(ui, &mut people, Setup::SEATS.map(|count| (count, count)));
    ui.end_row();
    let room_for = Setup::SEATS.end() - people;
    ui.label(tr!("host-computers"));
    widgets::segments(ui, &mut computers, (0..=room_for).map(|count| (count, count)));
    ui.end_row();
    let computer = Player::Computer(setup.strongest_computer().unwrap_or(Level::Normal));
    setup.players = [vec![Player::Person; people], vec![computer; computers.min(room_for)]].concat();

    let mut hands = (setup.first.get(), setup.last.get());
    let mut choices =
        vec![((3, 13), tr!("setup-standard")), ((3, 6), tr!("setup-simplified")), ((7, 7), tr!("setup-single"))];
    if choices.iter().all(|choice| choice.0 != hands) {
        choices[2] = (hands, tr!("setup-custom"));
    }
    ui.label(tr!("setup-rounds"));
    widgets::segments(ui, &mut hands, choices);
    ui.end_row();
    if let Some((first, last)) = HandSize::new(hands.0).zip(HandSize::new(hands.1)) {
        setup.first = first;
        setup.last = last;
    }
}
