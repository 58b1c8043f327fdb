//! A seat as it is written, counted from 1.

use serde::{Deserialize, Deserializer, Serializer, de::Error};

use crate::engine::games::Seat;

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes the field by reference")]
pub fn serialize<S: Serializer>(seat: &Seat, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u64(seat.number() as u64)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Seat, D::Error> {
    match usize::deserialize(deserializer)? {
        number if (1..=Seat::MOST).contains(&number) => Ok(Seat(number - 1)),
        _ => Err(D::Error::custom("no such seat")),
    }
}
