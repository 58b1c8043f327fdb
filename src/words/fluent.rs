//! The one place where a message becomes text.

use std::{sync::LazyLock, time::Duration};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::{
    message,
    message::{Argument, Describe, Message},
};

/// The files of `assets/locales/en/` and each game's `en.ftl`, joined by the build script.
pub static MESSAGES: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let resource = FluentResource::try_new(MESSAGES.to_owned()).unwrap_or_else(|(readable, _)| readable);
    let mut bundle =
        FluentBundle::new_concurrent(vec!["en".parse::<unic_langid::LanguageIdentifier>().unwrap_or_default()]);
    // The marks that isolate arguments would show as boxes, and reach files and terminals.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    bundle
});

/// `tr!("id", name = value, …)` is that message as text.
#[macro_export]
#[doc(hidden)]
macro_rules! tr {
    ($($message:tt)*) => {
        $crate::words::say(&$crate::message!($($message)*))
    };
}

pub fn say(what: &impl Describe) -> String {
    format(what.describe())
}

/// A clause made to stand alone.
pub fn sentence(clause: &impl Describe) -> String {
    capitalised(&format(message!("sentence", clause = clause)))
}

/// "a, b, c".
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items
        .into_iter()
        .reduce(|first, next| format(message!("list-comma", first = first, next = next)))
        .unwrap_or_default()
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// "3:07", or "1:03:07" from an hour on.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

fn format(Message { id, arguments }: Message) -> String {
    let pattern = BUNDLE.get_message(id).and_then(|message| message.value());
    debug_assert!(pattern.is_some(), "there is no message {id}");
    let Some(pattern) = pattern else { return id.to_owned() };
    let arguments: FluentArgs<'_> = arguments.into_iter().map(|(name, argument)| (name, value(argument))).collect();
    let mut errors = Vec::new();
    let text = BUNDLE.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text
}

fn value(argument: Argument) -> FluentValue<'static> {
    match argument {
        Argument::Number(number) => number.into(),
        other => text(other).into(),
    }
}

fn text(argument: Argument) -> String {
    match argument {
        Argument::Number(number) => number.to_string(),
        Argument::Text(text) => text,
        Argument::Message(message) => format(message),
        Argument::All(items) => joined(items, |first, last| message!("list-and", first = first, last = last)),
        Argument::OneOf(items) => joined(items, |first, last| message!("list-or", first = first, last = last)),
    }
}

fn joined(mut items: Vec<Argument>, conjunction: fn(String, String) -> Message) -> String {
    let last = items.pop().map(text).unwrap_or_default();
    if items.is_empty() { last } else { format(conjunction(list(items.into_iter().map(text)), last)) }
}
