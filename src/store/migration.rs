//! Brings what earlier releases stored up to date, as it is read. No other code knows their forms.

use std::{fs, io, net::Ipv4Addr, path::Path};

use serde_json::Value;
use toml_edit::{Array, DocumentMut, Item, value};

use super::{Home, Record, disk, game_file};
use crate::engine::games::Seat;

/// Where a setting is absent, a player from before it existed keeps the behaviour that they knew. Each is written
/// out, so that a new player is not taken for such a one later.
pub(super) fn complete_settings(document: &mut DocumentMut) {
    let last_game = document.get("last_game").and_then(Item::as_str).map(str::to_owned);
    let pace = match document.get("animation").and_then(Item::as_str) {
        Some("none" | "fast") => "fast",
        Some("slow") => "slow",
        _ => "normal",
    };
    document.entry("one_click").or_insert(value(last_game.is_none()));
    document.entry("computers_pace").or_insert(value(pace));
    if let Some(last_game) = last_game {
        document.entry("recent_games").or_insert(value(Array::from_iter([last_game])));
    }
}

/// A result once had no word on which of its names were given, nor on the day of its Daily Deal, which is
/// taken to be the latest within a month that had its deal.
pub(super) fn complete_result(record: &mut Record) {
    if record.named.len() != record.players.len()
        && let Some(options) = record.typed_options()
    {
        let defaults = (0..options.players().len()).map(|seat| record.default_name(Seat(seat), options.players()));
        record.named =
            record.players.iter().zip(defaults).map(|(name, default)| *name != default.to_string()).collect();
    }
    if record.day.is_none()
        && let Some(series) = record.series()
    {
        let mut earlier = record.local_time().date().series(jiff::Span::new().days(-1)).take(31);
        record.day = earlier.find(|&day| Some(series.deal(day)) == record.deal);
    }
}

/// The settings once held a server's invitation. It leaves them, and the copies that were kept of them, as soon as it
/// is safe in its own file.
pub fn move_server_invitation(home: &Home) -> io::Result<()> {
    let text = game_file::read_stored(&home.settings()).unwrap_or_default();
    let Some(invitation) = text.lines().find_map(server_in) else { return Ok(()) };
    if home.server_invitation().is_empty() {
        home.keep_server_invitation(&invitation)?;
    }
    home.alone("settings", || {
        for entry in fs::read_dir(home.folder())? {
            let entry = entry?;
            if entry.file_name().to_string_lossy().starts_with("settings.kept-") {
                remove_server(&entry.path())?;
            }
        }
        remove_server(&home.settings())
    })
}

fn server_in(line: &str) -> Option<String> {
    let document: DocumentMut = line.trim_start_matches(['#', ' ']).parse().ok()?;
    Some(document.get("server")?.as_str()?.to_owned())
}

/// Line by line, so that a damaged file keeps all else.
fn remove_server(path: &Path) -> io::Result<()> {
    let Ok(text) = game_file::read_stored(path) else { return Ok(()) };
    let rest: String = text.split_inclusive('\n').filter(|line| server_in(line).is_none()).collect();
    if rest == text { Ok(()) } else { disk::write_whole(path, rest.as_bytes()) }
}

/// A seat at one's own table once did not say whether its address was the machine's or a router's. One that is of no
/// use on the internet was the machine's.
pub fn complete_seat(seat: &mut Value) {
    let Some(venue) = seat.get_mut("venue").and_then(Value::as_object_mut) else { return };
    let address = venue.get("address").and_then(|address| address["host"].as_str()?.parse::<Ipv4Addr>().ok());
    let is_of_vpn = |address: Ipv4Addr| matches!(address.octets(), [100, 64..128, ..]);
    let is_own = address.is_some_and(|address| address.is_private() || is_of_vpn(address));
    venue.entry("follows_machine").or_insert(is_own.into());
}
