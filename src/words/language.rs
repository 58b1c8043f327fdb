//! The languages, and which of them a thread speaks.

use std::cell::Cell;

use unic_langid::LanguageIdentifier;

/// What the build script gathers of one language.
pub struct Texts {
    pub code: &'static str,
    /// Its Fluent files, joined.
    pub messages: &'static str,
    /// The pages of Help, each under its game's id or its name.
    pub pages: &'static [(&'static str, &'static str)],
}

/// English comes first.
static TEXTS: &[Texts] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

thread_local! {
    /// Only the window's thread changes it, so commands, files and logs are English in every locale.
    static SPOKEN: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(pub(super) usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..TEXTS.len()).map(Self)
    }

    /// The language of a tag such as `de` or `es-MX`, if Cardroom has it.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let tag: LanguageIdentifier = tag.trim().parse().ok()?;
        Self::all().find(|language| language.texts().code == tag.language.as_str())
    }

    /// The first of the user's languages that Cardroom has.
    pub fn of_system() -> Self {
        if cfg!(target_os = "linux") {
            return Self::of_variables(|name| std::env::var(name).ok());
        }
        sys_locale::get_locales().find_map(|tag| Self::of_tag(&tag)).unwrap_or(Self::ENGLISH)
    }

    /// As POSIX has it, the first variable that is set decides. GNU's list of wishes comes before it.
    pub fn of_variables(value_of: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name: &str| value_of(name).filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).unwrap_or_default();
        let wishes = if matches!(&*locale, "C" | "POSIX") { None } else { set("LANGUAGE") }.unwrap_or_default();
        let mut locales = wishes.split(':').chain([&*locale]);
        locales.find_map(|locale| Self::of_tag(locale.split(['_', '.', '@']).next()?)).unwrap_or(Self::ENGLISH)
    }

    pub fn spoken() -> Self {
        SPOKEN.get()
    }

    /// From now on, on this thread.
    pub fn speak(self) {
        SPOKEN.set(self);
    }

    pub fn texts(self) -> &'static Texts {
        &TEXTS[self.0]
    }

    /// A page of Help, in English if it has not been translated.
    pub fn page(self, name: &str) -> &'static str {
        let mut pages = self.texts().pages.iter().chain(Self::ENGLISH.texts().pages);
        pages.find(|(id, _)| *id == name).map_or("", |(_, page)| page)
    }
}
