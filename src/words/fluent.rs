//! The one place where a message becomes text.

use std::{
    borrow::Cow,
    sync::{LazyLock, OnceLock},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle, types::FluentType};
use intl_memoizer::{IntlLangMemoizer, concurrent};

use super::Language;
use crate::{
    message,
    message::{Argument, Message},
};

type Bundle = FluentBundle<FluentResource>;

/// Each is read when it is first needed.
static BUNDLES: LazyLock<Vec<OnceLock<Bundle>>> = LazyLock::new(|| Language::all().map(|_| OnceLock::new()).collect());

/// An argument that is put into words only when a message shows it, so that the message can ask for a form of it.
#[derive(Clone, Debug, PartialEq)]
struct Nested {
    language: Language,
    argument: Argument,
}

impl FluentType for Nested {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        text(self.language, &self.argument, None).into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        text(self.language, &self.argument, None).into()
    }
}

pub(super) fn format(language: Language, message: &Message) -> String {
    format_as(language, message, None)
}

fn bundle(language: Language) -> &'static Bundle {
    BUNDLES[language.0].get_or_init(|| {
        let texts = language.texts();
        let resource = FluentResource::try_new(texts.messages.to_owned()).unwrap_or_else(|(readable, _)| readable);
        let mut bundle = Bundle::new_concurrent(vec![texts.code.parse().unwrap_or_default()]);
        // The marks that isolate arguments would show as boxes, and reach files and terminals.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        bundle.add_function("FORM", form_of).ok();
        bundle
    })
}

/// `FORM($argument, "name")`, as `docs/maintainers/translating.md` gives it.
fn form_of<'a>(given: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    match given {
        [FluentValue::Custom(value), FluentValue::String(form)]
            if let Some(nested) = value.as_ref().as_any().downcast_ref::<Nested>() =>
        {
            text(nested.language, &nested.argument, Some(form)).into()
        }
        [value, _] => value.clone(),
        _ => FluentValue::Error,
    }
}

/// With the attribute named `form` in place of the value, if the message has it.
fn format_as(language: Language, message: &Message, form: Option<&str>) -> String {
    let bundle = bundle(language);
    let Some(entry) = bundle.get_message(message.id) else {
        debug_assert_ne!(language, Language::ENGLISH, "there is no message {}", message.id);
        return if language == Language::ENGLISH { message.id.to_owned() } else { format(Language::ENGLISH, message) };
    };
    let attribute = form.and_then(|form| entry.get_attribute(form)).map(|attribute| attribute.value());
    let Some(pattern) = attribute.or(entry.value()) else { return message.id.to_owned() };
    let arguments: FluentArgs<'_> =
        message.arguments.iter().map(|(name, argument)| (*name, value(language, argument))).collect();
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
    text
}

fn value(language: Language, argument: &Argument) -> FluentValue<'_> {
    match argument {
        Argument::Number(number) => number.into(),
        Argument::Text(text) => text.into(),
        _ => FluentValue::Custom(Box::new(Nested { language, argument: argument.clone() })),
    }
}

fn text(language: Language, argument: &Argument, form: Option<&str>) -> String {
    let each = |items: &[Argument]| items.iter().map(|item| text(language, item, form)).collect();
    match argument {
        Argument::Number(number) => number.to_string(),
        Argument::Text(text) => text.clone(),
        Argument::Message(message) => format_as(language, message, form),
        Argument::All(items) => {
            joined(language, each(items), |first, last| message!("list-and", first = first, last = last))
        }
        Argument::OneOf(items) => {
            joined(language, each(items), |first, last| message!("list-or", first = first, last = last))
        }
    }
}

pub(super) fn with_commas(language: Language, items: impl IntoIterator<Item = String>) -> String {
    let add = |first: String, next: String| format(language, &message!("list-comma", first = first, next = next));
    items.into_iter().reduce(add).unwrap_or_default()
}

fn joined(language: Language, mut items: Vec<String>, conjunction: fn(String, String) -> Message) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format(language, &conjunction(with_commas(language, items), last)) }
}
