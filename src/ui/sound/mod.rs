//! Short, soft sounds, synthesised at first use and played from a thread of their own.

#[cfg(not(target_os = "linux"))]
mod native;
#[cfg(target_os = "linux")]
mod pulse;
mod speaker;
mod synth;

#[cfg(not(target_os = "linux"))]
use native::Output;
#[cfg(target_os = "linux")]
use pulse::Output;
pub(super) use speaker::Speaker;
pub(super) use synth::Sound;
