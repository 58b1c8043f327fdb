//! The process that draws a stranger's sheet, where a crash, a hang or a hunger for memory harms nothing.
//!
//! It prints the sheet's aspect or its fault as a line of JSON. For each `SheetRequest` on a line of its input it
//! then prints a byte that says whether the sheet has that card, and if so the card's pixels.

use std::{
    io::{self, Write},
    path::Path,
    process::{self, ExitCode},
    sync::mpsc,
    thread,
};

use serde::{Deserialize, Serialize};

use super::sheet::Sheet;

/// The first argument that starts it. The second is the sheet.
pub const SHEET_HELPER: &str = "--draw-sheet";

#[derive(Serialize, Deserialize)]
pub(super) struct SheetRequest {
    pub ids: Vec<String>,
    pub pixels: [u32; 2],
}

pub fn serve_sheet(path: &Path) -> ExitCode {
    #[cfg(unix)]
    limit_memory();
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        for line in io::stdin().lines().map_while(Result::ok) {
            sender.send(line).ok();
        }
        // The window has gone, perhaps while a card is being drawn for ever.
        process::exit(0);
    });
    answer(path, &requests).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn answer(path: &Path, requests: &mpsc::Receiver<String>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let opened = Sheet::open(path);
    writeln!(out, "{}", serde_json::to_string(&opened.as_ref().map(|sheet| sheet.aspect))?)?;
    let Ok(sheet) = opened else { return Ok(()) };
    for line in requests {
        let SheetRequest { ids, pixels: [width, height] } = serde_json::from_str(&line)?;
        let card = sheet.render(&ids, width, height);
        out.write_all(&[u8::from(card.is_some())])?;
        if let Some(card) = card {
            out.write_all(card.data())?;
        }
        out.flush()?;
    }
    Ok(())
}

#[cfg(unix)]
fn limit_memory() {
    use rustix::process::{Resource, Rlimit, setrlimit};

    const MOST_BYTES: u64 = 768 << 20;
    for (resource, most) in [(Resource::Data, MOST_BYTES), (Resource::Core, 0)] {
        setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) }).ok();
    }
}
