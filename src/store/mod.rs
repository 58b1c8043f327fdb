//! Everything that is kept: the game file, saves, results, the archive, statistics and settings.

mod archive;
mod digest;
mod disk;
mod export;
pub mod game_file;
mod home;
mod ledger;
mod lock;
pub mod migration;
mod news;
mod people;
mod private_folder;
mod record;
mod results;
mod score_pad;
pub mod settings;
mod settings_file;
mod statistics;
mod tidying;
mod writer;

pub use digest::Digest;
pub use disk::{name_beside, write_whole};
pub use export::csv_text;
pub use home::{Home, HostFolders};
pub use lock::Lock;
pub use news::news_of;
pub use people::{Person, people};
pub use private_folder::PrivateFolder;
pub use record::{Manner, Record};
pub use results::Log;
pub use score_pad::ScorePad;
pub use settings::Settings;
pub use settings_file::{SettingsFault, read_score_pad, read_settings};
pub use statistics::{BestScore, Filter, Summary, summaries};
pub use writer::{Trouble, Writer};
