//! The version of the protocol, and the WebSocket that carries it.

use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use crate::engine::net::limits;

pub const PROTOCOL: u64 = 1;

pub fn socket_config() -> WebSocketConfig {
    // The usual buffers would take a server more memory than all its games.
    let small = WebSocketConfig::default().read_buffer_size(2048).write_buffer_size(0);
    small.max_message_size(Some(limits::MESSAGE_BYTES)).max_frame_size(Some(limits::MESSAGE_BYTES))
}
