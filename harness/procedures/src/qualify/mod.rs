//! Qualification: the sections that a profile asks for, from one pass over each capture.

use entrospec_core::bits::BitString;
use entrospec_core::capture::Capture;
use entrospec_core::record::testu01::Results as BatteryResults;
use entrospec_core::record::{Assessment, Results, Section, Verdict};

use crate::health::Observer;
use crate::procedure::require;
use crate::testu01::{self, Keeper, Store};
use crate::{Implementation, ProcedureError, diagnosis, sp800_22};

mod blocks;
mod entropy;
mod grades;
mod profile;
pub mod protocol;
mod set;

use blocks::Sampler;
use entropy::Entropy;
pub(crate) use grades::procedures;
pub use profile::Profile;
pub use set::{SetJob, SetPart, SetRules};

const READ_BITS: usize = 1 << 20;

#[derive(Clone, Copy)]
pub enum Progress<'a> {
    BitsRead(u64),
    Stage { name: &'a str, done: usize, total: usize },
}

type Watcher<'a> = &'a (dyn Fn(Progress) + Sync);

pub struct Qualification<'a> {
    pub profile: &'a Profile,
    pub implementation: &'a Implementation,
    /// How many captures share the false-alarm rate.
    pub captures: usize,
    /// Bits of min-entropy per sample.
    pub claim: Option<f64>,
    pub seed: u64,
    pub detail: bool,
}

impl Qualification<'_> {
    /// What can be refused before any capture is read.
    pub fn check(&self) -> Result<(), ProcedureError> {
        let is_judged = self.claim.is_none() || self.profile.entropy.is_some();
        require(is_judged, "this profile has no entropy section to judge a claim")
    }

    /// With the capture's words, where the profile tests the set.
    pub fn assess(
        &self,
        mut capture: Capture,
        progress: Watcher,
    ) -> Result<(Assessment, Store), ProcedureError> {
        let (profile, batteries) = (self.profile, &self.profile.testu01);
        self.check()?;
        let false_alarm_rate = profile.section_rate() / self.captures as f64;
        let sample_bits = capture.sample_bits();
        let entropy =
            Entropy { implementation: self.implementation, sample_bits, claim: self.claim, seed: self.seed };
        let mut sampler = profile
            .entropy
            .map(|params| Sampler::new(sample_bits as usize, entropy.block_samples(), params.blocks));
        let uniform = profile.expects_uniform_bits();
        let watch = |params| {
            Observer::new(params, sample_bits, self.claim, uniform, false_alarm_rate, self.implementation)
        };
        let mut health = profile.health.map(watch).transpose()?.flatten();
        let diagnosis_rate = profile.diagnosis_rate() / self.captures as f64;
        let diagnose = |_| diagnosis::Observer::new(&capture, uniform, diagnosis_rate, self.implementation);
        let mut diagnosis = profile.diagnosis.map(diagnose).transpose()?;
        let battery_words = if batteries.each.is_empty() { 0 } else { batteries.most_bits.0 / 32 };
        let mut keeper =
            Keeper::new(&capture, if batteries.set.is_empty() { battery_words } else { u64::MAX });
        let mut bits_read = 0;
        let mut observe = |bits: &BitString| {
            sampler.iter_mut().for_each(|sampler| sampler.feed(bits));
            health.iter_mut().for_each(|health| health.feed(bits));
            diagnosis.iter_mut().for_each(|diagnosis| diagnosis.feed(bits));
            keeper.feed(bits);
            bits_read += bits.len() as u64;
            progress(Progress::BitsRead(bits_read));
        };
        let mut sections = Vec::new();
        if let Some(params) = profile.sp800_22.clone() {
            let battery =
                sp800_22::Battery { params, false_alarm_rate, detail: self.detail, test_remainder: true };
            sections.push(battery.run(&mut capture, self.implementation, &mut observe)?);
        }
        loop {
            let bits = capture.read_bits(READ_BITS)?;
            observe(&bits);
            if bits.len() < READ_BITS {
                break;
            }
        }
        let store = keeper.finish()?;
        if let Some(blocks) = sampler.map(Sampler::finish) {
            let tell = |done| progress(Progress::Stage { name: "min-entropy", done, total: blocks.len() });
            let mut section = entropy.section(&blocks, tell)?;
            // Where other sections judge and nothing is claimed, a missing figure leaves their verdict as it is.
            if self.claim.is_none() && uniform {
                section.verdict = Verdict::Measured;
            }
            sections.push(section);
        }
        let first = store.first(battery_words);
        for battery in &batteries.each {
            let run = testu01::Run { false_alarm_rate, ..self.run(battery) };
            sections.push(run.on_store(&first, &relay(battery, progress))?);
        }
        sections.extend(health.map(Observer::finish));
        sections.extend(diagnosis.map(diagnosis::Observer::finish));
        let table = sections.iter().find_map(|section| match &section.results {
            Results::Sp800_22(results) if batteries.grades => Some(&results.table),
            _ => None,
        });
        let grading =
            table.zip(named(&sections, "Rabbit")).and_then(|(table, rabbit)| grades::of_file(table, rabbit));
        let kept = if batteries.set.is_empty() { Store::default() } else { store };
        Ok((Assessment { grading, ..Assessment::new(capture.finish()?, sections) }, kept))
    }

    fn run<'b>(&'b self, battery: &'b testu01::Battery) -> testu01::Run<'b> {
        testu01::Run { detail: self.detail, ..testu01::Run::new(battery, self.implementation) }
    }
}

fn relay<'a>(battery: &'a testu01::Battery, progress: Watcher<'a>) -> impl Fn(testu01::Progress) + Sync + 'a {
    move |told| {
        if let testu01::Progress::Tests { done, total } = told {
            progress(Progress::Stage { name: &battery.name, done, total });
        }
    }
}

fn named<'a>(sections: &'a [Section], battery: &str) -> Option<&'a BatteryResults> {
    sections.iter().find_map(|section| match &section.results {
        Results::TestU01(results) if results.battery == battery => Some(results),
        _ => None,
    })
}
