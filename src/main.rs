// Windows must open no console for the game. The commands use that of `cardroom.com`, or of whatever else starts them.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    attach_console();
    cardroom::run()
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "there is no safe way to reach the parent's console")]
fn attach_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointer, and merely fails if the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
