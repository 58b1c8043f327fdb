//! The man page and completions are made from the command line's definition, and the icons from their drawing.
//! `CARDROOM_REGENERATE=1 cargo test packaging` writes them afresh.

use std::{fs, path::Path};

use cardroom::internal::Arguments;
use clap::CommandFactory;
use clap_complete::Shell;
use image::{
    ExtendedColorType,
    codecs::ico::{IcoEncoder, IcoFrame},
};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg,
};

fn man_page() -> Vec<u8> {
    let mut command = Arguments::command().disable_help_subcommand(true);
    command.build();
    let (mut page, man) = (Vec::new(), clap_mangen::Man::new(command.clone()).section("6"));
    [clap_mangen::Man::render_title, clap_mangen::Man::render_name_section, clap_mangen::Man::render_synopsis_section]
        .into_iter()
        .chain([clap_mangen::Man::render_description_section, clap_mangen::Man::render_options_section])
        .for_each(|section| section(&man, &mut page).unwrap());
    // One page says it all, in place of a page for each command.
    for command in command.get_subcommands_mut() {
        let help = command.render_help().to_string().replace('-', "\\-");
        page.extend(format!(".SH {}\n.nf\n{help}.fi\n", command.get_name().to_uppercase()).bytes());
    }
    page
}

fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "cardroom", &mut script);
    script
}

#[test]
fn the_man_page_and_completions_are_up_to_date() {
    let files = [
        ("cardroom.6", man_page()),
        ("cardroom.bash", completions(Shell::Bash)),
        ("_cardroom", completions(Shell::Zsh)),
        ("cardroom.fish", completions(Shell::Fish)),
    ];
    for (name, contents) in files {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("packaging").join(name);
        if std::env::var_os("CARDROOM_REGENERATE").is_some() {
            fs::write(&path, &contents).unwrap();
        }
        assert!(fs::read(&path).unwrap() == contents, "{name} is out of date");
    }
}

fn in_repository(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn icon(side: u32) -> Pixmap {
    let tree =
        usvg::Tree::from_data(&fs::read(in_repository("assets/icon.svg")).unwrap(), &usvg::Options::default()).unwrap();
    let (mut pixmap, scale) = (Pixmap::new(side, side).unwrap(), side as f32 / tree.size().width());
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap
}

fn straight(pixmap: &Pixmap) -> Vec<u8> {
    let colours = pixmap.pixels().iter().map(resvg::tiny_skia::PremultipliedColorU8::demultiply);
    colours.flat_map(|colour| [colour.red(), colour.green(), colour.blue(), colour.alpha()]).collect()
}

fn windows_icon() -> Vec<u8> {
    let frame = |side| IcoFrame::as_png(&straight(&icon(side)), side, side, ExtendedColorType::Rgba8).unwrap();
    let mut file = Vec::new();
    IcoEncoder::new(&mut file).encode_images(&[16, 24, 32, 48, 64, 256].map(frame)).unwrap();
    file
}

/// The file and each picture in it are a name, a length and the contents. The largest picture comes last.
fn macos_icon() -> Vec<u8> {
    let chunk = |name: &str, contents: Vec<u8>| {
        [name.as_bytes(), &(contents.len() as u32 + 8).to_be_bytes(), &contents].concat()
    };
    let sizes = [("ic11", 32), ("ic12", 64), ("ic07", 128), ("ic08", 256), ("ic09", 512)];
    chunk("icns", sizes.map(|(name, side)| chunk(name, icon(side).encode_png().unwrap())).concat())
}

#[test]
fn the_icons_of_windows_and_macos_show_the_drawing() {
    let (ico, icns) = (in_repository("packaging/icons/cardroom.ico"), in_repository("packaging/icons/cardroom.icns"));
    if std::env::var_os("CARDROOM_REGENERATE").is_some() {
        fs::write(&ico, windows_icon()).unwrap();
        fs::write(&icns, macos_icon()).unwrap();
    }
    let icns = fs::read(icns).unwrap();
    let last_picture = icns.windows(4).rposition(|name| name == b"ic09").unwrap() + 8;
    for stored in [image::open(ico).unwrap(), image::load_from_memory(&icns[last_picture..]).unwrap()] {
        let drawn = straight(&icon(stored.width()));
        let unlike = stored.to_rgba8().iter().zip(&drawn).filter(|(one, other)| one.abs_diff(**other) > 8).count();
        assert!(unlike < drawn.len() / 200, "{unlike} values differ");
    }
}

#[test]
fn every_package_has_the_programs_version() {
    let version = env!("CARGO_PKG_VERSION");
    let places = [
        ("CHANGELOG.md", "\n## "),
        ("packaging/changelog", "cardroom ("),
        ("packaging/org.cardroom.Cardroom.metainfo.xml", "<release version=\""),
    ];
    for (file, before) in places {
        let text = fs::read_to_string(in_repository(file)).unwrap();
        assert!(text.split_once(before).unwrap().1.starts_with(version), "{file}");
    }
}
