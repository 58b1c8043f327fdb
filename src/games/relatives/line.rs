//! A player's own patience, and the line in which it is sent to a friend.

use std::{fmt, str::FromStr};

use itertools::Itertools;

use super::{OwnRules, PARTS};
use crate::engine::{
    described,
    games::{Options, kit::OptionFault},
    patience::declared::RuleSet,
};

const OPENING: &str = "Cardroom patience";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnPatience {
    /// It may be empty.
    pub name: String,
    pub rules: RuleSet,
}

described! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum BadPatienceLine {
        Absent => "fault-line-absent",
        CutShort { key: &'static str } => "fault-line-cut",
        Options { reason: OptionFault } => "reason",
    }
}

impl OwnPatience {
    pub fn options(&self) -> Options {
        Options::patience(OwnRules(self.rules))
    }
}

impl fmt::Display for OwnPatience {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{OPENING} \"{}\" {}", self.name, self.options())
    }
}

impl FromStr for OwnPatience {
    type Err = BadPatienceLine;

    /// Finds the line in a message, however that has wrapped and quoted it.
    fn from_str(text: &str) -> Result<Self, BadPatienceLine> {
        let text = text.lines().flat_map(|line| line.trim_start_matches(['>', ' ']).split_whitespace()).join(" ");
        let (_, rest) = text.split_once(OPENING).ok_or(BadPatienceLine::Absent)?;
        let closes_the_name = |at: &usize| rest[..*at].strip_suffix(' ').is_some_and(|name| name.ends_with(is_quote));
        let first_key = format!("{}=", PARTS[0].key);
        let starts = || rest.match_indices(&first_key).map(|(at, _)| at);
        let start = starts().find(closes_the_name).or_else(|| starts().next()).ok_or(BadPatienceLine::Absent)?;
        let name = rest[..start].trim();
        let name = name.strip_prefix(is_quote).and_then(|name| name.strip_suffix(is_quote)).unwrap_or(name);

        // A mail may break a word after its hyphen, and a sentence may end with the line.
        let rest = rest[start..].replace("- ", "-");
        let words = rest.split(' ').take_while(|word| word.contains('=')).take(PARTS.len());
        let settings: Vec<&str> =
            words.map(|word| word.trim_end_matches(|last: char| !last.is_alphanumeric())).collect();
        let is_given = |key: &str| settings.iter().any(|setting| setting.split('=').next() == Some(key));
        if let Some(part) = PARTS.iter().find(|part| !is_given(part.key)) {
            return Err(BadPatienceLine::CutShort { key: part.key });
        }
        let options = Options::patience(OwnRules(RuleSet::PLAIN)).with(&settings.join(" "));
        let rules = options.map_err(|reason| BadPatienceLine::Options { reason })?.rule_set();
        Ok(Self { name: name.trim().to_owned(), rules: rules.ok_or(BadPatienceLine::Absent)? })
    }
}

fn is_quote(mark: char) -> bool {
    "\"“”„«»".contains(mark)
}
