//! The tests on all captures end to end, as jobs that can run apart and be put together.

use entrospec_core::record::testu01::{Order, Results as BatteryResults, TestResult};
use entrospec_core::record::{Assessment, CaptureInfo, Results};
use entrospec_core::words::counted;
use serde::{Deserialize, Serialize};

use super::{Qualification, Watcher, grades, named, relay};
use crate::ProcedureError;
use crate::testu01::{self, Store};

/// Tests of one of the profile's batteries on the set.
#[derive(Clone, Debug, Serialize)]
pub struct SetJob {
    pub battery: usize,
    pub tests: Vec<usize>,
}

/// What a [`SetJob`] found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetPart {
    pub battery: usize,
    pub results: BatteryResults,
}

/// All that is needed to judge the parts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetRules {
    batteries: Vec<BatteryRules>,
    false_alarm_rate: f64,
    grades: bool,
    captures: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct BatteryRules {
    name: String,
    tests: usize,
    is_sized: bool,
}

impl Qualification<'_> {
    /// The sections on all captures end to end, if the profile has any.
    pub fn assess_set(&self, store: &Store, progress: Watcher) -> Result<Option<Assessment>, ProcedureError> {
        let whole = |(battery, tests): (usize, &testu01::Battery)| {
            self.run_set_job(&SetJob { battery, tests: (0..tests.tests.len()).collect() }, store, 1, progress)
        };
        let parts = self.profile.testu01.set.iter().enumerate().map(whole).collect::<Result<_, _>>()?;
        self.set_rules().conclude(store.words(), parts).map_err(ProcedureError::Parameter)
    }

    /// A job for each test, but for a battery whose tests each start where the last one stopped.
    pub fn set_jobs(&self, words: u64) -> Vec<SetJob> {
        let jobs = |(battery, each): (usize, &testu01::Battery)| {
            let all: Vec<usize> = (0..each.tests.len()).collect();
            let size = if each.order(words) == Order::RunOn { all.len().max(1) } else { 1 };
            all.chunks(size).map(|tests| SetJob { battery, tests: tests.into() }).collect::<Vec<_>>()
        };
        self.profile.testu01.set.iter().enumerate().flat_map(jobs).collect()
    }

    /// So many jobs, `side_by_side`, share the battery's memory.
    pub fn run_set_job(
        &self,
        job: &SetJob,
        store: &Store,
        side_by_side: usize,
        progress: Watcher,
    ) -> Result<SetPart, ProcedureError> {
        let battery = &self.profile.testu01.set[job.battery];
        let memory = battery.memory.0 / side_by_side as u64;
        let run = testu01::Run { chosen: job.tests.clone(), memory, ..self.run(battery) };
        match run.on_store(store, &relay(battery, progress))?.results {
            Results::TestU01(results) => Ok(SetPart { battery: job.battery, results }),
            _ => unreachable!("a battery gives its own kind of results"),
        }
    }

    pub fn set_rules(&self) -> SetRules {
        let rules = |battery: &testu01::Battery| BatteryRules {
            name: battery.name.clone(),
            tests: battery.tests.len(),
            is_sized: battery.is_sized(),
        };
        SetRules {
            batteries: self.profile.testu01.set.iter().map(rules).collect(),
            false_alarm_rate: self.profile.section_rate(),
            grades: self.profile.testu01.grades,
            captures: self.captures,
        }
    }
}

impl SetRules {
    /// Judges a set of so many 32-bit words. Every test must be in exactly one of the parts.
    pub fn conclude(&self, words: u64, parts: Vec<SetPart>) -> Result<Option<Assessment>, String> {
        if self.batteries.is_empty() {
            return Ok(None);
        }
        let mut sections = Vec::new();
        for (index, rules) in self.batteries.iter().enumerate() {
            let own = || parts.iter().filter(|part| part.battery == index).map(|part| &part.results);
            let mut tests: Vec<TestResult> = own().flat_map(|results| results.tests.clone()).collect();
            tests.sort_by_key(|test| test.number);
            let is_whole = tests.iter().map(|test| test.number).eq(1..=rules.tests);
            let Some(first) = own().next().filter(|_| is_whole) else {
                return Err(format!("{} has {} tests, and not each was run once", rules.name, rules.tests));
            };
            let results = BatteryResults { battery: rules.name.clone(), order: first.order, tests };
            sections.push(testu01::section(results, rules.is_sized, self.false_alarm_rate));
        }
        let pair = named(&sections, "Crush").zip(named(&sections, "Alphabit")).filter(|_| self.grades);
        let grading = pair.and_then(|(crush, alphabit)| grades::of_set(crush, alphabit));
        let info = CaptureInfo {
            name: format!("set of {}", counted(self.captures as u64, "file")),
            read_as: "the captures end to end, each cut to whole 32-bit words".into(),
            sample_bits: 32,
            bits: 32 * words,
            sha256: None,
        };
        Ok(Some(Assessment { grading, ..Assessment::new(info, sections) }))
    }
}
