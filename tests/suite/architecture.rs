//! Holds the modules to the rules of `docs/maintainers/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};

use cardroom::internal::GameKind;
use proc_macro2::TokenTree;
use syn::{Item, UseTree};

use crate::source::{SourceFile, source_files};

/// A module uses only those before it.
const LAYERS: [&str; 13] = [
    "message",
    "cards",
    "search",
    "patience",
    "games",
    "play",
    "background",
    "store",
    "net",
    "room",
    "words",
    "ui",
    "cli",
];

type Path = Vec<String>;

fn flatten(tree: &UseTree, prefix: &[String], paths: &mut Vec<Path>) {
    let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&path.tree, &with(&path.ident), paths),
        UseTree::Name(name) => paths.push(with(&name.ident)),
        UseTree::Rename(rename) => paths.push(with(&rename.ident)),
        UseTree::Glob(_) => paths.push(prefix.to_vec()),
        UseTree::Group(group) => {
            for tree in &group.items {
                flatten(tree, prefix, paths);
            }
        }
    }
}

/// Every path that a file imports or spells out from `crate` or `super`, as it is written.
fn written_paths(file: &SourceFile) -> Vec<Path> {
    let mut paths = Vec::new();
    for item in syn::parse_file(&file.text).unwrap().items {
        if let Item::Use(item) = item {
            flatten(&item.tree, &[], &mut paths);
        }
    }
    file.visit_tokens(|tokens| {
        for start in (0..tokens.len())
            .filter(|&start| matches!(&tokens[start], TokenTree::Ident(word) if word == "crate" || word == "super"))
        {
            let spelt: String = tokens[start..]
                .iter()
                .take(12)
                .map(ToString::to_string)
                .take_while(|token| token.starts_with(|c: char| c == ':' || c.is_alphabetic()))
                .collect();
            if spelt.contains("::") && !spelt.ends_with("::") {
                paths.push(spelt.split("::").map(str::to_owned).collect());
            }
        }
    });
    paths
}

/// For each file, the files that define what it uses.
fn dependencies() -> BTreeMap<Path, BTreeSet<Path>> {
    let files = source_files();
    let modules: BTreeSet<&Path> = files.iter().map(|file| &file.module).collect();
    let is_folder =
        |module: &[String]| modules.iter().any(|other| other.len() > module.len() && other.starts_with(module));
    let absolute = |file: &SourceFile, path: Path| match path[0].as_str() {
        "crate" => Some(path[1..].iter().filter(|part| *part != "engine").cloned().collect()),
        "super" => Some([&file.module[..file.module.len() - 1], &path[1..]].concat()),
        _ => is_folder(&file.module).then(|| [&file.module[..], &path].concat()),
    };
    let uses: BTreeMap<&Path, Vec<Path>> = files
        .iter()
        .map(|file| (&file.module, written_paths(file).into_iter().filter_map(|path| absolute(file, path)).collect()))
        .collect();

    // A folder's `mod.rs` only passes names on, so a name is followed to the file that defines it.
    let define = |path: &Path| {
        let mut path = path.clone();
        loop {
            let length = (1..=path.len()).rev().find(|&length| modules.contains(&path[..length].to_vec()))?;
            let module = path[..length].to_vec();
            match uses[&module].iter().find(|export| is_folder(&module) && export.last() == path.get(length)) {
                Some(export) => path = export.clone(),
                None => return Some(module),
            }
        }
    };
    let of_file = |(module, paths): (&&Path, &Vec<Path>)| {
        ((*module).clone(), paths.iter().filter_map(define).filter(|used| used != *module).collect())
    };
    uses.iter().map(of_file).collect()
}

#[test]
fn a_module_uses_only_those_below_it() {
    let layer = |module: &Path| LAYERS.iter().position(|layer| *layer == module[0]).unwrap();
    let dependencies = dependencies();
    assert!(dependencies.values().flatten().count() > 500);
    for (module, used) in &dependencies {
        for other in used {
            assert!(layer(other) <= layer(module), "{module:?} uses {other:?}");
            assert!(module[0] != "net" || other[0] != "store", "{module:?} knows the store");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = dependencies();
    while let Some(leaf) = left
        .iter()
        .find(|(_, used)| used.iter().all(|other| !left.contains_key(other)))
        .map(|(module, _)| module.clone())
    {
        left.remove(&leaf);
    }
    // Whatever is left leads into a circle.
    let mut trail = Vec::from_iter(left.keys().next());
    while let Some(next) = trail.last().and_then(|last| left[*last].iter().find(|other| left.contains_key(*other))) {
        assert!(!trail.contains(&next), "{trail:?} leads back to {next:?}");
        trail.push(next);
    }
}

fn assert_unnamed(applies: impl Fn(&[String]) -> bool, forbidden: &[&str]) {
    let files: Vec<SourceFile> = source_files().into_iter().filter(|file| applies(&file.module)).collect();
    assert!(!files.is_empty());
    for file in files {
        for word in file.words() {
            assert!(!forbidden.contains(&word.as_str()), "{} names {word}", file.name());
        }
    }
}

#[test]
fn from_play_down_there_is_no_file_thread_clock_toolkit_or_sentence() {
    let forbidden = [
        "fs",
        "File",
        "thread",
        "rayon",
        "Instant",
        "SystemTime",
        "Timestamp",
        "ZonedDateTime",
        "egui",
        "eframe",
        "clap",
        "tr",
        "fluent_bundle",
    ];
    assert_unnamed(|module| LAYERS[..6].contains(&module[0].as_str()), &forbidden);
    assert_unnamed(|module| module[0] != "ui", &["egui", "eframe"]);
}

#[test]
fn the_computers_name_no_position() {
    assert_unnamed(|module| module.contains(&"computer".into()), &["Position"]);
}

#[test]
fn a_game_is_named_only_by_its_folder_the_list_and_the_art() {
    let mut names = BTreeMap::new();
    // A game that is only a rule set has no code to name, and its id may be an everyday word.
    for kind in GameKind::all().filter(|kind| kind.default_options().rule_set().is_none()) {
        let type_name: String = kind.id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        names.extend([(kind.id.replace('-', "_"), kind), (type_name, kind)]);
    }
    for file in source_files() {
        let may_name = |kind: GameKind| {
            let own = [&kind.id.replace('-', "_"), "list", "art", "relatives"];
            // A game with seats is a family of its own, which has its own table and commands.
            let is_for_its_family = kind.has_seats() && ["games", "ui", "cli"].contains(&file.module[0].as_str());
            is_for_its_family
                || file.module == ["games"]
                || file.module.get(1).is_some_and(|part| own.contains(&part.as_str()))
        };
        for word in file.words() {
            assert!(names.get(&word).is_none_or(|&kind| may_name(kind)), "{} names {word}", file.name());
        }
    }
}

#[test]
fn a_type_name_has_one_meaning() {
    // Each family of games has one of these, with one more that stands for any.
    let of_each_family = ["Position", "View", "Move", "Refusal", "Report", "Options", "Table", "Input", "Target"];
    // Aliases, the same option in two games, and one type for each system.
    let same_again = ["Solution", "Verdict", "Passes", "FileDialog", "Output"];
    let mut homes = BTreeMap::new();
    for file in source_files() {
        for item in syn::parse_file(&file.text).unwrap().items {
            let name = match item {
                Item::Struct(item) => item.ident.to_string(),
                Item::Enum(item) => item.ident.to_string(),
                Item::Trait(item) => item.ident.to_string(),
                Item::Type(item) => item.ident.to_string(),
                _ => continue,
            };
            let may_repeat = of_each_family.iter().chain(&same_again).any(|word| *word == name);
            let other = homes.insert(name.clone(), file.name());
            assert!(may_repeat || other.is_none(), "{name} is in {} and in {other:?}", file.name());
        }
    }
}
