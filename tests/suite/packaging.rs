//! The man page and completions are made from the command line's definition.
//! `CARDROOM_REGENERATE=1 cargo test packaging` writes them afresh.

use std::{fs, path::Path};

use cardroom::internal::Arguments;
use clap::CommandFactory;
use clap_complete::Shell;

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
