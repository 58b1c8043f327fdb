//! The window's end of the helper process: asks it for cards, and stops it when it takes too long.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    path::Path,
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use super::{
    ArtFault, Picture, sheet,
    sheet_helper::{SHEET_HELPER, SheetRequest},
};
use crate::cards;

/// The most that a sheet may fall behind. Each card earns some of it back, so a sheet that is slow at
/// every card runs out too.
const ALLOWANCE: Duration = Duration::from_secs(8);
const EARNED_BY_A_CARD: Duration = Duration::from_millis(400);
const EARNED_BY_A_PIXEL: Duration = Duration::from_micros(2);
const CHECK_EVERY: Duration = Duration::from_millis(40);

enum SheetReply {
    Opened(Result<f32, ArtFault>),
    Card(Option<Vec<u8>>),
}

pub(super) enum Stop {
    Fault(ArtFault),
    /// The caller lost interest.
    Unwanted,
}

/// Dropping it ends the process.
pub(super) struct SheetProcess {
    child: Child,
    requests: mpsc::Sender<SheetRequest>,
    replies: mpsc::Receiver<SheetReply>,
    allowance: Duration,
}

impl SheetProcess {
    /// With a card's height over its width.
    pub(super) fn open(program: &Path, sheet: &Path, is_wanted: impl FnMut() -> bool) -> Result<(Self, f32), Stop> {
        let mut command = Command::new(program);
        command.arg(SHEET_HELPER).arg(sheet).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().map_err(|error| Stop::Fault(error.into()))?;
        let (requests, queue) = mpsc::channel();
        let (sender, replies) = mpsc::channel();
        if let (Some(input), Some(output)) = (child.stdin.take(), child.stdout.take()) {
            thread::spawn(move || talk(input, output, &queue, &sender));
        }
        let mut process = Self { child, requests, replies, allowance: ALLOWANCE };
        match process.wait(is_wanted)? {
            SheetReply::Opened(opened) => Ok((process, opened.map_err(Stop::Fault)?)),
            SheetReply::Card(_) => Err(Stop::Fault(ArtFault::CannotBeDrawn)),
        }
    }

    /// Premultiplied RGBA, or `None` if the sheet lacks this card.
    pub(super) fn draw(
        &mut self,
        picture: Picture,
        pixels: [u32; 2],
        is_wanted: impl FnMut() -> bool,
    ) -> Result<Option<Vec<u8>>, Stop> {
        self.allowance = ALLOWANCE.min(self.allowance + EARNED_BY_A_CARD + EARNED_BY_A_PIXEL * pixels[0] * pixels[1]);
        self.requests.send(SheetRequest { ids: sheet::ids(picture), pixels }).ok();
        match self.wait(is_wanted)? {
            SheetReply::Card(card) => Ok(card),
            SheetReply::Opened(_) => Err(Stop::Fault(ArtFault::CannotBeDrawn)),
        }
    }

    fn wait(&mut self, mut is_wanted: impl FnMut() -> bool) -> Result<SheetReply, Stop> {
        loop {
            let started = Instant::now();
            let reply = self.replies.recv_timeout(CHECK_EVERY);
            // A machine that slept meanwhile is not the sheet's fault.
            self.allowance = self.allowance.saturating_sub(started.elapsed().min(2 * CHECK_EVERY));
            match reply {
                Ok(reply) => return Ok(reply),
                Err(RecvTimeoutError::Disconnected) => return Err(Stop::Fault(ArtFault::CannotBeDrawn)),
                Err(RecvTimeoutError::Timeout) if self.allowance.is_zero() => {
                    return Err(Stop::Fault(ArtFault::TooSlow));
                }
                Err(RecvTimeoutError::Timeout) if !is_wanted() => return Err(Stop::Unwanted),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }
}

impl Drop for SheetProcess {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn talk(
    mut input: ChildStdin,
    output: ChildStdout,
    requests: &mpsc::Receiver<SheetRequest>,
    replies: &mpsc::Sender<SheetReply>,
) -> io::Result<()> {
    let (mut output, mut line) = (BufReader::new(output), String::new());
    output.read_line(&mut line)?;
    replies.send(SheetReply::Opened(serde_json::from_str(&line)?)).ok();
    for request in requests {
        writeln!(input, "{}", serde_json::to_string(&request)?)?;
        let mut has_card = [0];
        output.read_exact(&mut has_card)?;
        let mut card = (has_card[0] == 1).then(|| vec![0; 4 * request.pixels[0] as usize * request.pixels[1] as usize]);
        if let Some(pixels) = &mut card {
            output.read_exact(pixels)?;
        }
        replies.send(SheetReply::Card(card)).ok();
    }
    Ok(())
}

/// Draws every card of a sheet once, small.
pub fn try_sheet(program: &Path, sheet: &Path) -> Result<(), ArtFault> {
    let fault = |stop| match stop {
        Stop::Fault(fault) => fault,
        Stop::Unwanted => ArtFault::CannotBeDrawn,
    };
    let (mut process, _) = SheetProcess::open(program, sheet, || true).map_err(fault)?;
    for picture in [Picture::Back].into_iter().chain(cards::standard_deck().into_iter().map(Picture::Face)) {
        process.draw(picture, [40, 56], || true).map_err(fault)?;
    }
    Ok(())
}
