//! Tells someone who has no terminal why the window has not opened.

use std::process::ExitCode;

use crate::{
    message::Message,
    tr,
    words::{self, Language},
};

/// The first argument that makes the program show its second in a box.
pub const FAILURE_HELPER: &str = "--show-failure";

pub fn show_failure(fault: &Message) {
    Language::of_system().speak();
    let text = words::sentence(fault);
    if cfg!(target_os = "linux") {
        // The window's attempt has used up this process's one event loop.
        std::env::current_exe()
            .and_then(|program| std::process::Command::new(program).args([FAILURE_HELPER, &text]).status())
            .ok();
    } else {
        serve_failure(&text);
    }
}

pub fn serve_failure(text: &str) -> ExitCode {
    Language::of_system().speak();
    let is_shown = super::desktop::message_box(&tr!("launch-failed"), text, &tr!("button-close")).is_ok();
    if is_shown { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
