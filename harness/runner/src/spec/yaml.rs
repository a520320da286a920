//! YAML with the limits that the parser lacks, and the line of any node.

use std::cell::Cell;
use std::collections::HashSet;
use std::fmt;

use entrospec_core::count::write_out_counts;
use serde::de::{self, DeserializeOwned, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::{SpecError, brackets};

const MAX_DEPTH: usize = 32;
/// Of the document with its aliases expanded: bytes of text, and `NODE_COST` for each node.
const MAX_EXPANDED: usize = 64 << 20;
const NODE_COST: usize = 64;

pub struct Document<'a> {
    file: &'a str,
    text: &'a str,
    pub is_list: bool,
}

impl<'a> Document<'a> {
    pub fn new(file: &'a str, text: &'a str) -> Result<Self, SpecError> {
        if let Some(line) = brackets::line_of_runaway(text) {
            return Err(SpecError { file: file.into(), line: Some(line), cause: too_deep() });
        }
        let mut document = Self { file, text, is_list: false };
        let guard = Guard { depth: 0, budget: &Cell::new(MAX_EXPANDED) };
        document.is_list = guard.deserialize(document.parser()).map_err(|error| document.explain(&error))?;
        Ok(document)
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, SpecError> {
        T::deserialize(self.parser()).or_else(|error| {
            let wants_count = ["u8", "u16", "u32", "u64", "usize"].map(|name| format!(", expected {name}"));
            match wants_count.iter().any(|words| error.to_string().contains(words)) {
                true => self.parse_with_counts_written_out(),
                false => Err(self.explain(&error)),
            }
        })
    }

    fn parse_with_counts_written_out<T: DeserializeOwned>(&self) -> Result<T, SpecError> {
        let mut tree: serde_json::Value =
            de::Deserialize::deserialize(self.parser()).map_err(|error| self.explain(&error))?;
        write_out_counts(&mut tree);
        serde_path_to_error::deserialize(tree).map_err(|error| {
            let steps: Vec<String> = error.path().iter().map(ToString::to_string).collect();
            let path: Vec<&str> = steps.iter().map(|step| step.trim_matches(['[', ']'])).collect();
            self.error(&path, error)
        })
    }

    /// An error at the node that `path` leads to, or at the last of its steps that exists.
    pub fn error(&self, path: &[&str], cause: impl fmt::Display) -> SpecError {
        let line = (0..=path.len())
            .rev()
            .find_map(|steps| Finder(&path[..steps]).deserialize(self.parser()).err()?.location())
            .map(|location| location.line());
        SpecError { file: self.file.into(), line, cause: cause.to_string() }
    }

    fn parser(&self) -> serde_yaml::Deserializer<'a> {
        serde_yaml::Deserializer::from_str(self.text)
    }

    fn explain(&self, error: &serde_yaml::Error) -> SpecError {
        let mut cause = error.to_string().replace("any token", "any token (such as a tab or a backtick)");
        if let Some(at) = error.location() {
            cause = cause.replacen(&format!(" at line {} column {}", at.line(), at.column()), "", 1);
        }
        SpecError { file: self.file.into(), line: error.location().map(|at| at.line()), cause }
    }
}

fn too_deep() -> String {
    format!("nested more than {MAX_DEPTH} levels deep")
}

/// Walks a document without storing it, and tells whether it is a list.
#[derive(Clone, Copy)]
struct Guard<'a> {
    depth: usize,
    budget: &'a Cell<usize>,
}

impl Guard<'_> {
    fn spend<E: de::Error>(self, bytes: usize) -> Result<bool, E> {
        let left = self.budget.get().checked_sub(NODE_COST + bytes).ok_or_else(|| {
            E::custom("too large once aliases are expanded: the limit is about a million values")
        })?;
        self.budget.set(left);
        Ok(false)
    }

    fn inner<E: de::Error>(self) -> Result<Self, E> {
        self.spend::<E>(0)?;
        if self.depth == MAX_DEPTH {
            return Err(E::custom(too_deep()));
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> DeserializeSeed<'de> for Guard<'_> {
    type Value = bool;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<bool, D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! spend_on {
    ($($method:ident($($scalar:ty)?)),*) => {
        $(fn $method<E: de::Error>(self $(, _: $scalar)?) -> Result<bool, E> {
            self.spend(0)
        })*
    };
}

impl<'de> Visitor<'de> for Guard<'_> {
    type Value = bool;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("plain YAML, without tags")
    }

    spend_on!(visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_i128(i128), visit_u128(u128));
    spend_on!(visit_unit(), visit_none());

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<bool, E> {
        if value.is_finite() { self.spend(0) } else { Err(E::custom("a number must be finite")) }
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<bool, E> {
        self.spend(text.len())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<bool, A::Error> {
        let inner = self.inner()?;
        while items.next_element_seed(inner)?.is_some() {}
        Ok(true)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<bool, A::Error> {
        let inner = self.inner()?;
        let mut seen = HashSet::new();
        let mut unseen = |key: &str| {
            if seen.insert(key.to_owned()) { Ok(key.len()) } else { Err(format!("duplicate key `{key}`")) }
        };
        while let Some(length) = entries.next_key_seed(Key(&mut unseen))? {
            self.spend::<A::Error>(length)?;
            entries.next_value_seed(inner)?;
        }
        Ok(false)
    }
}

/// Judges a key while the parser stands on it, so that a refusal carries the key's own line.
struct Key<F>(F);

impl<'de, T, F: FnOnce(&str) -> Result<T, String>> DeserializeSeed<'de> for Key<F> {
    type Value = T;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<T, F: FnOnce(&str) -> Result<T, String>> Visitor<'_> for Key<F> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a name")
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<T, E> {
        self.0(key).map_err(E::custom)
    }
}

/// Fails at the end of its path: the parser gives positions to errors only.
struct Finder<'a>(&'a [&'a str]);

impl<'de> DeserializeSeed<'de> for Finder<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        if self.0.is_empty() {
            Key(|_: &str| Err(String::new())).deserialize(deserializer)
        } else {
            deserializer.deserialize_any(self)
        }
    }
}

impl<'de> Visitor<'de> for Finder<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list or a mapping")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let wanted = self.0[0].parse().ok();
        for index in 0.. {
            let item = if wanted == Some(index) {
                items.next_element_seed(Finder(&self.0[1..]))?
            } else {
                items.next_element::<IgnoredAny>()?.map(drop)
            };
            if item.is_none() {
                break;
            }
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let leads_on = |key: &str| if self.0 == [key] { Err(String::new()) } else { Ok(self.0[0] == key) };
        while let Some(wanted) = entries.next_key_seed(Key(leads_on))? {
            if wanted {
                entries.next_value_seed(Finder(&self.0[1..]))?;
            } else {
                entries.next_value::<IgnoredAny>()?;
            }
        }
        Ok(())
    }
}
