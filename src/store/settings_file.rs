//! Reads and writes the settings one key at a time, so that a bad or unknown key spoils no other
//! and two windows do not undo each other's changes.

use std::{collections::BTreeMap, fs::File, io};

use toml::{Table, Value};

use super::{
    Settings, game_file,
    home::{self, Home},
};
use crate::text;

const FORMAT: i64 = 1;

/// Each value under its path of keys.
type Flat = BTreeMap<Vec<String>, Value>;

/// The keys that changed; `None` removes one.
pub(crate) type Changes = BTreeMap<Vec<String>, Option<Value>>;

/// The settings, and what was wrong with their file.
pub fn read_settings(home: &Home) -> (Settings, Option<String>) {
    let (flat, mut fault) = read_flat(home).unwrap_or_else(|error| (Flat::new(), Some(error.to_string())));
    let (accepted, refused) = usable(flat);
    if !refused.is_empty() {
        fault.get_or_insert(format!("the value of {} cannot be used", text::excerpt(&text::list(refused, "and"))));
    }
    (nest(&accepted).try_into().unwrap_or_default(), fault)
}

pub(crate) fn changes(old: &Settings, new: &Settings) -> Changes {
    let [old, new] = [old, new].map(|settings| flatten(Table::try_from(settings).unwrap_or_default()));
    let keys = old.keys().chain(new.keys()).filter(|&key| old.get(key) != new.get(key));
    keys.map(|key| (key.clone(), new.get(key).cloned())).collect()
}

pub(crate) fn apply(home: &Home, changes: &Changes) -> io::Result<()> {
    home.alone("settings", || {
        let (mut flat, _) = usable(read_flat(home)?.0);
        flat.insert(vec!["format".into()], FORMAT.into());
        for (key, value) in changes {
            match value {
                Some(value) => flat.insert(key.clone(), value.clone()),
                None => flat.remove(key),
            };
        }
        home::write_whole(&home.settings(), nest(&flat).to_string().as_bytes())
    })
}

/// Parts the keys whose values fit, unknown keys among them, from the names of those that do not.
fn usable(flat: Flat) -> (Flat, Vec<String>) {
    let fits = |(key, value): &(Vec<String>, Value)| {
        nest(&Flat::from([(key.clone(), value.clone())])).try_into::<Settings>().is_ok()
    };
    let (accepted, refused): (Flat, Flat) = flat.into_iter().partition(fits);
    (accepted, refused.into_keys().map(|key| key.join(".")).collect())
}

fn read_flat(home: &Home) -> io::Result<(Flat, Option<String>)> {
    let text = match File::open(home.settings()).and_then(game_file::read_text) {
        Err(error) if home::is_absent(&error) => return Ok((Flat::new(), None)),
        text => text?,
    };
    let Ok(table) = text.parse::<Table>() else { return Ok((readable_lines(&text), Some("it is damaged".into()))) };
    let newer = table.get("format").and_then(Value::as_integer).is_some_and(|format| format > FORMAT);
    Ok((flatten(table), newer.then(|| "it is from a newer Cardroom".into())))
}

fn readable_lines(text: &str) -> Flat {
    let (mut flat, mut heading) = (Flat::new(), "");
    for line in text.lines() {
        if line.starts_with('[') {
            heading = line;
        } else if let Ok(table) = format!("{heading}\n{line}").parse() {
            flat.extend(flatten(table));
        }
    }
    flat
}

fn flatten(table: Table) -> Flat {
    let mut flat = Flat::new();
    for (key, value) in table {
        match value {
            Value::Table(inner) => {
                flat.extend(flatten(inner).into_iter().map(|(path, value)| ([vec![key.clone()], path].concat(), value)))
            }
            value => drop(flat.insert(vec![key], value)),
        }
    }
    flat
}

fn nest(flat: &Flat) -> Table {
    fn insert(table: &mut Table, path: &[String], value: &Value) {
        match path {
            [] => {}
            [key] => drop(table.insert(key.clone(), value.clone())),
            [key, rest @ ..] => {
                if let Value::Table(inner) = table.entry(key).or_insert_with(|| Table::new().into()) {
                    insert(inner, rest, value);
                }
            }
        }
    }
    let mut table = Table::new();
    for (path, value) in flat {
        insert(&mut table, path, value);
    }
    table
}
