//! What a qualification asks of a source.

use entrospec_core::count::Count;
use entrospec_core::number::Real;
use entrospec_core::record::DEFAULT_FALSE_ALARM_RATE;
use serde::Deserialize;

use crate::procedure::named_section;
use crate::testu01::Battery;
use crate::{ProcedureError, health, sp800_22};

const MOST_BLOCKS: usize = 100;
const DIAGNOSIS_SHARE: f64 = 0.01;

/// A section that is left out does not run. `B` is a battery, or its name until that is looked up.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, bound = "B: Deserialize<'de>")]
pub struct Profile<B = Battery> {
    /// What a pass under this profile means.
    #[serde(default)]
    pub about: String,
    /// The chance that an ideal source fails the statistical tests, over all sections and captures. Default: 0.001.
    #[serde(default = "default_rate")]
    pub false_alarm_rate: Real,
    #[serde(rename = "sp800-22", default, deserialize_with = "named_section")]
    pub sp800_22: Option<sp800_22::Params>,
    #[serde(default)]
    pub testu01: Batteries<B>,
    #[serde(default, deserialize_with = "named_section")]
    pub entropy: Option<EntropyParams>,
    #[serde(default, deserialize_with = "named_section")]
    pub health: Option<health::Params>,
    #[serde(default, deserialize_with = "named_section")]
    pub diagnosis: Option<DiagnosisParams>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DiagnosisParams {}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, bound = "B: Deserialize<'de>")]
pub struct Batteries<B> {
    /// Run on each capture.
    pub each: Vec<B>,
    /// They read no more of it than this.
    pub most_bits: Count,
    /// Run on all the captures end to end.
    pub set: Vec<B>,
    /// Whether to give the thesis's grades.
    pub grades: bool,
}

impl<B> Default for Batteries<B> {
    fn default() -> Self {
        Self { each: Vec::new(), most_bits: Count(1 << 31), set: Vec::new(), grades: false }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EntropyParams {
    /// How many blocks of 1,000,000 samples to assess, spread from the first sample to the last.
    pub blocks: usize,
}

impl Default for EntropyParams {
    fn default() -> Self {
        Self { blocks: 3 }
    }
}

fn default_rate() -> Real {
    Real(DEFAULT_FALSE_ALARM_RATE)
}

impl Profile<String> {
    pub fn resolve<E>(self, find: impl Fn(&str) -> Result<Battery, E>) -> Result<Profile, E> {
        let Self { about, false_alarm_rate, sp800_22, testu01, entropy, health, diagnosis } = self;
        let Batteries { each, most_bits, set, grades } = testu01;
        let all = |names: Vec<String>| names.iter().map(|name| find(name)).collect::<Result<_, E>>();
        let testu01 = Batteries { each: all(each)?, most_bits, set: all(set)?, grades };
        Ok(Profile { about, false_alarm_rate, sp800_22, testu01, entropy, health, diagnosis })
    }
}

impl Profile {
    /// The sections that share the false-alarm rate evenly.
    fn statistical_sections(&self) -> usize {
        self.batteries() + usize::from(self.health.is_some())
    }

    /// The false-alarm rate of each of those, over all captures.
    pub(super) fn section_rate(&self) -> f64 {
        let is_judged = self.diagnosis.is_some() && self.expects_uniform_bits();
        let rest = self.false_alarm_rate.0 - if is_judged { self.diagnosis_rate() } else { 0.0 };
        rest / self.statistical_sections().max(1) as f64
    }

    /// A place that is named sends an engineer searching, so chance may name one only rarely.
    pub(super) fn diagnosis_rate(&self) -> f64 {
        self.false_alarm_rate.0 * DIAGNOSIS_SHARE
    }

    /// If not, the health tests hold the samples to the claim.
    pub(super) fn expects_uniform_bits(&self) -> bool {
        self.batteries() > 0 || self.entropy.is_none()
    }

    fn batteries(&self) -> usize {
        usize::from(self.sp800_22.is_some()) + self.testu01.each.len() + self.testu01.set.len()
    }

    /// On failure, names the field at fault.
    pub fn check(&self) -> Result<(), (&'static str, ProcedureError)> {
        let refuse = |field, cause: String| Err((field, ProcedureError::Parameter(cause)));
        let Real(rate) = self.false_alarm_rate;
        if !(1e-12..=0.1).contains(&rate) {
            return refuse(
                "false_alarm_rate",
                format!("the false-alarm rate must be from 1e-12 to 0.1, not {rate}"),
            );
        }
        if self.statistical_sections() == 0 && self.entropy.is_none() && self.diagnosis.is_none() {
            return refuse(
                "entropy",
                "a profile needs a section: sp800-22, testu01, health, entropy or diagnosis".into(),
            );
        }
        if let Some(EntropyParams { blocks }) =
            self.entropy.filter(|params| !(1..=MOST_BLOCKS).contains(&params.blocks))
        {
            return refuse("entropy", format!("blocks must be from 1 to {MOST_BLOCKS}, not {blocks}"));
        }
        let has_rabbit = self.testu01.each.iter().any(|battery| battery.name == "Rabbit");
        if self.testu01.grades && !(has_rabbit && self.sp800_22.is_some()) {
            return refuse("testu01", "grades need the sp800-22 section, and rabbit under `each`".into());
        }
        self.health.into_iter().try_for_each(health::Params::check).map_err(|error| ("health", error))?;
        self.sp800_22.iter().try_for_each(sp800_22::Params::check).map_err(|error| ("sp800-22", error))
    }
}
