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
        sys_locale::get_locales().find_map(|tag| Self::of_tag(&tag)).unwrap_or(Self::ENGLISH)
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
