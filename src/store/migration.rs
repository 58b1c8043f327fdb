//! Brings what earlier releases stored up to date, as it is read. No other code knows their forms.

use std::{fs, io, net::Ipv4Addr, path::Path};

use serde_json::Value;
use toml_edit::DocumentMut;

use super::{Home, disk, game_file};

/// The settings once held a server's invitation. It leaves them, and the copies that were kept of them, as soon as it
/// is safe in its own file.
pub fn settings(home: &Home) -> io::Result<()> {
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
pub fn seat(seat: &mut Value) {
    let Some(venue) = seat.get_mut("venue").and_then(Value::as_object_mut) else { return };
    let address = venue.get("address").and_then(|address| address["host"].as_str()?.parse::<Ipv4Addr>().ok());
    let is_of_vpn = |address: Ipv4Addr| matches!(address.octets(), [100, 64..128, ..]);
    let is_own = address.is_some_and(|address| address.is_private() || is_of_vpn(address));
    venue.entry("follows_machine").or_insert(is_own.into());
}
