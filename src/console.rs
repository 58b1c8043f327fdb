//! `cardroom.com`, which runs `cardroom.exe` for a Windows shell.
//!
//! A program is either for the console or for the desktop, and a shell waits only for the first kind. It also prefers
//! `.com` to `.exe`, so `cardroom solve` comes here, and a double-click opens no console.

use std::{
    env,
    error::Error,
    process::{self, Command},
};

fn main() {
    let status = run().unwrap_or_else(|fault| {
        eprintln!("cardroom: cardroom.exe, which belongs beside this program, cannot be started: {fault}");
        1
    });
    process::exit(status);
}

fn run() -> Result<i32, Box<dyn Error>> {
    #[cfg(windows)]
    let _job = share_fate()?;
    let program = env::current_exe()?.with_file_name("cardroom.exe");
    let status = Command::new(program).args(env::args_os().skip(1)).status()?;
    Ok(status.code().unwrap_or(1))
}

/// However this process ends, all that it has started ends too. After Ctrl+C a server has a moment to tell its guests.
#[cfg(windows)]
#[expect(unsafe_code, reason = "there is no safe way to hear of Ctrl+C")]
fn share_fate() -> Result<std::mem::ManuallyDrop<win32job::Job>, win32job::JobError> {
    extern "system" fn wait_a_moment(_: u32) -> i32 {
        std::thread::sleep(std::time::Duration::from_secs(2));
        0
    }
    let job = win32job::Job::create_with_limit_info(win32job::ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    job.assign_current_process()?;
    // SAFETY: the handler is a function of the right type, which lasts as long as the process.
    unsafe { windows_sys::Win32::System::Console::SetConsoleCtrlHandler(Some(wait_a_moment), 1) };
    // Closing the job would end this process before it has given its status.
    Ok(std::mem::ManuallyDrop::new(job))
}
