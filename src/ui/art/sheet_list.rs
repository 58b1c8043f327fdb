//! Finds the SVG sheets on this machine, and names them.

use std::path::{Path, PathBuf};

use crate::{store::game_file, words};

pub fn is_sheet(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("svg") || extension.eq_ignore_ascii_case("svgz"))
}

/// The sheets in the player's own folder, then those of Aisleriot and KPatience.
pub fn find(own_folder: &Path) -> Vec<PathBuf> {
    let system = std::env::var_os("XDG_DATA_DIRS")
        .filter(|dirs| !dirs.is_empty())
        .unwrap_or_else(|| "/usr/local/share:/usr/share".into());
    let personal = directories::BaseDirs::new().map(|dirs| dirs.data_dir().to_owned());
    let data_dirs = personal.into_iter().chain(std::env::split_paths(&system));
    let others = data_dirs.flat_map(|data| [data.join("aisleriot/cards"), data.join("carddecks")]);
    let mut found = Vec::new();
    for entry in [own_folder.to_owned()].into_iter().chain(others).flat_map(|folder| entries(&folder)) {
        let candidates = if entry.is_dir() { entries(&entry) } else { vec![entry] };
        if let Some(sheet) = candidates.into_iter().find(|path| is_sheet(path))
            && !found.contains(&sheet)
        {
            found.push(sheet);
        }
    }
    found
}

/// From KPatience's `index.desktop` beside it, or else from its file's name.
pub fn name(sheet: &Path) -> String {
    let index = game_file::read_stored(&sheet.with_file_name("index.desktop")).unwrap_or_default();
    let given =
        index.lines().filter_map(|line| line.split_once('=')).find(|(key, _)| key.trim().eq_ignore_ascii_case("name"));
    match given {
        Some((_, name)) => name.trim().to_owned(),
        None => words::capitalised(&sheet.file_stem().unwrap_or_default().to_string_lossy().replace(['_', '-'], " ")),
    }
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deck_has_the_name_in_its_index() -> std::io::Result<()> {
        let folder = tempfile::tempdir()?;
        let sheet = folder.path().join("old_town.svgz");
        assert_eq!(name(&sheet), "Old town");
        std::fs::write(folder.path().join("index.desktop"), "[KDE Backdeck]\nName[de]=Altstadt\nName=Paris\n")?;
        assert_eq!(name(&sheet), "Paris");
        Ok(())
    }
}
