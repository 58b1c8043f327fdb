//! The code and the Fluent files name the same messages, with the same arguments.

use std::collections::{BTreeMap, BTreeSet};

use cardroom::internal::Language;
use fluent_syntax::{ast::Entry, parser};
use proc_macro2::{Group, TokenTree};

use crate::source::source_files;

type Arguments = BTreeSet<String>;

/// Every message of a language, with the arguments that it or its attributes use.
pub(crate) fn defined(language: Language) -> BTreeMap<String, Arguments> {
    let mut messages = BTreeMap::new();
    for entry in parser::parse(language.texts().messages).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let tree = format!("{:?} {:?}", message.value, message.attributes);
        let variables = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
        let variables = variables.map(|rest| rest.split('"').next().unwrap().to_owned()).collect();
        assert!(
            messages.insert(message.id.name.to_owned(), variables).is_none(),
            "{} is defined twice",
            message.id.name
        );
    }
    messages
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().strip_prefix('"')?.trim_end_matches('"').to_owned())
}

/// The names that come before `sign` at the start of an item of a list.
fn names(group: &Group, sign: &str) -> Arguments {
    let tokens: Vec<TokenTree> = group.stream().into_iter().collect();
    let items = tokens.split(|token| is(token, ","));
    items.filter(|item| item.get(1).is_some_and(|token| is(token, sign))).map(|item| item[0].to_string()).collect()
}

/// Each `message!`, `tr!`, `Phrase` and variant of a `described!` enum.
fn used() -> Vec<(String, Arguments)> {
    let mut used = Vec::new();
    for file in source_files() {
        file.visit_tokens(|tokens| {
            for start in 0..tokens.len() {
                match &tokens[start..] {
                    [name, bang, TokenTree::Group(body), ..] if is(name, "described") && is(bang, "!") => {
                        used.extend(variants(body))
                    }
                    [name, bang, TokenTree::Group(body), ..]
                        if (is(name, "message") || is(name, "tr")) && is(bang, "!") =>
                    {
                        used.extend(call(body))
                    }
                    [name, TokenTree::Group(body), ..] if is(name, "Phrase") => used.extend(call(body)),
                    _ => {}
                }
            }
        });
    }
    used
}

fn call(body: &Group) -> Option<(String, Arguments)> {
    Some((string(&body.stream().into_iter().next()?)?, names(body, "=")))
}

fn variants(body: &Group) -> Vec<(String, Arguments)> {
    let Some(TokenTree::Group(list)) = body.stream().into_iter().last() else { return Vec::new() };
    let tokens: Vec<TokenTree> = list.stream().into_iter().collect();
    let variant = |window: &[TokenTree]| {
        let fields = if let TokenTree::Group(fields) = &window[0] { names(fields, ":") } else { Arguments::new() };
        Some((string(&window[3])?, fields))
    };
    tokens.windows(4).filter_map(variant).collect()
}

#[test]
fn no_message_is_missing_or_given_other_arguments_than_it_takes() {
    let defined = defined(Language::ENGLISH);
    let wrong: Vec<_> = used().into_iter().filter(|(id, arguments)| defined.get(id) != Some(arguments)).collect();
    assert_eq!(wrong, []);
}

#[test]
fn no_message_is_unused() {
    let used: BTreeSet<String> = used().into_iter().map(|(id, _)| id).collect();
    let unused: Vec<String> = defined(Language::ENGLISH).into_keys().filter(|id| !used.contains(id)).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn the_window_has_no_words_of_its_own() {
    let is_prose =
        |text: &str| text.starts_with(char::is_uppercase) && text.chars().nth(1).is_some_and(char::is_lowercase);
    for file in source_files().iter().filter(|file| file.module[0] == "ui") {
        file.visit_tokens(|tokens| {
            for text in tokens.iter().filter_map(string) {
                assert!(
                    !is_prose(&text) || text == "Cardroom" || text.starts_with("DejaVu"),
                    "{} says “{text}”",
                    file.name()
                );
            }
        });
    }
}
