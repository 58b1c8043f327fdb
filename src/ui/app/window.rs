//! Keeps the window and the settings in step, and tells the game how time passes.

use std::{
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use egui::{Context, ThemePreference, Vec2, ViewportCommand, vec2};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};

use crate::{
    room::Room,
    store::{PassingState, settings::Theme},
    tr,
    ui::desktop::Parent,
};

const ZOOM_PERCENT: RangeInclusive<u16> = 70..=250;
/// The zoom gives way where it would leave fewer points than this, in which every button is in reach.
const LEAST_POINTS: Vec2 = vec2(440.0, 390.0);
/// In a larger window the menus and words grow with the cards.
const FULL_HD: Vec2 = vec2(1920.0, 1080.0);
const LARGE_PRINT: f32 = 1.25;
/// Left of the screen for the window's frame and the desktop's panels.
const SCREEN_MARGIN: Vec2 = vec2(16.0, 100.0);
/// X11 maximises only a window that it has mapped, which is some time after the first frame.
const MAXIMISING_TRIED_FOR: Duration = Duration::from_secs(2);
/// A frame that comes this much later than it was asked for means that the machine slept, or that nothing was
/// waiting for time.
const LONGEST_DELAY: Duration = Duration::from_secs(2);
/// After so long without input the clock shows minutes, since a frame a second is most of what an idle window costs.
const IDLE_AFTER: Duration = Duration::from_secs(10);

pub(super) struct WindowState {
    pub ctx: Context,
    /// `None` without a display.
    parent: Option<Parent>,
    /// Until when the window is asked to be maximised, as it was left.
    maximise_until: Option<Instant>,
    quits_anyway: bool,
    /// When time was last read, by egui's clock and by the system's.
    last_read: (f64, Instant),
    /// By egui's clock.
    last_input: f64,
    /// How long the last frame asked to wait for the next.
    wait: Duration,
    title: String,
}

impl WindowState {
    pub(super) fn new(ctx: &Context, parent: Option<Parent>, passing: &PassingState) -> Self {
        if let Some(window) = &parent {
            fit_to_screen(window, passing);
        }
        Self {
            ctx: ctx.clone(),
            maximise_until: (passing.maximised && parent.is_some()).then(|| Instant::now() + MAXIMISING_TRIED_FOR),
            parent,
            quits_anyway: false,
            last_read: (ctx.input(|input| input.time), Instant::now()),
            last_input: ctx.input(|input| input.time),
            wait: Duration::ZERO,
            title: String::new(),
        }
    }

    pub(super) fn parent(&self) -> Option<&Parent> {
        self.parent.as_ref()
    }

    /// The toolkit hears of no dropped file on Wayland.
    pub(super) fn takes_drops(&self) -> bool {
        let handle = self.parent.as_ref().and_then(|window| window.window_handle().ok());
        !handle.is_some_and(|handle| matches!(handle.as_raw(), RawWindowHandle::Wayland(_)))
    }

    pub(super) fn is_closing_unasked(&self) -> bool {
        !self.quits_anyway && self.ctx.input(|input| input.viewport().close_requested())
    }

    pub(super) fn stay_open(&self) {
        self.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        self.ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
    }

    pub(super) fn come_forward(&self) {
        self.ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        self.ctx.send_viewport_cmd(ViewportCommand::Focus);
        self.call_attention();
    }

    pub(super) fn quit_anyway(&mut self) {
        self.quits_anyway = true;
        self.ctx.send_viewport_cmd(ViewportCommand::Close);
    }

    pub(super) fn follow(&mut self, room: &mut Room) {
        let (kind, is_own_turn) = (room.kind(), room.session().guest().is_some_and(crate::net::Guest::is_to_move));
        let (ctx, settings, passing) = (&self.ctx, &mut room.settings, &mut room.passing);
        let is_maximised = ctx.input(|input| input.viewport().maximized);
        if is_maximised == Some(true) || self.maximise_until.is_some_and(|until| Instant::now() > until) {
            self.maximise_until = None;
        }
        if self.maximise_until.is_some() {
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        } else {
            passing.maximised = is_maximised.unwrap_or(passing.maximised);
        }
        let size = (ctx.viewport_rect().size() * ctx.zoom_factor()).round();
        passing.full_screen = ctx.input(|input| input.viewport().fullscreen).unwrap_or(passing.full_screen);
        if !passing.maximised && !passing.full_screen {
            passing.window_width = size.x as u16;
            passing.window_height = size.y as u16;
        }
        settings.zoom_percent = settings.zoom_percent.clamp(*ZOOM_PERCENT.start(), *ZOOM_PERCENT.end());
        // In tenths, so that resizing does not redraw every letter at each step.
        let most_zoom = ((size / LEAST_POINTS).min_elem() * 10.0 + 0.05).floor().max(10.0) / 10.0;
        let for_its_size = ((size / FULL_HD).min_elem() * 10.0 + 0.5).floor().max(10.0) / 10.0;
        let for_the_eyes = if settings.large_print { LARGE_PRINT } else { 1.0 };
        ctx.set_zoom_factor((f32::from(settings.zoom_percent) / 100.0 * for_its_size * for_the_eyes).min(most_zoom));
        ctx.set_theme(match settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        let title = if is_own_turn {
            tr!("window-title-your-turn", game = kind.title)
        } else {
            tr!("window-title", game = kind.title)
        };
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label(self.title.as_str()));
        if ctx.input(|input| !input.events.is_empty()) {
            self.last_input = ctx.input(|input| input.time);
        }
    }

    pub(super) fn is_player_idle(&self) -> bool {
        self.ctx.input(|input| input.time) - self.last_input >= IDLE_AFTER.as_secs_f64()
    }

    /// Has the desktop point the window out, if the player is looking elsewhere.
    pub(super) fn call_attention(&self) {
        if !self.is_watched() {
            self.ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(egui::UserAttentionType::Informational));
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
        elapsed.min(self.wait + LONGEST_DELAY)
    }

    /// Asks for a frame when the clock shows its next second or minute, and when a move is due.
    pub(super) fn wake_when_due(&mut self, room: &Room) {
        let step_millis = if self.is_player_idle() || !room.settings.show_clock { 60_000 } else { 1000 };
        let to_next_step =
            |clock: Duration| Duration::from_millis(step_millis + 5 - clock.as_millis() as u64 % step_millis);
        let session = room.session();
        let for_clock = session.view().filter(|_| session.clock_runs()).map(|view| to_next_step(view.clock));
        let wait = for_clock.into_iter().chain(session.next_poll()).min();
        self.wait = wait.unwrap_or_default();
        if let Some(wait) = wait {
            // egui wakes a frame early, which would be too soon and need another frame.
            self.ctx.request_repaint_after(wait + Duration::from_secs_f32(self.ctx.input(|input| input.predicted_dt)));
        }
    }
}

/// Shrinks a window that is about to appear, so that all of it is on the screen.
fn fit_to_screen(window: &Parent, passing: &PassingState) {
    let Some(monitor) = window.current_monitor().or_else(|| window.available_monitors().next()) else { return };
    let screen = monitor.size().to_logical::<f32>(monitor.scale_factor());
    let wanted = vec2(passing.window_width.into(), passing.window_height.into());
    let fitted = wanted.min(vec2(screen.width, screen.height) - SCREEN_MARGIN);
    if fitted != wanted && fitted.min_elem() > 0.0 {
        let _ = window.request_inner_size(winit::dpi::LogicalSize::new(fitted.x, fitted.y));
    }
}
