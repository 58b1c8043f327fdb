//! The strip beside the table, with the people and their chat.

use egui::{
    Color32, FontId, Frame, Id, Key, Label, Margin, Panel, RichText, ScrollArea, TextEdit, TextFormat, Ui,
    text::LayoutJob,
};

use super::{TableQuestion, people, tally};
use crate::{
    net::{
        Guest, LinkState, limits,
        protocol::{Chat, Stage},
    },
    play::Mode,
    tr,
    ui::{command::Command, text_menu, theme, widgets},
};

const WIDTH: f32 = 236.0;
/// In a narrower window it shows only when it is asked for, and then in place of the table.
const ROOM_FOR_IT: f32 = 760.0;

#[derive(Default)]
pub struct SidePanel {
    typed: String,
    is_asked_for: bool,
}

fn field_id() -> Id {
    Id::unique("chat")
}

impl SidePanel {
    /// Opens it with the keyboard in the chat, or puts it away again.
    pub fn toggle_chat(&mut self, ctx: &egui::Context) {
        let is_narrow = Self::is_narrow(ctx);
        self.is_asked_for = is_narrow && !self.is_asked_for;
        if self.is_asked_for || !is_narrow {
            ctx.memory_mut(|memory| memory.request_focus(field_id()));
        }
    }

    pub fn has_keyboard(ctx: &egui::Context) -> bool {
        ctx.memory(|memory| memory.has_focus(field_id()))
    }

    pub fn is_narrow(ctx: &egui::Context) -> bool {
        ctx.content_rect().width() < ROOM_FOR_IT
    }

    /// Says whether it leaves no room for the table.
    pub fn show(&mut self, ui: &mut Ui, guest: &Guest, commands: &mut Vec<Command>) -> bool {
        let is_narrow = Self::is_narrow(ui.ctx());
        let has_knock = !guest.roster.knocks.is_empty() && guest.roster.stage != Stage::Lobby;
        let is_wanted = self.is_asked_for || has_knock || !is_narrow;
        // While the host is sought at a new address, what is being typed must not fall through to the table.
        if !is_wanted || (guest.seating.is_none() && !Self::has_keyboard(ui.ctx())) {
            return false;
        }
        let width = if is_narrow { ui.available_width() } else { WIDTH };
        let frame = Frame::new().fill(theme::palette(ui).sheet).inner_margin(Margin::symmetric(12, 8));
        let panel = Panel::right("company").frame(frame).resizable(false).exact_size(width).show_separator_line(false);
        panel.show(ui, |ui| {
            Panel::bottom("chat line")
                .frame(Frame::new().inner_margin(Margin { top: 6, ..Margin::ZERO }))
                .show_separator_line(false)
                .show(ui, |ui| {
                    self.chat_field(ui, commands);
                });
            if is_narrow
                && !has_knock
                && (widgets::secondary(ui, &tr!("button-back-to-table")).clicked() || widgets::escape_pressed(ui))
            {
                self.is_asked_for = false;
            }
            // The lobby has the people in its middle.
            if guest.roster.stage != Stage::Lobby {
                let height = ui.available_height() * 0.7;
                ScrollArea::vertical().id_salt("people").max_height(height).show(ui, |ui| company(ui, guest, commands));
            }
            widgets::section(ui, &tr!("chat-title"));
            ScrollArea::vertical()
                .id_salt("chat")
                .auto_shrink(false)
                .min_scrolled_height(0.0)
                .stick_to_bottom(true)
                .show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 4.0;
                    for line in &guest.chat {
                        chat_line(ui, line);
                    }
                    for line in &guest.unsent {
                        let text = if guest.link_state == LinkState::Seated {
                            line.text.clone()
                        } else {
                            tr!("chat-unsent", text = line.text)
                        };
                        ui.add(Label::new(RichText::new(text).size(14.0).weak()).wrap());
                    }
                });
        });
        is_narrow
    }

    fn chat_field(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let hint = if Self::has_keyboard(ui.ctx()) { tr!("chat-hint-typing") } else { tr!("chat-hint") };
        // People type on after Enter, so the field keeps the keyboard until Escape or a click elsewhere.
        let field = TextEdit::singleline(&mut self.typed).id(field_id()).hint_text(hint).return_key(None);
        let response = ui.add(field.char_limit(limits::CHAT_LETTERS).margin(7.0).desired_width(f32::INFINITY));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(tr!("chat-title")));
        text_menu::attach(&response);
        if response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            commands.push(Command::Say(std::mem::take(&mut self.typed)));
        }
    }
}

fn company(ui: &mut Ui, guest: &Guest, commands: &mut Vec<Command>) {
    widgets::section(ui, &tr!("people-title"));
    people::show(ui, guest, commands);
    if guest.is_number_known() {
        ui.add(Label::new(RichText::new(tr!("notice-numbered-contest")).small().weak()).wrap());
    }
    tally::awaited(ui, guest);
    tally::show(ui, guest);
    let is_racing = guest.mode() == Some(Mode::Race) && guest.roster.stage == Stage::Playing;
    ui.horizontal_wrapped(|ui| {
        if is_racing && guest.can_play() && widgets::secondary(ui, &tr!("button-give-up")).clicked() {
            commands.push(Command::Confirm(TableQuestion::Resign));
        }
        if is_racing && guest.is_opener() && widgets::secondary(ui, &tr!("button-end-race")).clicked() {
            commands.push(Command::Confirm(TableQuestion::EndRace));
        }
        if !is_racing && guest.is_opener() && widgets::secondary(ui, &tr!("button-change-game")).clicked() {
            commands.push(Command::ChangeGame);
        }
    });
}

fn chat_line(ui: &mut Ui, line: &Chat) {
    let shade = if ui.visuals().dark_mode { 0.0 } else { 0.5 };
    let colour = people::colour_of(line.seat).lerp_to_gamma(Color32::BLACK, shade);
    let mut job = LayoutJob::default();
    job.append(&tr!("chat-name", name = line.name), 0.0, TextFormat::simple(theme::bold(14.0), colour));
    job.append(
        &format!(" {}", line.text),
        0.0,
        TextFormat::simple(FontId::proportional(14.0), theme::palette(ui).text),
    );
    ui.add(Label::new(job).wrap());
}
