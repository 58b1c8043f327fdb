//! Everything that is kept: the game file, saves, results, statistics and settings.

mod export;
pub(crate) mod game_file;
mod home;
mod results;
pub(crate) mod settings;
mod settings_file;
mod statistics;
mod writer;

pub use export::csv_text;
pub use home::Home;
pub(crate) use home::{Lock, name_beside, write_whole};
pub use results::{Log, Record};
pub use settings::Settings;
pub use settings_file::read_settings;
pub(crate) use statistics::Summary;
pub use statistics::{Filter, summaries};
pub(crate) use writer::Writer;
