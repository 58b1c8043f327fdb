//! The options that change a game's rules, such as Klondike's `draw=3`.

use std::fmt;

use crate::text;

/// One option that a game declares.
#[derive(Debug)]
pub struct OptionSpec {
    pub key: &'static str,
    pub values: Values,
}

#[derive(Debug)]
pub enum Values {
    /// Pairs of a value and its label. The first is the default.
    OneOf(&'static [(&'static str, &'static str)]),
    /// Too many to list: `read` returns a value's one written form, or says what is wrong.
    Open { default: &'static str, read: fn(&str) -> Result<String, String>, describe: fn(&str) -> String },
}

impl OptionSpec {
    fn default_value(&self) -> &'static str {
        match self.values {
            Values::OneOf(choices) => choices[0].0,
            Values::Open { default, .. } => default,
        }
    }

    fn read(&self, value: &str) -> Result<String, String> {
        match self.values {
            Values::Open { read, .. } => read(value),
            Values::OneOf(choices) if choices.iter().any(|choice| choice.0 == value) => Ok(value.to_owned()),
            Values::OneOf(choices) => {
                let known = text::list(choices.iter().map(|choice| choice.0), "or");
                Err(format!("{} is {known}, not “{}”", self.key, text::excerpt(value)))
            }
        }
    }

    fn describe(&self, value: &str) -> String {
        match self.values {
            Values::Open { describe, .. } => describe(value),
            Values::OneOf(choices) => {
                choices.iter().find(|choice| choice.0 == value).map_or(value, |choice| choice.1).to_owned()
            }
        }
    }
}

/// A valid value for each of a game's options.
#[derive(Clone, Debug)]
pub struct Options {
    specs: &'static [OptionSpec],
    values: Vec<String>,
}

impl Options {
    pub fn defaults(specs: &'static [OptionSpec]) -> Self {
        Self { specs, values: specs.iter().map(|spec| spec.default_value().to_owned()).collect() }
    }

    /// The value of an option that the game declares.
    pub fn get(&self, key: &str) -> &str {
        self.pairs().find(|pair| pair.0 == key).map_or("", |pair| pair.1)
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.specs.iter().zip(&self.values).map(|(spec, value)| (spec.key, value.as_str()))
    }

    /// These options, changed by any number of `key=value` settings.
    pub fn with(mut self, settings: &str) -> Result<Self, String> {
        let tight = text::join(settings.split('=').map(str::trim), "=").to_lowercase();
        let mut given: Vec<usize> = Vec::new();
        for setting in crate::notation::words(&tight) {
            let (key, value) = setting
                .split_once('=')
                .ok_or_else(|| format!("an option is written key=value, not “{}”", text::excerpt(setting)))?;
            let index = self.specs.iter().position(|spec| spec.key == key).ok_or_else(|| self.unknown(key))?;
            let value = self.specs[index].read(value)?;
            if given.contains(&index) && value != self.values[index] {
                return Err(format!("{key} is given two different values"));
            }
            given.push(index);
            self.values[index] = value;
        }
        Ok(self)
    }

    /// These options with one of them moved on to its next value, round and round.
    pub fn cycled(mut self, key: &str) -> Self {
        for (spec, value) in self.specs.iter().zip(&mut self.values).filter(|(spec, _)| spec.key == key) {
            if let Values::OneOf(choices) = spec.values {
                let next = choices.iter().position(|choice| choice.0 == value).map_or(0, |index| index + 1);
                choices[next % choices.len()].0.clone_into(value);
            }
        }
        self
    }

    /// For people: the first option, and whichever others differ from their defaults.
    pub fn describe(&self) -> String {
        let all = self.specs.iter().zip(&self.values).enumerate();
        let notable = all.filter(|(index, (spec, value))| *index == 0 || *value != spec.default_value());
        text::join(notable.map(|(_, (spec, value))| spec.describe(value)), ", ")
    }

    fn unknown(&self, key: &str) -> String {
        let known = match self.specs {
            [] => "none".to_owned(),
            specs => text::list(specs.iter().map(|spec| spec.key), "and"),
        };
        format!("“{}” is not an option of this game, which has {known}", text::excerpt(key))
    }
}

impl PartialEq for Options {
    fn eq(&self, other: &Self) -> bool {
        self.pairs().eq(other.pairs())
    }
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::join(self.pairs().map(|(key, value)| format!("{key}={value}")), " "))
    }
}
