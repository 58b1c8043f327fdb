//! Opens a table: the game, the kind of table, and where the others are.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use egui::{Grid, ScrollArea, TextEdit, Ui};

use super::{
    DialogContext,
    form::{combo_row, fault_line, name_row, note_row, text_row},
    terms::TermsForm,
};
use crate::{
    described, message,
    message::{Describe, Message},
    net::{self, Address, Approach, BadInvitation, DEFAULT_PORT},
    room::{Destination, MenuAction, Room, Venue},
    store::Settings,
    tr,
    ui::{command::Command, together, widgets},
    words,
};

described! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    enum Hosting {
        AtHome => "host-at-home",
        Elsewhere => "host-elsewhere-choice",
        Public => "host-public",
        Server => "host-server",
    }
}

pub struct HostForm {
    terms: TermsForm,
    hosting: Hosting,
    /// Addresses, ports, servers and relays, which a newcomer need not see.
    shows_more: bool,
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
        let server = room.saves().home().server_invitation();
        let hosting = if !server.is_empty() {
            Hosting::Server
        } else if room.settings.guests_elsewhere {
            Hosting::Elsewhere
        } else {
            Hosting::AtHome
        };
        Self {
            terms: TermsForm::new(room.kind(), &room.settings, None),
            hosting,
            shows_more: hosting == Hosting::Server,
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
                self.hosting_rows(ui, context.settings);
                self.terms.rows(ui, context.settings);
            });
        });
        let destination = self.destination(context.settings);
        fault_line(ui, destination.as_ref().err());
        widgets::button_row(ui, |ui| {
            let button = ui.add_enabled_ui(destination.is_ok(), |ui| widgets::primary(ui, &tr!("host-open"))).inner;
            if button.clicked()
                && let Ok(destination) = destination
            {
                context.settings.guests_elsewhere = self.hosting == Hosting::Elsewhere;
                context.commands.push(Command::KeepServer(self.server.clone()));
                context.finish(ui, Command::GoOut(Box::new(destination)));
            }
            if widgets::secondary(ui, &words::say(&MenuAction::JoinTable)).clicked() {
                context.finish(ui, Command::Do(MenuAction::JoinTable));
            }
            if !self.shows_more && ui.link(tr!("host-more-ways")).clicked() {
                self.shows_more = true;
            }
            ui.add_space(8.0);
            context.help_link(ui, MenuAction::HelpOnTogether);
        });
    }

    fn hosting_rows(&mut self, ui: &mut Ui, settings: &mut Settings) {
        let named = |ways: [Hosting; 2]| ways.map(|way| (way, words::say(&way)));
        ui.label(tr!("host-where"));
        widgets::segments(ui, &mut self.hosting, named([Hosting::AtHome, Hosting::Elsewhere]));
        ui.end_row();
        if self.shows_more {
            ui.label("");
            widgets::segments(ui, &mut self.hosting, named([Hosting::Public, Hosting::Server]));
            ui.end_row();
        }
        match self.hosting {
            Hosting::AtHome => {
                if self.shows_more {
                    self.address_row(ui);
                }
                ui.label("");
                ui.add_enabled_ui(!self.address.is_loopback(), |ui| {
                    widgets::switch(ui, &mut settings.home_network, &tr!("host-list"))
                });
                ui.end_row();
                note_row(ui, &tr!("host-here-note"));
            }
            Hosting::Elsewhere => {
                if self.shows_more || !settings.relay.is_empty() {
                    self.shows_more = true;
                    let field =
                        TextEdit::singleline(&mut settings.relay).hint_text(tr!("host-relay-usual")).char_limit(200);
                    text_row(ui, &tr!("host-relay"), field);
                }
                note_row(ui, &Room::relay(settings).map(|relay| together::relay_note(&relay)).unwrap_or_default());
            }
            Hosting::Public => {
                let field = TextEdit::singleline(&mut settings.public_address)
                    .hint_text(tr!("host-public-example"))
                    .char_limit(260);
                text_row(ui, &tr!("host-address"), field);
                note_row(ui, &tr!("host-public-note", port = DEFAULT_PORT));
            }
            Hosting::Server => {
                let field = TextEdit::singleline(&mut self.server).hint_text("cardroom://…").char_limit(1000);
                text_row(ui, &tr!("join-invitation"), field);
                note_row(ui, &tr!("host-server-note"));
            }
        }
    }

    fn address_row(&mut self, ui: &mut Ui) {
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
    }

    fn destination(&self, settings: &Settings) -> Result<Destination, Message> {
        if settings.own_name.trim().is_empty() {
            return Err(message!("join-needs-name"));
        }
        let terms = self.terms.terms(settings)?;
        let venue = match self.hosting {
            Hosting::Server => {
                let server = self.server.parse().map_err(|fault: BadInvitation| fault.describe())?;
                return Ok(Destination::Guest(Approach::Open(server, terms)));
            }
            Hosting::AtHome => {
                Venue { is_listed: settings.home_network && !self.address.is_loopback(), ..self.own_venue() }
            }
            Hosting::Elsewhere => {
                let relay = Room::relay(settings).map_err(|fault| fault.describe())?;
                Venue { relay: Some(relay), ..self.own_venue() }
            }
            Hosting::Public => {
                let address =
                    Address::read(&settings.public_address, DEFAULT_PORT).map_err(|fault| fault.describe())?;
                Venue {
                    listen: address.where_to_listen(address.port),
                    address,
                    follows_machine: false,
                    ..self.own_venue()
                }
            }
        };
        Ok(Destination::Host(venue, terms))
    }

    fn own_venue(&self) -> Venue {
        // A machine that has no network yet will have one later.
        let is_for_this_machine = self.address.is_loopback() && (self.port == 0 || self.hosting == Hosting::AtHome);
        let ip = if is_for_this_machine { self.address } else { Ipv4Addr::UNSPECIFIED.into() };
        Venue {
            listen: SocketAddr::new(ip, self.port),
            address: SocketAddr::new(self.address, 0).into(),
            follows_machine: !is_for_this_machine,
            is_listed: false,
            relay: None,
        }
    }
}
