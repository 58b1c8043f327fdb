//! What the command line accepts. The comments here are its help.

use std::{net::SocketAddr, path::PathBuf, str::FromStr, time::Duration};

use clap::{
    Args, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use strum::VariantArray;

use crate::engine::{
    cards::DealNumber,
    games::{
        GameKind,
        five_crowns::{HandSize, Level},
    },
    message::Describe,
    net::{DEFAULT_PORT, Relay, limits::Limits},
    tr, words,
};

/// A desktop card room: 24 patience games and Five Crowns.
///
/// Without a command, opens the window. The games are klondike, spider, freecell, pyramid, tripeaks, five-crowns, golf,
/// yukon, forty-thieves, five-crowns-solitaire, frustration, irmingard, shenzhen, pasyans and kabufuda; their relatives
/// canfield, gypsy, simple-simon, spiderette, scorpion, bakers-game, eight-off, seahaven, beleaguered-castle and
/// russian; and custom, whose options are its rules.
/// An invitation or a .cardroom file as the only argument opens the window at it.
/// CARDROOM_HOME replaces the folder for saves and settings.
#[derive(Debug, Parser)]
#[command(name = "cardroom", version)]
#[expect(clippy::doc_markdown, reason = "this text is printed as plain help")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten)]
    pub window: WindowArguments,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Debug, Default, PartialEq, Args)]
pub struct WindowArguments {
    /// Open the window at this game
    #[arg(long, value_parser = parsed::<GameKind>)]
    pub game: Option<GameKind>,
    /// Start this deal, from 1 to 2147483647
    #[arg(long, value_name = "N", value_parser = parsed::<DealNumber>)]
    pub deal: Option<DealNumber>,
    /// Start a game with this option, such as draw=3
    #[arg(short, long = "option", value_name = "KEY=VALUE")]
    pub options: Vec<String>,
    /// Open a game file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "deal", "options"])]
    pub open: Option<PathBuf>,
    /// Join the table of an invitation. Put it in quotes, or the shell cuts it at its &
    #[arg(long, value_name = "INVITATION", num_args = 0..=1, conflicts_with_all = ["game", "deal", "options", "open"])]
    pub join: Option<String>,
}

#[derive(Debug, Args)]
pub struct ServeArguments {
    /// Where to listen; 0.0.0.0 is every address of this machine
    #[arg(long, value_name = "ADDRESS:PORT", default_value_t = SocketAddr::from(([127, 0, 0, 1], DEFAULT_PORT)))]
    pub listen: SocketAddr,
    /// The name that invitations give for this server
    #[arg(long, value_name = "HOST[:PORT]")]
    pub public: Option<String>,
    /// Also be reachable through this iroh relay, with no open port
    #[arg(long, value_name = "URL", value_parser = parsed::<Relay>)]
    pub relay: Option<Relay>,
    /// The most connections from one address
    #[arg(long, value_name = "N", default_value_t = Limits::default().connections_per_address as u32, value_parser = value_parser!(u32).range(1..))]
    pub connections_per_address: u32,
    /// The most tables
    #[arg(long, value_name = "N", default_value_t = Limits::default().tables as u32, value_parser = value_parser!(u32).range(1..))]
    pub tables: u32,
}

#[derive(Debug, Subcommand)]
pub enum CliCommand {
    /// Print deals as a game file
    Deal {
        /// A game, such as klondike
        #[arg(value_parser = parsed::<GameKind>)]
        game: GameKind,
        /// A deal number, or a range such as 1..100 (100 included)
        #[arg(value_name = "N[..M]", value_parser = deal_range)]
        numbers: (DealNumber, DealNumber),
        /// An option of the game, such as draw=3
        #[arg(short, long = "option", value_name = "KEY=VALUE")]
        options: Vec<String>,
    },
    /// Play a game file's moves and print the position
    Show {
        /// A game file, or - for standard input
        file: PathBuf,
        /// Print only what this seat can see (1 in a patience)
        #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
        seat: Option<u8>,
    },
    /// Solve each game of a file from the position after its moves
    Solve {
        /// A game file, or - for standard input
        file: PathBuf,
        /// The most time to spend on a game
        #[arg(long, value_name = "S", default_value = "5", value_parser = seconds)]
        seconds: Duration,
        /// How many games to solve at once
        #[arg(long, value_name = "T", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
        threads: u16,
    },
    /// Give the fair hint for each game of a file: a move, its reason and the chance of a win
    Hint {
        /// A game file, or - for standard input
        file: PathBuf,
    },
    /// Follow fair hints to the end of each game of a file, with no undo
    Autoplay {
        /// A game file, or - for standard input
        file: PathBuf,
        /// How many games to play at once
        #[arg(long, value_name = "T", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
        threads: u16,
    },
    /// Judge the moves of each game of a file, and find the one that lost it
    Review {
        /// A game file, or - for standard input
        file: PathBuf,
    },
    /// Find the lowest Five Crowns penalty of 1 to 14 cards
    Score {
        /// The round, which sets the wild rank [default: the number of cards]
        #[arg(long, value_name = "N", value_parser = parsed::<HandSize>)]
        hand_size: Option<HandSize>,
        /// Cards such as 5H TS QR (R for stars) and W (a Joker)
        #[arg(value_name = "CARD", required = true)]
        cards: Vec<String>,
    },
    /// Play standard Five Crowns games between computers
    Match {
        /// The level of each of 2 to 7 computers
        #[arg(value_name = "LEVEL", required = true, num_args = 2..=7, ignore_case = true, value_parser = level())]
        levels: Vec<Level>,
        /// How many games to play
        #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
        games: u32,
        /// The same seed plays the same games
        #[arg(long, value_name = "S", default_value_t = 1)]
        seed: u64,
    },
    /// Print the statistics
    Stats {
        /// Only this game
        #[arg(value_parser = parsed::<GameKind>)]
        game: Option<GameKind>,
        /// Print every result as CSV instead
        #[arg(long, conflicts_with = "json")]
        csv: bool,
        /// Those of the games played with others, instead of the solo ones
        #[arg(long)]
        together: bool,
    },
    /// Print deals that the solver wins quickly, as a list of Daily Deals for a new game
    DailyList {
        /// A game, such as klondike
        #[arg(value_parser = parsed::<GameKind>)]
        game: GameKind,
        /// How many deals to print
        #[arg(long, value_name = "N", default_value_t = 1461, value_parser = value_parser!(u32).range(1..=100_000))]
        days: u32,
        /// The first deal to try
        #[arg(long, value_name = "N", default_value = "1000001", value_parser = parsed::<DealNumber>)]
        from: DealNumber,
        /// Work out the par of each deal of the list that is built in
        #[arg(long, conflicts_with_all = ["days", "from"])]
        pars: bool,
        /// An option of the game, such as draw=3
        #[arg(short, long = "option", value_name = "KEY=VALUE")]
        options: Vec<String>,
    },
    /// Train the judge behind a game's fair hint by self-play, printing the share won as it goes
    Train {
        /// A game, such as klondike
        #[arg(value_parser = parsed::<GameKind>)]
        game: GameKind,
        /// Where to write the judge
        file: PathBuf,
        /// How many games to play
        #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
        games: u32,
        /// Options to train with, such as "draw=3 passes=3"; several sets take turns
        #[arg(long = "with", value_name = "OPTIONS", default_value = "")]
        option_sets: Vec<String>,
    },
    /// Keep tables for people on other machines, and print the invitation that opens them
    Serve(ServeArguments),
}

// Clap takes a parser's complaint as text.

fn parsed<T: FromStr<Err: Describe>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|fault| words::say(&fault))
}

fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::VARIANTS.iter().map(<&str>::from)).try_map(|word| word.parse::<Level>())
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0 && seconds <= 1e6);
    seconds.map(Duration::from_secs_f64).ok_or_else(|| tr!("cli-bad-seconds"))
}

fn deal_range(text: &str) -> Result<(DealNumber, DealNumber), String> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let (first, last): (DealNumber, DealNumber) = (parsed(first)?, parsed(last)?);
    if first <= last {
        Ok((first, last))
    } else {
        Err(tr!("cli-backward-range", first = first.get(), last = last.get()))
    }
}
