//! The notices of all that is built into the binary. `CARDROOM_REGENERATE=1 cargo test licences` gathers them afresh.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use itertools::Itertools;
use serde_json::Value;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/LICENSES-THIRD-PARTY.txt");
const TARGETS: [&str; 3] = ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"];
/// Each with the crate that brings it, and its notice there.
const FONTS: [(&str, &str, &str); 3] = [
    ("The Noto Emoji font", "epaint_default_fonts", "fonts/OFL.txt"),
    ("The Noto Sans fonts", "notosans", "fonts/LICENSE_OFL.txt"),
    ("The DejaVu fonts", "dejavu", "assets/dejavu-fonts-ttf-2.37/LICENSE"),
];
const PREAMBLE: &str = "Cardroom is under the MIT or the Apache 2.0 licence, as you choose. It is built with the fonts and \
libraries below. Where one offers a choice of licences, its MIT notice is given. A library that ships no notice of its \
own is listed with its licence and authors, and the usual text of that licence applies. The title of a window on \
Wayland may be set in Cantarell, by the Cantarell authors, which comes with sctk-adwaita under the SIL Open Font \
License 1.1, as given below for Noto Sans.";

fn cargo(arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO")).args(arguments).current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// As `name version`.
fn built_in_crates(more_arguments: &[&str]) -> BTreeSet<String> {
    let tree =
        cargo(&[&["tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none"], more_arguments].concat());
    let crates = tree.lines().filter(|line| !line.is_empty() && !line.starts_with("cardroom "));
    crates.map(|line| line.split(' ').take(2).join(" ").replace(" v", " ")).collect()
}

fn notice_files(folder: &Path, licence: &str) -> Vec<PathBuf> {
    let name = |path: &PathBuf| path.file_name().unwrap().to_string_lossy().to_lowercase();
    let is_notice =
        |path: &PathBuf| ["licen", "copying", "copyright", "notice"].iter().any(|start| name(path).starts_with(start));
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let mut files: Vec<PathBuf> = files.filter(is_notice).sorted().collect();
    if !licence.contains("AND") && files.iter().any(|path| name(path).contains("mit")) {
        files.retain(|path| name(path).contains("mit") || name(path).starts_with("notice"));
    } else if licence.starts_with("Apache-2.0 OR") {
        files.retain(|path| !name(path).contains("gpl"));
    }
    files
}

/// With each paragraph filled to a width that the Help page shows whole.
fn filled(text: &str) -> String {
    let mut lines = vec![String::new()];
    for given in text.lines().map(|line| if line.trim_matches(['-', '=', ' ']).is_empty() { "" } else { line }) {
        if given.trim().is_empty() && !lines[lines.len() - 1].is_empty() {
            lines.extend([String::new(), String::new()]);
        }
        for word in given.split_whitespace() {
            let word: String = word.chars().filter(|letter| !letter.is_control()).take(80).collect();
            match lines.last_mut().unwrap() {
                line if line.is_empty() => *line = word,
                line if line.len() + word.len() < 80 => write!(line, " {word}").unwrap(),
                _ => lines.push(word),
            }
        }
    }
    lines.join("\n").trim().to_owned()
}

fn gathered() -> String {
    let crates: BTreeSet<String> = TARGETS.iter().flat_map(|target| built_in_crates(&["--target", target])).collect();
    let metadata: Value = serde_json::from_str(&cargo(&["metadata", "--locked", "--format-version=1"])).unwrap();
    let read = |path: &PathBuf| filled(&String::from_utf8_lossy(&fs::read(path).unwrap()));
    let (mut fonts, mut users) = (Vec::new(), BTreeMap::<String, Vec<String>>::new());
    for package in metadata["packages"].as_array().unwrap() {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let name = format!("{} {}", field("name"), field("version"));
        if !crates.contains(&name) {
            continue;
        }
        let folder = Path::new(field("manifest_path")).parent().unwrap();
        for (title, _, file) in FONTS.iter().filter(|font| font.1 == field("name")) {
            fonts.push((vec![(*title).to_owned()], read(&folder.join(file))));
        }
        let mut notice = notice_files(folder, field("license")).iter().map(read).join("\n\n");
        if notice.is_empty() {
            let authors =
                package["authors"].as_array().unwrap().iter().filter_map(|author| author.as_str()?.split(" <").next());
            let authors = Some(authors.format(", ").to_string()).filter(|names| !names.is_empty());
            notice = filled(&format!("{}. By {}.", field("license"), authors.as_deref().unwrap_or("its authors")));
        }
        users.entry(notice).or_default().push(name);
    }
    let libraries = users.into_iter().map(|(notice, names)| (names, notice)).sorted();
    let rule = "-".repeat(60);
    let parts =
        fonts.into_iter().chain(libraries).map(|(names, notice)| format!("{rule}\n{}\n\n{notice}\n", names.join("\n")));
    format!("{}\n\n{}", filled(PREAMBLE), parts.format("\n"))
}

#[test]
fn every_crate_and_font_in_the_binary_has_its_notice() {
    if std::env::var_os("CARDROOM_REGENERATE").is_some() {
        fs::write(FILE, gathered()).unwrap();
    }
    let text = fs::read_to_string(FILE).unwrap();
    let listed: BTreeSet<&str> = text.lines().collect();
    for name in built_in_crates(&["--offline"]).iter().map(String::as_str).chain(FONTS.map(|font| font.0)) {
        assert!(listed.contains(name), "{name} is missing");
    }
}
