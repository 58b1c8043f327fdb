//! The part of the app that belongs to a table with others: its side panel, and the player's pointer on its way out.

use std::time::Duration;

use egui::Context;

use crate::{
    net::{
        Guest,
        protocol::{Pointer, Request},
    },
    play::Mode,
    ui::together::SidePanel,
};

const POINTER_EVERY: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct Company {
    pub panel: SidePanel,
    sent: Pointer,
    sent_at: f64,
}

impl Company {
    /// Picking up and putting down are told at once, and mere movement now and then.
    pub(super) fn send_pointer(&mut self, ctx: &Context, guest: &Guest, pointer: &Pointer) {
        if guest.mode() != Some(Mode::Together) || *pointer == self.sent {
            return;
        }
        let now = ctx.input(|input| input.time);
        if pointer.holds == self.sent.holds && now - self.sent_at < POINTER_EVERY.as_secs_f64() {
            return ctx.request_repaint_after(POINTER_EVERY);
        }
        guest.send(Request::Pointer { pointer: pointer.clone() });
        self.sent = pointer.clone();
        self.sent_at = now;
    }
}
