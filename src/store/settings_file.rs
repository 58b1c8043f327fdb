//! Reads and writes the settings one key at a time, so that a bad or unknown key spoils no other
//! and two windows do not undo each other's changes.

use std::{collections::BTreeMap, fs, io};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use toml_edit::{DocumentMut, Item, RawString, Table, TableLike, ser::ValueSerializer};

use super::{
    Home, PassingState, ScorePad, Settings, disk,
    game_file::{self, ReadError},
    migration,
};
use crate::engine::{
    described,
    message::{All, Excerpt},
};

const FORMAT: i64 = 1;
/// Of a damaged file, no more lines than this are tried.
const MOST_LINES_MENDED: usize = 1000;

/// The names of the tables that hold a value, and then its own.
type SettingPath = Vec<String>;

/// The keys that changed; null removes one.
type ChangedKeys = BTreeMap<SettingPath, Value>;

/// What has yet to be done to the file.
#[derive(Default)]
pub(super) struct Changes {
    keys: ChangedKeys,
    /// The score pad as a window had it before and after each change.
    pad: Vec<[ScorePad; 2]>,
}

impl Changes {
    pub(super) fn between<T: Serialize>(old: &T, new: &T) -> Self {
        Self { keys: changed_keys(old, new), pad: Vec::new() }
    }

    pub(super) fn of_pad(old: ScorePad, new: ScorePad) -> Self {
        Self { keys: ChangedKeys::new(), pad: vec![[old, new]] }
    }

    pub(super) fn add(&mut self, later: Self) {
        self.keys.extend(later.keys);
        self.pad.extend(later.pad);
    }
}

described! {
    #[derive(Debug)]
    pub enum SettingsFault {
        Unreadable { reason: ReadError } => "reason",
        Damaged => "fault-settings-damaged",
        Newer => "fault-settings-newer",
        BadValues { keys: All<Excerpt> } => "fault-settings-values",
    }
}

/// The settings, and what was wrong with their file.
pub fn read_settings(home: &Home) -> (Settings, Option<SettingsFault>) {
    match read_document(home) {
        Ok((document, fault)) => (part_of(&document), fault),
        Err(reason) => (Settings::default(), Some(SettingsFault::Unreadable { reason })),
    }
}

pub fn read_passing_state(home: &Home) -> PassingState {
    read_document(home).map(|(document, _)| part_of(&document)).unwrap_or_default()
}

pub fn read_score_pad(home: &Home) -> ScorePad {
    read_document(home).map(|(document, _)| part_of(&document)).unwrap_or_default()
}

fn part_of<T: DeserializeOwned + Default>(document: &DocumentMut) -> T {
    toml_edit::de::from_document(document.clone()).unwrap_or_default()
}

fn changed_keys<T: Serialize>(old: &T, new: &T) -> ChangedKeys {
    let [old, new] = [old, new].map(|settings| flatten(serde_json::to_value(settings).unwrap_or_default()));
    let keys = old.keys().chain(new.keys()).filter(|&key| old.get(key) != new.get(key));
    keys.map(|key| (key.clone(), new.get(key).cloned().unwrap_or_default())).collect()
}

/// Changes those keys in the file, and leaves its other lines and its comments as they are.
pub(super) fn apply(home: &Home, changes: &Changes) -> io::Result<()> {
    home.alone("settings", || {
        let mut document = match read_document(home) {
            Ok((document, _)) => document,
            Err(ReadError::Unreadable { reason }) => return Err(reason),
            Err(_) => {
                fs::copy(home.settings(), disk::name_beside(&home.settings(), "kept"))?;
                DocumentMut::new()
            }
        };
        set(document.as_table_mut(), &["format".into()], &FORMAT.into());
        let stored_pad: ScorePad = part_of(&document);
        let mut pad = stored_pad.clone();
        for [old, new] in &changes.pad {
            pad.change(old, new);
        }
        for (key, value) in changes.keys.iter().chain(&changed_keys(&stored_pad, &pad)) {
            if value.is_null() {
                let (above, _) = remove(document.as_table_mut(), key).unwrap_or_default();
                append(&mut document, &above);
            } else {
                set(document.as_table_mut(), key, value);
            }
        }
        disk::write_whole(&home.settings(), document.to_string().as_bytes())
    })
}

/// The file, with whatever cannot be used turned into comments.
fn read_document(home: &Home) -> Result<(DocumentMut, Option<SettingsFault>), ReadError> {
    let text = match game_file::read_stored(&home.settings()) {
        Err(ReadError::Unreadable { reason }) if disk::is_absent(&reason) => String::new(),
        text => text?,
    };
    let (mut document, mut fault) = match text.parse::<DocumentMut>() {
        Ok(document) => (document, None),
        Err(_) => (mended(&text), Some(SettingsFault::Damaged)),
    };
    if document.get("format").and_then(Item::as_integer).is_some_and(|format| format > FORMAT) {
        fault = Some(SettingsFault::Newer);
    }
    let refused = comment_out_bad_values(&mut document);
    if !refused.is_empty() {
        fault.get_or_insert(SettingsFault::BadValues { keys: All(refused) });
    }
    migration::complete_settings(&mut document);
    Ok((document, fault))
}

/// Keeps each line that makes sense after those kept before it. The keys under a bad heading go with it.
fn mended(text: &str) -> DocumentMut {
    let mut kept = String::new();
    let mut is_under_bad_heading = false;
    for (index, line) in text.lines().flat_map(|line| line.split('\r')).enumerate() {
        let fits = index < MOST_LINES_MENDED && format!("{kept}{line}\n").parse::<DocumentMut>().is_ok();
        if line.trim_start().starts_with('[') {
            is_under_bad_heading = !fits;
        }
        if fits && !is_under_bad_heading {
            kept += line;
        } else {
            kept += "# ";
            kept.extend(line.chars().filter(|letter| !letter.is_control()));
        }
        kept.push('\n');
    }
    kept.parse().unwrap_or_default()
}

/// Returns the keys whose values do not fit. Unknown keys fit.
fn comment_out_bad_values(document: &mut DocumentMut) -> Vec<Excerpt> {
    let mut refused = Vec::new();
    for (key, value) in flatten(toml_edit::de::from_document(document.clone()).unwrap_or_default()) {
        let alone = key.iter().rev().fold(value.clone(), |inner, name| serde_json::json!({ name: inner }));
        let fits = Settings::deserialize(&alone).is_ok()
            && PassingState::deserialize(&alone).is_ok()
            && ScorePad::deserialize(&alone).is_ok();
        if !fits {
            let name = key.join(".").replace(char::is_control, "");
            let (above, beside) = remove(document.as_table_mut(), &key).unwrap_or_default();
            append(document, &format!("{above}# {name} = {value}{beside}\n"));
            refused.push(Excerpt::of(&name));
        }
    }
    refused
}

fn flatten(value: Value) -> BTreeMap<SettingPath, Value> {
    match value {
        Value::Null => BTreeMap::new(),
        Value::Object(table) => {
            let mut flat = BTreeMap::new();
            for (name, inner) in table {
                for (mut key, value) in flatten(inner) {
                    key.insert(0, name.clone());
                    flat.insert(key, value);
                }
            }
            flat
        }
        value => BTreeMap::from([(SettingPath::new(), value)]),
    }
}

fn set(table: &mut dyn TableLike, key: &[String], value: &Value) {
    let Some((name, rest)) = key.split_first() else { return };
    if !rest.is_empty() {
        let mut heading = Table::new();
        heading.set_implicit(true);
        if let Some(inner) = table.entry(name).or_insert(heading.into()).as_table_like_mut() {
            set(inner, rest, value);
        }
        return;
    }
    match (value.serialize(ValueSerializer::new()), table.get_mut(name)) {
        (Ok(mut new), Some(Item::Value(old))) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (Ok(new), _) => {
            table.insert(name, new.into());
        }
        (Err(_), _) => {}
    }
}

/// Returns the comments above the key and beside it.
fn remove(table: &mut dyn TableLike, key: &[String]) -> Option<(String, String)> {
    let (name, rest) = key.split_first()?;
    if !rest.is_empty() {
        return remove(table.get_mut(name)?.as_table_like_mut()?, rest);
    }
    let text = |raw: Option<&RawString>| raw.and_then(RawString::as_str).unwrap_or_default().to_owned();
    let above = text(table.key(name)?.leaf_decor().prefix());
    let beside = text(table.remove(name)?.as_value()?.decor().suffix());
    Some((above, beside))
}

fn append(document: &mut DocumentMut, comments: &str) {
    document.set_trailing(format!("{}{comments}", document.trailing().as_str().unwrap_or_default()));
}
