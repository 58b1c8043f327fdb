//! What a host allows. `docs/maintainers/protocol.md` states them.

use std::time::Duration;

pub const MESSAGE_BYTES: usize = 64 << 10;
pub const CHAT_LETTERS: usize = 300;
pub const CONNECTIONS: usize = 8000;
/// Anyone can make up more ids, so these have a limit of their own and cannot crowd out the others.
pub const RELAYED_CONNECTIONS: usize = 1000;
/// People who wait at one table to be admitted.
pub const KNOCKS: usize = 4;
/// Each knock is one chance in a hundred million of a code that matches another's.
pub const KNOCKS_A_MINUTE: usize = 20;
/// Lines in a table's journal.
pub const ENTRIES: usize = 300_000;
/// So that a game fits into one message.
pub const MOVES_IN_A_REVIEW: usize = 3000;
/// Messages that a connection has yet to read.
pub const BACKLOG: usize = 1024;

const DAY: Duration = Duration::from_hours(24);

/// The limits that a server's keeper, or a test, may set.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub connections_per_address: usize,
    pub tables: usize,
    /// For a connection to open or join a table.
    pub time_to_sit: Duration,
    /// A connection that answers no ping for this long has stopped reading, or is gone.
    pub silence: Duration,
    pub abandoned_table: Duration,
    /// The same for one at which nothing was ever dealt.
    pub abandoned_lobby: Duration,
    pub countdown: Duration,
    /// After the others have waited so long for someone who is there, a computer may stand in.
    pub idleness: Duration,
    /// What the pauses between computers' moves are multiplied by.
    pub pace: f32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections_per_address: 64,
            tables: 1000,
            time_to_sit: Duration::from_secs(10),
            silence: Duration::from_secs(30),
            abandoned_table: 30 * DAY,
            abandoned_lobby: 2 * DAY,
            countdown: Duration::from_secs(3),
            idleness: Duration::from_mins(1),
            pace: 1.0,
        }
    }
}
