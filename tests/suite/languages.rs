//! Every language has what English has.

use std::collections::BTreeSet;

use cardroom::internal::*;
use itertools::Itertools;

use crate::messages::defined;

fn translations() -> Vec<Language> {
    let translations: Vec<Language> = Language::all().filter(|&language| language != Language::ENGLISH).collect();
    assert!(translations.len() >= 2);
    translations
}

fn language(tag: &str) -> Language {
    Language::of_tag(tag).unwrap()
}

#[test]
fn each_has_the_english_messages_with_their_arguments() {
    let mut english = defined(Language::ENGLISH);
    english.retain(|id, _| !id.starts_with("cli-") && !id.starts_with("log-"));
    let english: BTreeSet<_> = english.into_iter().collect();
    for language in translations() {
        let own: BTreeSet<_> = defined(language).into_iter().collect();
        let differing: Vec<_> = own.symmetric_difference(&english).collect();
        assert!(differing.is_empty(), "{}: {differing:?}", language.texts().code);
    }
}

#[test]
fn each_form_that_is_asked_for_is_an_attribute_of_some_message() {
    for texts in translations().into_iter().map(Language::texts) {
        for call in texts.messages.split("FORM($").skip(1) {
            let form = call.split('"').nth(1).unwrap();
            assert!(texts.messages.contains(&format!(" .{form} =")), "{}: {form}", texts.code);
        }
    }
}

/// A page that has lost or gained a heading, a row, a point or an example has fallen behind.
#[test]
fn each_has_the_english_pages_in_their_shape() {
    let shape = |page: &'static str| {
        let marks: String = page
            .lines()
            .filter_map(|line| line.matches(['#', '|', '-']).next().filter(|mark| line.starts_with(mark)))
            .collect();
        (marks, page.split("```").skip(1).step_by(2).collect_vec())
    };
    for language in translations() {
        for &(name, english) in Language::ENGLISH.texts().pages {
            let page = language.page(name);
            assert_ne!(page, english, "{} lacks {name}", language.texts().code);
            assert_eq!(shape(page), shape(english), "{}: {name}", language.texts().code);
        }
    }
}

#[test]
fn a_locale_of_any_country_finds_its_language() {
    let code = |tag| Language::of_tag(tag).map(|language| language.texts().code);
    assert_eq!(["de-AT", "es_MX", "es-419", "EN"].map(code), [Some("de"), Some("es"), Some("es"), Some("en")]);
    assert_eq!(["fr-FR", "C", "", "*"].map(code), [None; 4]);
}

#[test]
fn a_guest_is_answered_in_the_first_of_its_languages_that_the_host_has() {
    let card = cardroom::message::Describe::describe(&"QH".parse::<Face>().unwrap());
    assert_eq!(say_to_guest(&card, "fr;q=1, es-AR;q=0.8, de"), "reina de corazones");
    assert_eq!(say_to_guest(&card, ""), "Queen of hearts");
}

#[test]
fn a_card_takes_the_form_that_its_sentence_needs() {
    let frees = |card: &str| cardroom::message!("why-frees", card = card.parse::<Face>().unwrap());
    assert_eq!(say_in(language("es"), &frees("QH")), "libera la reina de corazones");
    assert_eq!(say_in(language("es"), &frees("KS")), "libera el rey de picas");
}

#[test]
fn large_numbers_are_written_as_the_language_writes_them() {
    language("de").speak();
    assert_eq!([480, 9999, -12_345, 1_002_003].map(number), ["480", "9999", "-12.345", "1.002.003"]);
    Language::ENGLISH.speak();
    assert_eq!(number(12_345), "12,345");
}

#[test]
fn the_first_variable_of_the_locale_that_is_set_decides() {
    let cases = [
        ("LC_ALL=C LANG=de_DE.UTF-8", "en"),
        ("LC_ALL=C LANGUAGE=de", "en"),
        ("LC_MESSAGES=fr_FR LANG=de_DE", "en"),
        ("LC_ALL= LC_MESSAGES=es_MX.UTF-8 LANG=de_DE", "es"),
        ("LANGUAGE=fr:es LANG=de_DE@euro", "es"),
        ("LANG=de_AT@euro", "de"),
    ];
    for (variables, code) in cases {
        let value_of = |name: &str| {
            variables.split(' ').find_map(|set| set.strip_prefix(name)?.strip_prefix('=')).map(str::to_owned)
        };
        assert_eq!(Language::of_variables(value_of).texts().code, code, "{variables}");
    }
}
