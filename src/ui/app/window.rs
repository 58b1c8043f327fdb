//! Keeps the window and the settings in step, and runs the clock.

use std::time::Duration;

use egui::{ThemePreference, ViewportCommand};

use super::Cardroom;
use crate::{play::GameKind, store::settings::Theme};

pub(crate) const ZOOM_PERCENT: std::ops::RangeInclusive<u16> = 70..=250;

#[derive(Default)]
pub(crate) struct WindowState {
    /// When the clock last moved on, while it runs.
    clock_read_at: Option<f64>,
    titled: Option<GameKind>,
}

impl Cardroom {
    pub(super) fn follow_window(&mut self) {
        let (ctx, kind) = (&self.ctx, self.room.game().kind);
        let settings = &mut self.room.settings;
        let (maximised, full_screen) = ctx.input(|input| (input.viewport().maximized, input.viewport().fullscreen));
        (settings.maximised, settings.full_screen) =
            (maximised.unwrap_or(settings.maximised), full_screen.unwrap_or(settings.full_screen));
        if !settings.maximised && !settings.full_screen {
            let size = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
            (settings.window_width, settings.window_height) = (size.x as u16, size.y as u16);
        }

        settings.zoom_percent = settings.zoom_percent.clamp(*ZOOM_PERCENT.start(), *ZOOM_PERCENT.end());
        ctx.set_zoom_factor(f32::from(settings.zoom_percent) / 100.0);
        ctx.set_theme(match settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        if self.window.titled.replace(kind) != Some(kind) {
            ctx.send_viewport_cmd(ViewportCommand::Title(format!("{} – Cardroom", kind.title)));
        }
    }

    /// The clock runs only while the player can see and play the game. It asks for one frame a second.
    pub(super) fn run_clock(&mut self) {
        let (now, watched, frame_time) = self
            .ctx
            .input(|input| (input.time, input.focused && input.viewport().minimized != Some(true), input.predicted_dt));
        let read_before = self.window.clock_read_at.take();
        if let Some(before) = read_before {
            // A longer gap between frames means that the machine slept.
            self.room.pass_time(Duration::from_secs_f64((now - before).clamp(0.0, 2.0)));
        }
        if watched && self.is_in_play() && self.room.game().clock_runs() {
            self.window.clock_read_at = Some(now);
            let to_next_second = 1005 - u64::from(self.room.game().attempt.clock.subsec_millis());
            // egui wakes a frame early, which would show the old second and need another frame.
            self.ctx.request_repaint_after(Duration::from_millis(to_next_second) + Duration::from_secs_f32(frame_time));
        } else if read_before.is_some() {
            self.room.save_clock();
        }
    }
}
