//! A link or a file that is opened on the desktop goes to the window that is running, if there is one.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    path::PathBuf,
    thread,
};

use interprocess::local_socket::{ListenerOptions, Name, Stream, prelude::*};
use serde::{Deserialize, Serialize};

use crate::store::Home;

const LONGEST: u64 = 64 << 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Handover {
    /// Whole or not.
    Link(String),
    File(PathBuf),
}

/// A socket in the player's own folder, where nobody else may write.
#[cfg(unix)]
fn name(home: &Home) -> io::Result<Name<'static>> {
    home.folder().join("locks/window.socket").to_fs_name::<interprocess::local_socket::GenericFilePath>()
}

/// A pipe, to which only its maker's account may write.
#[cfg(windows)]
fn name(home: &Home) -> io::Result<Name<'static>> {
    let folder = std::path::absolute(home.folder())?.to_string_lossy().to_lowercase();
    let digest = ring::digest::digest(&ring::digest::SHA256, folder.as_bytes());
    format!("cardroom-{}", hex::encode(digest)).to_ns_name::<interprocess::local_socket::GenericNamespaced>()
}

impl Handover {
    /// It fails if no window takes it.
    pub fn send(&self, home: &Home) -> io::Result<()> {
        let mut stream = Stream::connect(name(home)?)?;
        stream.write_all(format!("{}\n", serde_json::to_string(self)?).as_bytes())?;
        stream.read_exact(&mut [0])
    }
}

/// Of several windows the oldest listens, and the next takes over when that one closes.
pub fn listen(home: Home, deliver: impl Fn(Handover) + Send + 'static) {
    thread::spawn(move || {
        home.alone("window", || {
            let listener = ListenerOptions::new().name(name(&home)?).try_overwrite(true).create_sync()?;
            for stream in listener.incoming() {
                if let Ok(handover) = stream.and_then(receive) {
                    deliver(handover);
                }
            }
            Ok(())
        })
    });
}

fn receive(mut stream: Stream) -> io::Result<Handover> {
    let mut line = String::new();
    BufReader::new((&mut stream).take(LONGEST)).read_line(&mut line)?;
    let handover = serde_json::from_str(&line)?;
    stream.write_all(b"\n")?;
    Ok(handover)
}

#[cfg(test)]
mod tests {
    use std::{sync::mpsc, time::Duration};

    use super::*;

    #[test]
    fn a_link_goes_to_the_window_of_its_own_home_and_to_no_other() -> io::Result<()> {
        let (folder, other) = (tempfile::tempdir()?, tempfile::tempdir()?);
        let (home, link) = (Home::at(folder.path()), Handover::Link("cardroom://cut\nshort".into()));
        // As a window that was killed leaves it.
        home.alone("window.socket", || Ok(()))?;
        assert!(link.send(&home).is_err());
        let (sender, handovers) = mpsc::channel();
        listen(home.clone(), move |handover| sender.send(handover).unwrap_or_default());
        let is_sent = (0..10_000).any(|_| {
            thread::sleep(Duration::from_millis(2));
            link.send(&home).is_ok()
        });
        assert!(is_sent && link.send(&Home::at(other.path())).is_err());
        assert_eq!(handovers.recv(), Ok(link));
        Ok(())
    }
}
