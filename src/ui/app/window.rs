//! Keeps the window and the settings in step, and tells the game how time passes.

use std::{
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use egui::{Context, ThemePreference, ViewportCommand};

use crate::{
    games::GameKind,
    play::GameState,
    store::{Settings, settings::Theme},
    tr,
};

const ZOOM_PERCENT: RangeInclusive<u16> = 70..=250;
/// A longer gap between frames means that the machine slept, or that nothing was waiting for time.
const LONGEST_GAP: Duration = Duration::from_secs(2);

pub(super) struct WindowState {
    pub ctx: Context,
    pub is_on_desktop: bool,
    /// When time was last read, by egui's clock and by the system's.
    last_read: (f64, Instant),
    titled: Option<GameKind>,
}

impl WindowState {
    pub(super) fn new(ctx: &Context, is_on_desktop: bool) -> Self {
        Self {
            ctx: ctx.clone(),
            is_on_desktop,
            last_read: (ctx.input(|input| input.time), Instant::now()),
            titled: None,
        }
    }

    pub(super) fn follow(&mut self, settings: &mut Settings, kind: GameKind) {
        let ctx = &self.ctx;
        settings.maximised = ctx.input(|input| input.viewport().maximized).unwrap_or(settings.maximised);
        settings.full_screen = ctx.input(|input| input.viewport().fullscreen).unwrap_or(settings.full_screen);
        if !settings.maximised && !settings.full_screen {
            let size = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
            settings.window_width = size.x as u16;
            settings.window_height = size.y as u16;
        }
        settings.zoom_percent = settings.zoom_percent.clamp(*ZOOM_PERCENT.start(), *ZOOM_PERCENT.end());
        ctx.set_zoom_factor(f32::from(settings.zoom_percent) / 100.0);
        ctx.set_theme(match settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        if self.titled != Some(kind) {
            self.titled = Some(kind);
            ctx.send_viewport_cmd(ViewportCommand::Title(tr!("window-title", game = kind.title)));
        }
    }

    pub(super) fn is_watched(&self) -> bool {
        self.ctx.input(|input| input.focused && input.viewport().minimized != Some(true))
    }

    /// Since the last call. The toolkit's own clock stands still while the window is hidden.
    pub(super) fn elapsed(&mut self) -> Duration {
        let (time, instant) = (self.ctx.input(|input| input.time), Instant::now());
        let (time_before, instant_before) = std::mem::replace(&mut self.last_read, (time, instant));
        let elapsed =
            if time > time_before { Duration::from_secs_f64(time - time_before) } else { instant - instant_before };
        elapsed.min(LONGEST_GAP)
    }

    /// Asks for a frame when the clock shows its next second, and when a move is due.
    pub(super) fn wake_when_due(&self, state: &GameState) {
        let to_next_second = Duration::from_millis(1005 - u64::from(state.game().attempt.clock.subsec_millis()));
        let waits = [state.clock_runs().then_some(to_next_second), state.next_tick()];
        if let Some(wait) = waits.into_iter().flatten().min() {
            // egui wakes a frame early, which would be too soon and need another frame.
            self.ctx.request_repaint_after(wait + Duration::from_secs_f32(self.ctx.input(|input| input.predicted_dt)));
        }
    }
}
