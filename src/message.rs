//! Something to tell a person, as data: the id of a Fluent message and its arguments.
//!
//! Any module may name a message. Only `words` turns one into a sentence.

use std::{
    fmt::Display,
    io,
    path::{Path, PathBuf},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Number(i64),
    Text(String),
    Message(Message),
    /// "a, b and c".
    All(Vec<Argument>),
    /// "a, b or c".
    OneOf(Vec<Argument>),
}

/// A value that can be put into words.
pub trait Describe {
    fn describe(&self) -> Message;
}

/// `message!("id", name = value, …)`.
#[macro_export]
#[doc(hidden)]
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::Message {
            id: $id,
            arguments: vec![$((stringify!($name), {
                use $crate::message::ToArgument as _;
                $value.to_argument()
            })),*],
        }
    };
}

/// Defines an enum whose variants each name their message. A variant's fields are its arguments.
#[macro_export]
#[doc(hidden)]
macro_rules! described {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$variant_meta:meta])* $variant:ident $({ $($field:ident: $kind:ty),* })? => $id:literal,)*
        }
    ) => {
        $(#[$meta])*
        $visibility enum $name {
            $($(#[$variant_meta])* $variant $({ $($field: $kind),* })?,)*
        }

        impl $crate::message::Describe for $name {
            fn describe(&self) -> $crate::message::Message {
                match self {
                    $(Self::$variant $({ $($field),* })? => $crate::message!($id $($(, $field = $field)*)?),)*
                }
            }
        }
    };
}

/// A message without arguments, which can stand in a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub &'static str);

/// Shown as it is written in a file, in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verbatim<T>(pub T);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct All<T>(pub Vec<T>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OneOf<T>(pub Vec<T>);

/// Enough of someone's input to recognise it, and nothing that could upset a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(String);

impl Excerpt {
    pub fn of(input: &str) -> Self {
        const LONGEST: usize = 40;
        let mut shown: String = input.chars().take(LONGEST).map(|c| if c.is_control() { '?' } else { c }).collect();
        if input.chars().nth(LONGEST).is_some() {
            shown.push('…');
        }
        Self(shown)
    }
}

impl Describe for Message {
    fn describe(&self) -> Message {
        self.clone()
    }
}

impl Describe for Phrase {
    fn describe(&self) -> Message {
        Message { id: self.0, arguments: Vec::new() }
    }
}

impl<T: Display> Describe for Verbatim<T> {
    fn describe(&self) -> Message {
        message!("reason", reason = self.0.to_string())
    }
}

impl Describe for Excerpt {
    fn describe(&self) -> Message {
        Verbatim(&self.0).describe()
    }
}

/// In the system's own words.
impl Describe for io::Error {
    fn describe(&self) -> Message {
        Verbatim(self).describe()
    }
}

pub trait ToArgument {
    fn to_argument(&self) -> Argument;
}

impl<T: Describe> ToArgument for T {
    fn to_argument(&self) -> Argument {
        Argument::Message(self.describe())
    }
}

impl<T: ToArgument> ToArgument for All<T> {
    fn to_argument(&self) -> Argument {
        Argument::All(self.0.iter().map(T::to_argument).collect())
    }
}

impl<T: ToArgument> ToArgument for OneOf<T> {
    fn to_argument(&self) -> Argument {
        Argument::OneOf(self.0.iter().map(T::to_argument).collect())
    }
}

impl ToArgument for str {
    fn to_argument(&self) -> Argument {
        Argument::Text(self.to_owned())
    }
}

impl ToArgument for String {
    fn to_argument(&self) -> Argument {
        Argument::Text(self.clone())
    }
}

impl ToArgument for Path {
    fn to_argument(&self) -> Argument {
        Argument::Text(self.display().to_string())
    }
}

impl ToArgument for PathBuf {
    fn to_argument(&self) -> Argument {
        self.as_path().to_argument()
    }
}

macro_rules! number_arguments {
    ($($kind:ty),*) => {
        $(impl ToArgument for $kind {
            fn to_argument(&self) -> Argument {
                Argument::Number(i64::try_from(*self).unwrap_or(i64::MAX))
            }
        })*
    };
}

number_arguments!(u8, u16, u32, u64, usize, i32);
