//! Brings what earlier releases stored up to date, as it is read. No other code knows their forms.

use std::net::Ipv4Addr;

use serde_json::Value;

/// A seat at one's own table once did not say whether its address was the machine's or a router's. One that is of no
/// use on the internet was the machine's.
pub fn seat(seat: &mut Value) {
    let Some(venue) = seat.get_mut("venue").and_then(Value::as_object_mut) else { return };
    let address = venue.get("address").and_then(|address| address["host"].as_str()?.parse::<Ipv4Addr>().ok());
    let is_of_vpn = |address: Ipv4Addr| matches!(address.octets(), [100, 64..128, ..]);
    let is_own = address.is_some_and(|address| address.is_private() || is_of_vpn(address));
    venue.entry("follows_machine").or_insert(is_own.into());
}
