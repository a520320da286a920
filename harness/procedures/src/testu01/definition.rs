//! A battery as YAML states it, and the tests that it comes to for a capture of some length.

use std::ops::RangeInclusive;

use entrospec_core::count::Count;
use entrospec_core::record::testu01::Order;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::bits::Sizing;
use super::{Cost, Family, Test, families};
use crate::numerics::least;

const MOST_TESTS: usize = 1000;
const MOST_RUNS: u64 = 10_000;
/// The longest capture, in words, that a test is sized to.
pub(super) const MOST_SIZED_WORDS: u64 = 1 << 35;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Battery {
    pub name: String,
    #[serde(default)]
    pub about: String,
    #[serde(default)]
    pub each_test_from: Start,
    /// Whether a test that starts at the beginning runs again while data lasts.
    #[serde(default)]
    pub repeat: bool,
    /// Bytes that the tests in progress may hold between them.
    #[serde(default = "usual_memory")]
    pub memory: Count,
    pub tests: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Start {
    /// Where the test before it stopped, if the capture holds the whole battery; else as for `Start`.
    #[default]
    Previous,
    Start,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub name: Option<String>,
    pub family: String,
    /// The rule that sets the other parameters from the capture's length.
    pub sizing: Option<Sizing>,
    #[serde(default)]
    pub params: Map<String, Value>,
    pub most_runs: Option<Count>,
}

fn usual_memory() -> Count {
    Count(768 << 20)
}

/// An entry with all of its parameters.
pub(super) struct Fitted {
    pub test: Box<dyn Test>,
    pub parameters: Map<String, Value>,
}

impl Entry {
    fn family(&self) -> Result<Family, String> {
        let mut all = families();
        match all.iter().position(|family| family.id().eq_ignore_ascii_case(&self.family)) {
            Some(index) => Ok(all.swap_remove(index)),
            None => {
                let ids: Vec<&str> = all.iter().map(Family::id).collect();
                Err(format!("no family is named `{}`; choose from {}", self.family, ids.join(", ")))
            }
        }
    }

    /// Counts may be written `1e6` or `2^20`.
    fn given(&self) -> Map<String, Value> {
        let read =
            |value: &Value| Count::deserialize(value).map_or_else(|_| value.clone(), |count| count.0.into());
        self.params.iter().map(|(name, value)| (name.clone(), read(value))).collect()
    }

    /// None where its sizing drops it from a capture of so few words.
    pub(super) fn fit(&self, words: u64) -> Result<Option<Fitted>, String> {
        let family = self.family()?;
        let params = match self.sizing {
            Some(sizing) => sizing.fit(family.id(), &self.given(), 32 * words.min(MOST_SIZED_WORDS))?,
            None => Some(self.given()),
        };
        let Some(params) = params else { return Ok(None) };
        Ok(Some(Fitted { test: family.test(&params.clone().into())?, parameters: params }))
    }

    /// How often it runs on a capture of so many words.
    pub(super) fn runs(&self, order: Order, cost: Cost, words: u64) -> u64 {
        let most = if order == Order::Repeat { self.most_runs.map_or(MOST_RUNS, |runs| runs.0) } else { 1 };
        most.min(words / cost.words.max(1))
    }

    /// The fewest words, above `words`, at which its sizing keeps it.
    pub(super) fn fewest_words(&self, words: u64) -> u64 {
        least(words + 1, MOST_SIZED_WORDS, |words| matches!(self.fit(words), Ok(Some(_))))
    }
}

impl Battery {
    /// On failure, gives the index of the test at fault, if it is one.
    pub fn check(&self) -> Result<(), (Option<usize>, String)> {
        if !(1..=MOST_TESTS).contains(&self.tests.len()) {
            return Err((None, format!("a battery has 1 to {MOST_TESTS} tests, not {}", self.tests.len())));
        }
        let check = |entry: &Entry| match entry.most_runs {
            Some(Count(runs)) if !(1..=MOST_RUNS).contains(&runs) => {
                Err(format!("most_runs is from 1 to {MOST_RUNS}, not {runs}"))
            }
            _ if entry.sizing.is_some() && self.each_test_from != Start::Start => {
                Err("a test that is sized to the capture needs `each_test_from: start`".into())
            }
            _ => entry.fit(1 << 25).map(drop),
        };
        let at = |(index, entry)| {
            check(entry).map_err(|cause| (Some(index), format!("test {}: {cause}", index + 1)))
        };
        self.tests.iter().enumerate().try_for_each(at)
    }

    /// Of the tests that are not sized to the capture.
    fn costs(&self) -> impl Iterator<Item = Cost> {
        let whole = self.tests.iter().filter(|entry| entry.sizing.is_none());
        whole.filter_map(|entry| Some(entry.fit(0).ok()??.test.cost()))
    }

    /// More than an ideal source needs for one pass through the tests.
    pub fn ample_words(&self) -> u64 {
        self.costs().map(Cost::most_words).fold(0, u64::saturating_add)
    }

    /// By the whole battery, so that a test's result on a short capture does not depend on the choice of others.
    pub(crate) fn order(&self, words: u64) -> Order {
        match self.each_test_from {
            Start::Previous if words >= self.costs().map(Cost::least_words).fold(0, u64::saturating_add) => {
                Order::RunOn
            }
            _ if self.repeat => Order::Repeat,
            _ => Order::Restart,
        }
    }

    /// Whether every test is defined at any length.
    pub(crate) fn is_sized(&self) -> bool {
        self.tests.iter().all(|entry| entry.sizing.is_some())
    }

    /// The indices of the tests that `choices` name by number, range or family; all of them if there is no choice.
    pub fn choose(&self, choices: &[String]) -> Result<Vec<usize>, String> {
        let count = self.tests.len();
        let mut chosen = vec![choices.is_empty(); count];
        for choice in choices.iter().map(|choice| choice.trim()) {
            let numbers = parse_range(choice).filter(|range| *range.start() >= 1 && *range.end() <= count);
            let matches = |index: &usize| match &numbers {
                Some(numbers) => numbers.contains(&(index + 1)),
                None => self.tests[*index].family.eq_ignore_ascii_case(choice),
            };
            if (0..count).filter(matches).map(|index| chosen[index] = true).count() == 0 {
                let mut families: Vec<&str> = self.tests.iter().map(|entry| &*entry.family).collect();
                families.sort_unstable();
                families.dedup();
                return Err(format!(
                    "{} has no test `{choice}`; give numbers from 1 to {count}, ranges such as 1-{count}, or families: {}",
                    self.name,
                    families.join(", ")
                ));
            }
        }
        Ok((0..count).filter(|&index| chosen[index]).collect())
    }
}

fn parse_range(text: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    Some(first.parse().ok()?..=last.parse().ok()?)
}
