//! Turns pointer, keyboard and screen reader input on a table into gestures.
//!
//! Pointer events are read one by one, not summed up a frame at a time, so that no click is lost
//! however slow the frame.

use std::{fmt::Debug, hash::Hash};

use egui::{
    Color32, CursorIcon, Event, FocusDirection, Id, Key, Modifiers, PointerButton, Pos2, Rect, Role, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, accesskit,
};

use crate::{games::Move, message::Phrase, play::Intent, room::MenuAction};

const DRAG_STARTS_AT: f32 = 6.0;
const DOUBLE_CLICK_SECONDS: f64 = 0.42;
/// With forgiving clicks: the time for a second click, and by how far a press may miss a card or wander.
const PATIENT_SECONDS: f64 = 0.8;
const FORGIVEN: f32 = 28.0;
/// More than any distance on the table, so that an arrow wraps round only when nothing lies ahead.
const WRAPPING_COST: f32 = 1e5;

/// Something on the table that can be pressed. A table lists these from the bottom up.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each holds whatever the others are")]
pub(super) struct Hotspot<T> {
    pub target: T,
    /// Of a covered card, only the strip that shows.
    pub rect: Rect,
    /// Shared by the cards of one pile, which Up and Down walk through.
    pub anchor: Pos2,
    pub draggable: bool,
    pub enabled: bool,
    /// It is all that there is to do, so Enter presses it wherever the focus is.
    pub is_default: bool,
    /// Other piles cover it, so the arrows pass it by unless they go up to it.
    pub is_buried: bool,
}

impl<T> Hotspot<T> {
    pub(super) fn new(target: T, rect: Rect) -> Self {
        Self {
            target,
            rect,
            anchor: rect.center(),
            draggable: false,
            enabled: true,
            is_default: false,
            is_buried: false,
        }
    }
}

/// A click's place in a quick series on one spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Beat {
    First,
    Second,
    /// It follows a double-click, and may itself begin one.
    Third,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture<T> {
    Click(Option<T>, Beat),
    SecondaryClick,
    /// By Enter or a screen reader.
    Activate(T),
    Lift(T),
    Drop(Drag<T>),
    /// A drag of something that cannot be dragged.
    Tug(T),
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Drag<T> {
    pub target: T,
    pub pointer: Pos2,
    /// From the card's corner to where it was grabbed.
    grip: Vec2,
}

impl<T> Drag<T> {
    pub(super) fn corner(&self) -> Pos2 {
        self.pointer - self.grip
    }
}

/// What a table makes of a gesture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reaction {
    Nothing,
    Lifted,
    /// The referee says whether it is legal, and if not, why.
    Submit(Intent),
    /// The same for one that is sure to be refused, where the gesture has done something else too. Only the reason shows.
    Explain(Intent),
    Say(Phrase),
    Do(MenuAction),
}

impl Reaction {
    pub(super) fn play(chosen: impl Into<Move>) -> Self {
        Self::Submit(Intent::Play(chosen.into()))
    }
}

struct Press<T> {
    at: Pos2,
    spot: Option<Hotspot<T>>,
}

pub(super) struct Controls<T> {
    pub is_forgiving: bool,
    press: Option<Press<T>>,
    drag: Option<Drag<T>>,
    last_click: Option<(f64, Pos2, Beat)>,
    /// With its anchor, to stay in place when the card leaves.
    focus: Option<(T, Pos2)>,
}

impl<T> Default for Controls<T> {
    fn default() -> Self {
        Self { is_forgiving: false, press: None, drag: None, last_click: None, focus: None }
    }
}

fn widget_id(target: impl Hash + Debug) -> Id {
    Id::unique(("table", target))
}

impl<T: Copy + Eq + Hash + Debug> Controls<T> {
    pub(super) fn drag(&self) -> Option<Drag<T>> {
        self.drag
    }

    pub(super) fn focus(&self) -> Option<T> {
        self.focus.map(|focus| focus.0)
    }

    pub(super) fn let_go(&mut self) {
        self.press.take_if(|press| press.spot.is_some_and(|spot| spot.draggable));
        self.drag = None;
    }

    /// What has been pressed or is being dragged.
    pub(super) fn gripped(&self) -> Option<T> {
        Some(self.press.as_ref()?.spot?.target)
    }

    fn abandon_press(&mut self) {
        self.press = None;
        self.drag = None;
    }

    /// Where the pointer is, if it is over the table and nothing covers it.
    pub(super) fn pointer(&self, ui: &Ui) -> Option<Pos2> {
        ui.input(|input| input.pointer.hover_pos())
            .filter(|&at| self.drag.is_none() && self.focus.is_none() && is_exposed(ui, at))
    }

    pub(super) fn hovered(&self, ui: &Ui, spots: &[Hotspot<T>]) -> Option<T> {
        spot_at(spots, self.pointer(ui)?).map(|spot| spot.target)
    }

    pub(super) fn read(&mut self, ui: &Ui, spots: &[Hotspot<T>], active: bool) -> Vec<Gesture<T>> {
        let mut gestures = Vec::new();
        if !active {
            self.abandon_press();
            return gestures;
        }
        let has_keyboard = ui.memory(egui::Memory::focused).is_none_or(|id| self.focus().map(widget_id) == Some(id))
            && !egui::Popup::is_any_open(ui.ctx());
        self.keep_focus_in_place(spots);
        let (events, now) = ui.input(|input| (input.events.clone(), input.time));
        for event in events {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. }
                    if is_exposed(ui, pos) =>
                {
                    self.press = Some(Press { at: pos, spot: self.spot_meant(spots, pos).copied() });
                    self.drag = None;
                    self.focus = None;
                }
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, .. } => {
                    if let Some(gesture) = self.release(ui, spots, pos, now) {
                        gestures.push(gesture);
                    }
                }
                Event::PointerButton { pos, button: PointerButton::Secondary, pressed: true, .. }
                    if self.drag.is_none() && is_exposed(ui, pos) =>
                {
                    gestures.push(Gesture::SecondaryClick);
                }
                Event::PointerMoved(pos) => {
                    if let Some(gesture) = self.pointer_moved(pos) {
                        gestures.push(gesture);
                    }
                }
                Event::PointerGone | Event::WindowFocused(false) => self.abandon_press(),
                Event::Key { key: Key::Escape | Key::Space, pressed: true, .. } if has_keyboard => {
                    self.abandon_press();
                    gestures.push(Gesture::Cancel);
                }
                Event::Key { key, pressed: true, repeat, modifiers: Modifiers::NONE, .. }
                    if has_keyboard && self.drag.is_none() =>
                {
                    if let Some(gesture) = self.key_pressed(ui, spots, key, repeat) {
                        gestures.push(gesture);
                    }
                }
                Event::AccessKitActionRequest(request) => {
                    let spot = spots.iter().find(|spot| widget_id(spot.target).accesskit_id() == request.target_node);
                    match (request.action, spot) {
                        (accesskit::Action::Click, Some(spot)) => gestures.push(Gesture::Activate(spot.target)),
                        (accesskit::Action::Focus, Some(spot)) => self.focus = Some((spot.target, spot.anchor)),
                        _ => {}
                    }
                }
                _ => {}
            }
        }
        gestures
    }

    /// Makes each hotspot a named widget, and shows the keyboard's focus.
    pub(super) fn expose(&self, ui: &Ui, spots: &[Hotspot<T>], active: bool, name: impl Fn(T) -> String) {
        for spot in spots {
            let focused = active && self.focus() == Some(spot.target);
            // Tab passes over the cards; the arrows move among them.
            let response =
                ui.interact(spot.rect, widget_id(spot.target), if focused { Sense::click() } else { Sense::CLICK });
            response.widget_info(|| WidgetInfo::labeled(Role::Button, spot.enabled, name(spot.target)));
            let is_on_table = |id: Id| spots.iter().any(|other| widget_id(other.target) == id);
            if focused && ui.memory(egui::Memory::focused).is_none_or(is_on_table) {
                if !response.has_focus() {
                    response.request_focus();
                }
                for (width, colour) in [(6.0, Color32::BLACK), (3.0, Color32::WHITE)] {
                    ui.painter().rect_stroke(
                        spot.rect.expand(3.0),
                        9.0,
                        Stroke::new(width, colour),
                        StrokeKind::Middle,
                    );
                }
            }
        }
        if self.drag.is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if self.pointer(ui).and_then(|at| spot_at(spots, at)).is_some_and(|spot| active && spot.draggable) {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
    }

    fn spot_meant<'a>(&self, spots: &'a [Hotspot<T>], at: Pos2) -> Option<&'a Hotspot<T>> {
        let distance = |spot: &&Hotspot<T>| spot.rect.distance_to_pos(at);
        let near = spots.iter().rev().filter(|spot| self.is_forgiving && distance(spot) < FORGIVEN);
        spot_at(spots, at).or_else(|| near.min_by(|one, other| distance(one).total_cmp(&distance(other))))
    }

    fn pointer_moved(&mut self, pointer: Pos2) -> Option<Gesture<T>> {
        if let Some(drag) = &mut self.drag {
            drag.pointer = pointer;
            return None;
        }
        let press = self.press.as_ref().filter(|press| press.at.distance(pointer) > DRAG_STARTS_AT)?;
        let spot = press.spot.filter(|spot| spot.draggable)?;
        self.drag = Some(Drag { target: spot.target, pointer, grip: press.at - spot.rect.min });
        Some(Gesture::Lift(spot.target))
    }

    fn release(&mut self, ui: &Ui, spots: &[Hotspot<T>], at: Pos2, now: f64) -> Option<Gesture<T>> {
        let press = self.press.take()?;
        let drag = self.drag.take();
        // A hand that drifts has still clicked if it ends on the same card, short of carrying that to the next pile.
        let (slack, seconds) =
            if self.is_forgiving { (FORGIVEN, PATIENT_SECONDS) } else { (2.0 * DRAG_STARTS_AT, DOUBLE_CLICK_SECONDS) };
        let is_on_it = |spot: Hotspot<T>| spot.rect.contains(at) && (at.x - press.at.x).abs() < 0.6 * spot.rect.width();
        let slipped = press.at.distance(at) > slack && !press.spot.is_some_and(is_on_it);
        if let Some(drag) = drag
            && slipped
        {
            self.last_click = None;
            let is_in_window = ui.ctx().content_rect().contains(at);
            return is_in_window.then_some(Gesture::Drop(Drag { pointer: at, ..drag }));
        }
        let target = press.spot.map(|spot| spot.target);
        if slipped && spot_at(spots, at).map(|spot| spot.target) != target {
            return target.map(Gesture::Tug);
        }
        let is_recent = |&(time, place, _): &(f64, Pos2, Beat)| now - time < seconds && place.distance(at) < slack;
        let beat = match self.last_click.filter(is_recent) {
            None => Beat::First,
            Some((.., Beat::Second)) => Beat::Third,
            Some(_) => Beat::Second,
        };
        self.last_click = Some((now, at, beat));
        Some(Gesture::Click(target, beat))
    }

    fn key_pressed(&mut self, ui: &Ui, spots: &[Hotspot<T>], key: Key, repeat: bool) -> Option<Gesture<T>> {
        let pressed = spots.iter().find(|spot| spot.is_default).map(|spot| spot.target).or(self.focus());
        let direction = match key {
            Key::Enter if repeat => return None,
            Key::Enter if pressed.is_some() => return pressed.map(Gesture::Activate),
            Key::Enter => Vec2::ZERO,
            Key::ArrowLeft => Vec2::LEFT,
            Key::ArrowRight => Vec2::RIGHT,
            Key::ArrowUp => Vec2::UP,
            Key::ArrowDown => Vec2::DOWN,
            _ => return None,
        };
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        let next = match spots.iter().position(|spot| Some(spot.target) == self.focus()) {
            Some(here) => neighbour(spots, here, direction),
            None => spots.first().and_then(|first| spots.iter().rfind(|spot| spot.anchor == first.anchor)),
        };
        self.focus = next.map(|spot| (spot.target, spot.anchor)).or(self.focus);
        None
    }

    /// Puts the focus on a target, if the keyboard is in use.
    pub(super) fn move_focus(&mut self, target: T) {
        if let Some(focus) = &mut self.focus {
            focus.0 = target;
        }
    }

    /// The same, whether or not it was in use.
    pub(super) fn take_focus(&mut self, target: T) {
        self.focus = Some((target, self.focus.map_or(Pos2::ZERO, |focus| focus.1)));
    }

    fn keep_focus_in_place(&mut self, spots: &[Hotspot<T>]) {
        let Some((target, anchor)) = self.focus else { return };
        let nearest = || {
            spots
                .iter()
                .rev()
                .filter(|spot| !spot.is_buried)
                .min_by(|a, b| a.anchor.distance(anchor).total_cmp(&b.anchor.distance(anchor)))
        };
        self.focus =
            spots.iter().find(|spot| spot.target == target).or_else(nearest).map(|spot| (spot.target, spot.anchor));
    }
}

fn is_exposed(ui: &Ui, at: Pos2) -> bool {
    ui.max_rect().contains(at)
        && ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())
        && !egui::Popup::is_any_open(ui.ctx())
}

fn spot_at<T>(spots: &[Hotspot<T>], at: Pos2) -> Option<&Hotspot<T>> {
    spots.iter().rfind(|spot| spot.rect.contains(at))
}

/// The next card of the same pile, or else the last card of the nearest pile that way. Left and Right wrap round.
fn neighbour<T>(spots: &[Hotspot<T>], here: usize, direction: Vec2) -> Option<&Hotspot<T>> {
    let anchor = spots[here].anchor;
    let along_pile =
        here.checked_add_signed(direction.y as isize).filter(|&next| next != here).and_then(|next| spots.get(next));
    // Where piles cover each other, the free ones lie in no rows.
    let walks_free_piles = !spots[here].is_buried && direction != Vec2::UP && spots.iter().any(|spot| spot.is_buried);
    let cost = |spot: &Hotspot<T>| {
        let offset = spot.anchor - anchor;
        let (ahead, aside) = (offset.dot(direction), offset.dot(direction.rot90()).abs());
        match ahead {
            _ if walks_free_piles && spot.is_buried => None,
            1.0.. if direction.x == 0.0 => Some(ahead + aside),
            1.0.. if walks_free_piles => Some(ahead),
            ..-1.0 if walks_free_piles && direction.y == 0.0 => Some(WRAPPING_COST + ahead),
            1.0.. if aside < spots[here].rect.height().max(spots[here].rect.width()) * 0.6 => Some(ahead + 3.0 * aside),
            ..-1.0 if direction.y == 0.0 => Some(WRAPPING_COST + ahead + 30.0 * aside),
            _ => None,
        }
    };
    let across = || {
        spots
            .iter()
            .rev()
            .filter_map(|spot| Some((cost(spot)?, spot)))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, spot)| spot)
    };
    along_pile.filter(|spot| spot.anchor == anchor).or_else(across)
}
