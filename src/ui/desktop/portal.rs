//! Linux, where the desktop portal has the file dialog and the theme. Without a portal, zenity asks for the file.

use std::{
    ffi::OsString,
    io::Read,
    os::unix::ffi::OsStringExt,
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::mpsc,
    thread,
};

use ashpd::{
    WindowIdentifier,
    desktop::{
        ResponseError,
        file_chooser::{FileFilter, SelectedFiles},
        settings::{ColorScheme, Settings},
    },
    zbus::Connection,
};
use futures_lite::{StreamExt, future::block_on};
use itertools::Itertools;
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawWindowHandle};

use super::{FileAnswer, FileRequest, Parent};
use crate::background::{Task, Wake};

/// Dropping it closes the dialog.
pub struct FileDialog {
    request: FileRequest,
    parent: Parent,
    wake: Wake,
    asking: Task<FileAnswer>,
    /// The portal closes the dialogs of a caller that leaves the bus.
    bus: mpsc::Receiver<Connection>,
    zenity: Option<Child>,
}

impl FileDialog {
    pub fn open(request: FileRequest, parent: &Parent, wake: &Wake) -> Self {
        let (connected, bus) = mpsc::channel();
        let (asked, window) = (request.clone(), Parent::clone(parent));
        let asking = Task::spawn(wake, move |_| match block_on(ask_portal(&asked, &window, &connected)) {
            Ok(Some(path)) => FileAnswer::Chosen(path),
            Ok(None) | Err(ashpd::Error::Response(ResponseError::Cancelled | ResponseError::Other)) => {
                FileAnswer::Cancelled
            }
            Err(_) => FileAnswer::Unavailable,
        });
        Self { request, parent: Parent::clone(parent), wake: Wake::clone(wake), asking, bus, zenity: None }
    }

    pub fn answer(&mut self) -> Option<FileAnswer> {
        let answer = self.asking.take()?.unwrap_or(FileAnswer::Unavailable);
        if answer == FileAnswer::Unavailable && self.zenity.is_none() {
            let is_asking = self.ask_zenity().is_some();
            if is_asking {
                return None;
            }
        }
        Some(answer)
    }

    fn ask_zenity(&mut self) -> Option<()> {
        let patterns = self.request.extensions.iter().map(|extension| format!("*.{extension}")).join(" ");
        let mut command = Command::new("zenity");
        command.args(["--file-selection", "--modal", "--title", &self.request.title, "--file-filter", &patterns]);
        match &self.request.name_to_save {
            Some(name) => command.args(["--save", "--confirm-overwrite", "--filename", name]),
            None => command.arg(format!("--file-filter={} | *", self.request.all_files)),
        };
        if let RawWindowHandle::Xlib(handle) = self.parent.window_handle().ok()?.as_raw() {
            command.arg(format!("--attach={}", handle.window));
        }
        let child = command
            .current_dir(&self.request.folder)
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .ok()?;
        let mut output = self.zenity.insert(child).stdout.take()?;
        self.asking = Task::spawn(&self.wake, move |_| {
            let mut line = Vec::new();
            output.read_to_end(&mut line).ok();
            line.pop_if(|last| *last == b'\n');
            if line.is_empty() { FileAnswer::Cancelled } else { FileAnswer::Chosen(OsString::from_vec(line).into()) }
        });
        Some(())
    }
}

impl Drop for FileDialog {
    fn drop(&mut self) {
        if let Ok(bus) = self.bus.try_recv() {
            block_on(bus.close()).ok();
        }
        if let Some(zenity) = &mut self.zenity {
            zenity.kill().ok();
            zenity.wait().ok();
        }
    }
}

async fn ask_portal(
    request: &FileRequest,
    parent: &Parent,
    connected: &mpsc::Sender<Connection>,
) -> ashpd::Result<Option<PathBuf>> {
    let bus = Connection::session().await?;
    if connected.send(bus.clone()).is_err() {
        return Ok(None);
    }
    let (Ok(window), Ok(display)) = (parent.window_handle(), parent.display_handle()) else {
        return Ok(None);
    };
    let identifier = WindowIdentifier::from_raw_handle(&window.as_raw(), Some(&display.as_raw())).await;
    let mut filter = FileFilter::new(&request.extensions.join(", "));
    for extension in request.extensions {
        filter = filter.glob(&format!("*.{extension}"));
    }
    let title = request.title.as_str();
    let sent = if let Some(name) = &request.name_to_save {
        let dialog = SelectedFiles::save_file().connection(Some(bus)).identifier(identifier).modal(true);
        dialog.title(title).filter(filter).current_name(name.as_str()).current_folder(&request.folder)?.send().await?
    } else {
        let dialog = SelectedFiles::open_file().connection(Some(bus)).identifier(identifier).modal(true);
        dialog.title(title).filter(filter).filter(FileFilter::new(&request.all_files).glob("*")).send().await?
    };
    let files = sent.response()?;
    let encoded = files.uris().first().and_then(|uri| uri.as_str().strip_prefix("file://"));
    Ok(encoded.map(|path| OsString::from_vec(percent_encoding::percent_decode_str(path).collect()).into()))
}

/// Keeps the "System" theme as the desktop has it, for as long as the program runs.
pub fn follow_theme(ctx: &egui::Context) {
    let ctx = ctx.clone();
    thread::spawn(move || block_on(watch_theme(&ctx)));
}

async fn watch_theme(ctx: &egui::Context) -> ashpd::Result<()> {
    let apply = |scheme: ColorScheme| {
        let theme = if scheme == ColorScheme::PreferDark { egui::Theme::Dark } else { egui::Theme::Light };
        ctx.options_mut(|options| options.fallback_theme = theme);
        ctx.request_repaint();
    };
    let settings = Settings::new().await?;
    let mut changes = std::pin::pin!(settings.receive_color_scheme_changed().await?);
    apply(settings.color_scheme().await?);
    while let Some(scheme) = changes.next().await {
        apply(scheme);
    }
    Ok(())
}
