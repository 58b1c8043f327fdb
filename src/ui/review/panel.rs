//! Lays the review out, and reads its keys.

use egui::{
    Align, Button, Frame, Key, Label, Layout, Margin, Panel, Popup, Response, RichText, Role, Ui, WidgetInfo, vec2,
};

use super::{Commentary, timeline};
use crate::{
    games::kit::Adviser,
    play::Intent,
    room::{QuizStage, Review, ReviewIntent},
    tr,
    ui::{command::Command, icons::Icon, theme, widgets},
};

/// In a narrower window the buttons are smaller, and in a lower one the curve is left out.
const WIDE: f32 = 720.0;
const TALL: f32 = 520.0;
/// In a narrower one, a question about an error has the row of buttons to itself.
const ROOMY: f32 = 1180.0;
const PAGE: usize = 10;

/// Its height never changes with what it says, or the cards would jump.
pub fn show(ui: &mut Ui, review: &Review, takes_keys: bool, commands: &mut Vec<Command>) {
    let window = ui.ctx().content_rect().size();
    let has_curve = window.y >= TALL && review.replay.kind().adviser != Adviser::Computer;
    let frame =
        Frame::new().fill(theme::palette(ui).bar).inner_margin(Margin { left: 10, right: 10, top: 7, bottom: 4 });
    let mut intent = if takes_keys && !Popup::is_any_open(ui.ctx()) { key_pressed(ui, review) } else { None };
    Panel::bottom("review").frame(frame).resizable(false).show_separator_line(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 3.0);
        commentary(ui, review, if window.x < 1000.0 { 2 } else { 1 });
        let height = if has_curve { (window.y * 0.115).clamp(66.0, 130.0) } else { 27.0 };
        intent = timeline::show(ui, review, height).map(ReviewIntent::GoTo).or(intent);
        ui.add_space(2.0);
        ui.horizontal(|ui| {
            intent = transport(ui, review, window.x >= WIDE).or(intent);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| offers(ui, review, window.x >= WIDE, commands));
        });
    });
    if let Some(intent) = intent {
        commands.push(Command::Review(intent));
    }
}

fn key_pressed(ui: &Ui, review: &Review) -> Option<ReviewIntent> {
    let (moment, last) = (review.moment(), review.shown().last_moment());
    let presses = |key| ui.input(|input| input.num_presses(key));
    let forward = presses(Key::ArrowRight) + PAGE * presses(Key::PageDown);
    let back = presses(Key::ArrowLeft) + PAGE * presses(Key::PageUp);
    if review.quiz().is_some_and(QuizStage::is_under_way) {
        // The other keys are the table's.
        (presses(Key::Escape) > 0).then_some(ReviewIntent::Try)
    } else if presses(Key::Enter) > 0 && review.quiz().is_some_and(QuizStage::is_answered) {
        Some(ReviewIntent::NextPuzzle)
    } else if presses(Key::ArrowDown) > 0 {
        Some(ReviewIntent::NextError)
    } else if presses(Key::ArrowUp) > 0 {
        Some(ReviewIntent::PreviousError)
    } else if presses(Key::B) > 0 && ui.input(|input| input.modifiers.is_none()) {
        Some(ReviewIntent::Try)
    } else if presses(Key::Escape) > 0 {
        Some(if review.fork().is_some() { ReviewIntent::WatchWin } else { ReviewIntent::Close })
    } else if presses(Key::Home) > 0 {
        Some(ReviewIntent::GoTo(0))
    } else if presses(Key::End) > 0 {
        Some(ReviewIntent::GoTo(last))
    } else if presses(Key::P) > 0 && ui.input(|input| input.modifiers.is_none()) {
        Some(ReviewIntent::Play)
    } else {
        (forward != back).then(|| ReviewIntent::GoTo((moment + forward).saturating_sub(back)))
    }
}

fn commentary(ui: &mut Ui, review: &Review, lines: usize) {
    let (commentary, palette) = (Commentary::of(review), theme::palette(ui));
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 22.0), Layout::right_to_left(Align::Center), |ui| {
        let replay = &review.replay;
        let own = replay.move_count(replay.last_moment());
        let counts = review.findings.solvers_count.map(|solvers| tr!("review-counts", own = own, solvers = solvers));
        for aside in [Commentary::summary(review), counts].into_iter().flatten() {
            let both = format!("{} {aside}", commentary.title);
            if widgets::text_width(ui.painter(), &both, &theme::bold(15.5)) < ui.available_width() {
                ui.weak(aside);
                ui.add_space(14.0);
            }
        }
        let is_marked = review.fork().is_none() && review.marks().any(|(moment, _)| moment == review.moment());
        let colour = if is_marked { palette.warning } else { palette.text };
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(commentary.title).font(theme::bold(15.5)).color(colour)).truncate());
        });
    });
    let size = vec2(ui.available_width(), 19.0 * lines as f32);
    ui.allocate_ui(size, |ui| {
        ui.set_min_size(size);
        ui.add(Label::new(RichText::new(commentary.text).size(if size.x < 600.0 { 12.0 } else { 13.5 })).wrap());
    });
}

fn transport(ui: &mut Ui, review: &Review, is_wide: bool) -> Option<ReviewIntent> {
    let (moment, last) = (review.moment(), review.shown().last_moment());
    let (play, play_name) = if review.next_move_in().is_some() {
        (Icon::Pause, tr!("review-stop"))
    } else {
        (Icon::Play, tr!("review-play"))
    };
    let buttons = [
        (Icon::First, tr!("review-first"), ReviewIntent::GoTo(0), moment > 0),
        (Icon::Back, tr!("review-back"), ReviewIntent::GoTo(moment.saturating_sub(1)), moment > 0),
        (play, play_name, ReviewIntent::Play, last > 0),
        (Icon::Forward, tr!("review-forward"), ReviewIntent::GoTo(moment + 1), moment < last),
        (Icon::Last, tr!("review-last"), ReviewIntent::GoTo(last), moment < last),
    ];
    let mut pressed = None;
    ui.spacing_mut().button_padding = vec2(7.0, 6.0);
    for (icon, name, intent, is_enabled) in
        buttons.into_iter().filter(|button| is_wide || !matches!(button.0, Icon::First | Icon::Last))
    {
        let response = ui.add_enabled(is_enabled, Button::image(icon.image(20.0)).image_tint_follows_text_color(true));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, is_enabled, &name));
        if response.on_hover_text(&name).clicked() {
            pressed = Some(intent);
        }
    }
    pressed
}

/// Filled from the right.
fn offers(ui: &mut Ui, review: &Review, is_wide: bool, commands: &mut Vec<Command>) {
    let button = |ui: &mut Ui, label: String, is_enabled: bool| {
        let text = RichText::new(label).size(if is_wide { 14.5 } else { 11.5 });
        ui.add_enabled(is_enabled, Button::new(text).min_size(vec2(0.0, 32.0)).wrap_mode(egui::TextWrapMode::Extend))
    };
    ui.spacing_mut().button_padding.x = if is_wide { 12.0 } else { 4.0 };
    let close =
        if is_wide { widgets::secondary(ui, &tr!("button-close")) } else { button(ui, tr!("button-close"), true) };
    if is_pressed(&close) {
        commands.push(Command::Review(ReviewIntent::Close));
    }
    let is_asking = review.quiz().is_some_and(|quiz| !quiz.is_answered());
    let steps = steps_on(review);
    if steps.len() < 2 || ui.ctx().content_rect().width() >= ROOMY {
        ways_back_in(ui, review, &button, commands);
    }
    for (label, intent) in steps {
        let is_main = is_wide && (intent == ReviewIntent::Try || (intent == ReviewIntent::NextPuzzle && !is_asking));
        let response = if is_main { widgets::primary(ui, &label) } else { button(ui, label, true) };
        if is_pressed(&response) {
            commands.push(Command::Review(intent));
        }
    }
}

fn ways_back_in(
    ui: &mut Ui,
    review: &Review,
    button: &dyn Fn(&mut Ui, String, bool) -> Response,
    commands: &mut Vec<Command>,
) {
    let goes_on = review.moment() < review.shown().last_moment() || !review.shown().is_over();
    if review.offers_playing_on()
        && is_pressed(&button(ui, tr!("review-play-on"), goes_on).on_hover_text(tr!("review-play-on-tip")))
    {
        commands.push(Command::Request(review.play_on()));
    }
    if review.offers_undo() {
        let step = review.step_in_view();
        if is_pressed(&button(ui, tr!("review-go-back"), step.is_some()).on_hover_text(tr!("review-go-back-tip")))
            && let Some(step) = step
        {
            commands.push(Command::Review(ReviewIntent::Close));
            commands.push(Command::Submit(Intent::GoBackTo(step)));
        }
    }
}

/// A press changes the row, so the second click of a pair would fall on some other button.
fn is_pressed(button: &Response) -> bool {
    button.clicked() && !button.double_clicked() && !button.triple_clicked()
}

/// At most two, from the right.
fn steps_on(review: &Review) -> Vec<(String, ReviewIntent)> {
    let answer = (tr!("quiz-show"), ReviewIntent::ShowAnswer);
    let onward = if let Some(to_come) = &review.puzzles {
        (!to_come.is_empty()).then(|| (tr!("quiz-next", count = to_come.len()), ReviewIntent::NextPuzzle))
    } else if review.marks().any(|(moment, _)| moment != review.moment()) {
        Some((tr!("review-next-error"), ReviewIntent::NextError))
    } else if review.loss().is_none() && !review.findings.losses.is_empty() {
        Some((tr!("review-find-loss"), ReviewIntent::FindLoss))
    } else {
        None
    };
    match review.quiz() {
        _ if review.fork().is_some() => vec![(tr!("review-own-game"), ReviewIntent::WatchWin)],
        Some(QuizStage::Offered) => vec![answer, (tr!("quiz-try"), ReviewIntent::Try)],
        Some(QuizStage::Trying(_) | QuizStage::Judging(_)) => [answer].into_iter().chain(onward).collect(),
        _ => {
            review.loss().map(|_| (tr!("review-watch-win"), ReviewIntent::WatchWin)).into_iter().chain(onward).collect()
        }
    }
}
