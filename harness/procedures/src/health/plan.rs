//! From a profile and a claim to thresholds, each with its rate of false alarms.

use entrospec_core::record::health::{PlanRecord, Setting, Trial};
use entrospec_core::words::{counted, grouped};

use super::cutoffs::checked_alpha;
use super::params::{positive, within};
use super::profile::{ProportionSettings, RepetitionSettings, SeriesSettings};
use super::series_law::SeriesLaw;
use super::symbol_law::Claim;
use super::{Profile, ProportionTest, RepetitionTest, SeriesTest, Test};
use crate::ProcedureError;
use crate::numerics::least;

/// The name of the one test that never alarms.
pub(super) const WARNINGS_ONLY: &str = "rct-warning";

/// Where a test's readings come from, and what its failures lead to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    /// Alarms also at once beyond `at_once` sigmas. A long series pools so many readings of the test before it.
    Series {
        at_once: Option<f64>,
        pools: Option<u64>,
    },
    Repetition {
        alarms: bool,
    },
    Proportion {
        in_a_row: u32,
        every_symbol: bool,
    },
}

#[derive(Clone, Debug)]
pub(super) struct Planned {
    pub test: Test,
    pub role: Role,
    pub setting: Setting,
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub(super) sample_bits: u32,
    pub(super) claim: Claim,
    pub(super) tests: Vec<Planned>,
    left_out: Vec<(String, String)>,
    bit_rate: f64,
}

fn refusal<T>(why: impl Into<String>) -> Result<T, ProcedureError> {
    Err(ProcedureError::Parameter(why.into()))
}

impl Profile {
    /// For samples of 1 to 64 bits, with `claim` bits of min-entropy each, or else full entropy.
    pub fn plan(&self, sample_bits: u32, claim: Option<f64>) -> Result<Plan, ProcedureError> {
        if !(1..=64).contains(&sample_bits) {
            return refusal(format!(
                "the health tests take samples of 1 to 64 bits, not {sample_bits}; give a narrower --bits"
            ));
        }
        let claim = Claim::new(claim, libm::exp2(sample_bits.into()))?;
        let bit_rate = positive("the bit rate", self.false_alarms.bit_rate.0)?;
        let mut plan = Plan { sample_bits, claim, tests: Vec::new(), left_out: Vec::new(), bit_rate };
        let series = [self.monobit, self.runs].map(|settings| settings.filter(|_| claim.is_full()));
        let sharing = [
            series[0].is_some_and(|settings| settings.sigmas.is_none()),
            series[1].is_some_and(|settings| settings.sigmas.is_none()),
            self.rct.is_some_and(|settings| settings.cutoff.is_none() && settings.alpha.is_none()),
            self.apt.is_some_and(|settings| settings.cutoff.is_none() && settings.alpha.is_none()),
        ];
        let shares = sharing.into_iter().filter(|&shares| shares).count() as f64;
        let per_bit = 1.0 / (self.false_alarms.once_in.0 * bit_rate * shares);

        let about = |name: &str, error| ProcedureError::Parameter(format!("{name}: {error}"));
        let kinds: [(_, _, fn(_) -> _); 2] =
            [("monobit", self.monobit, Test::Monobit), ("runs", self.runs, Test::Runs)];
        for (name, settings, kind) in kinds {
            match settings {
                Some(settings) if claim.is_full() => {
                    plan.add_series(name, kind, settings, per_bit).map_err(|error| about(name, error))?
                }
                Some(_) => plan.leave_out(name, "it needs fair bits, and the claim is below full entropy"),
                None => {}
            }
        }
        if let Some(settings) = self.rct {
            plan.add_repetition(settings, per_bit).map_err(|error| about("rct", error))?;
        }
        if let Some(settings) = self.apt {
            plan.add_proportion(settings, per_bit).map_err(|error| about("apt", error))?;
        }
        match plan.tests.is_empty() {
            true if plan.left_out.is_empty() => refusal("a profile needs a test: monobit, runs, rct or apt"),
            true => refusal("none of the profile's tests can watch a source of this entropy"),
            false => Ok(plan),
        }
    }
}

impl Plan {
    pub fn record(&self) -> PlanRecord {
        let tests: Vec<Setting> = self.tests.iter().map(|planned| planned.setting.clone()).collect();
        PlanRecord {
            sample_bits: self.sample_bits,
            entropy: self.claim.entropy,
            false_alarms_per_bit: tests.iter().map(|setting| setting.false_alarms_per_bit).sum(),
            tests,
            left_out: self.left_out.clone(),
            bit_rate: self.bit_rate,
        }
    }

    /// The most bits that can have been read and not yet cleared, short of an alarm.
    pub fn most_held_bits(&self) -> u64 {
        let held = |planned: &Planned| match (planned.test, planned.role) {
            (Test::Monobit(test) | Test::Runs(test), _) => test.series_bits() * u64::from(test.in_a_row + 1),
            (_, Role::Proportion { in_a_row, .. }) => planned.setting.window_bits * u64::from(in_a_row),
            _ => planned.setting.window_bits,
        };
        self.tests.iter().map(held).max().unwrap_or(0)
    }

    fn leave_out(&mut self, name: &str, why: &str) {
        self.left_out.push((name.into(), why.into()));
    }

    fn add_series(
        &mut self,
        name: &str,
        kind: fn(SeriesTest) -> Test,
        settings: SeriesSettings,
        per_bit: f64,
    ) -> Result<(), ProcedureError> {
        let SeriesSettings { sequence_bits, sequences, sigmas, in_a_row, long_series } = settings;
        let short = SeriesTest { sequence_bits, sequences, sigmas: sigmas.unwrap_or(0.0), in_a_row };
        short.check()?;
        within("long_series", long_series, 1..=(1 << 24) / sequences)?;
        let law = if matches!(kind(short), Test::Runs(_)) {
            SeriesLaw::runs(sequence_bits)
        } else {
            SeriesLaw::Monobit
        };
        let long = SeriesTest { sequences: sequences * long_series, ..short };
        let scales = [(name.into(), short, None), (format!("{name}-long"), long, Some(long_series))];
        let scales = &scales[..if long_series > 1 { 2 } else { 1 }];
        for (name, test, pools) in scales.iter().cloned() {
            let bits = test.series_bits();
            let chance = |sigmas| law.chance(SeriesTest { sigmas, ..test });
            let alarms = |sigmas, in_a_row: u32| libm::pow(chance(sigmas), in_a_row.into()) / bits as f64;
            let allowed = per_bit / (scales.len() as f64 * f64::from(in_a_row.min(2)));
            let threshold = |in_a_row| {
                let sigmas =
                    least(0, 3000, |cents| alarms(cents as f64 / 100.0, in_a_row) <= allowed) as f64 / 100.0;
                match alarms(sigmas, in_a_row) <= allowed {
                    true => Ok(sigmas),
                    false => refusal("no threshold keeps to the false alarms wanted; take longer series"),
                }
            };
            let at_once = (sigmas.is_none() && in_a_row > 1).then(|| threshold(1)).transpose()?;
            let sigmas = sigmas.map_or_else(|| threshold(in_a_row), Ok)?;
            let mut rule = format!("{} x {sequence_bits} bits; {}", grouped(test.sequences), {
                failing(&format!("beyond {sigmas} sigma"), in_a_row)
            });
            rule.extend(at_once.map(|sigmas| format!(", or at once beyond {sigmas}")));
            let setting = Setting {
                name,
                trial: if pools.is_some() { Trial::LongSeries } else { Trial::Series },
                rule,
                window_bits: bits,
                limits: vec![-sigmas, sigmas],
                failure_probability: chance(sigmas),
                exact: law.is_exact(test),
                false_alarms_per_bit: alarms(sigmas, in_a_row)
                    + at_once.map_or(0.0, |sigmas| alarms(sigmas, 1)),
            };
            let test = kind(SeriesTest { sigmas, ..test });
            self.tests.push(Planned { test, role: Role::Series { at_once, pools }, setting });
        }
        Ok(())
    }

    fn add_repetition(&mut self, settings: RepetitionSettings, per_bit: f64) -> Result<(), ProcedureError> {
        let RepetitionSettings { cutoff, alpha, rule, warning_alpha, reset_every } = settings;
        let (claim, width) = (self.claim, f64::from(self.sample_bits));
        let cutoff_at = |alpha| match rule.repetition(claim, checked_alpha(alpha)?) {
            Some(test) => Ok(test.cutoff),
            None => refusal("the entropy is too low for any cut-off up to 2^20"),
        };
        let alarm = match (cutoff, alpha) {
            (Some(_), Some(_)) => return refusal("give cutoff or alpha, not both"),
            (Some(cutoff), None) => cutoff,
            (None, alpha) => cutoff_at(alpha.map_or((per_bit * width).min(0.5), |alpha| alpha.0))?,
        };
        let warning =
            warning_alpha.map(|alpha| cutoff_at(alpha.0)).transpose()?.filter(|&cutoff| cutoff < alarm);
        for (cutoff, alarms) in warning.map(|cutoff| (cutoff, false)).into_iter().chain([(alarm, true)]) {
            let test = RepetitionTest { cutoff, reset_every };
            test.check()?;
            let mut rule =
                format!("{} at {cutoff} equal samples in a row", if alarms { "alarms" } else { "warns" });
            rule.extend(
                reset_every.map(|period| format!("; starts afresh every {}", grouped(period.into()))),
            );
            let setting = Setting {
                name: if alarms { "rct" } else { WARNINGS_ONLY }.into(),
                trial: Trial::Sample,
                rule,
                window_bits: Test::Repetition(test).window_bits(self.sample_bits),
                limits: vec![cutoff.into()],
                failure_probability: claim.repetition(test),
                exact: claim.is_full(),
                false_alarms_per_bit: if alarms { claim.repetition(test) / width } else { 0.0 },
            };
            self.tests.push(Planned {
                test: Test::Repetition(test),
                role: Role::Repetition { alarms },
                setting,
            });
        }
        Ok(())
    }

    fn add_proportion(&mut self, settings: ProportionSettings, per_bit: f64) -> Result<(), ProcedureError> {
        let ProportionSettings { window, cutoff, low_cutoff, alpha, rule, in_a_row, every_symbol } = settings;
        let claim = self.claim;
        let (window, in_a_row) = (window.unwrap_or(claim.usual_window()), in_a_row.unwrap_or(1));
        within("in_a_row", in_a_row, 1..=16)?;
        ProportionTest { window, cutoff: 2, low_cutoff: None }.check()?;
        let window_bits = u64::from(window) * u64::from(self.sample_bits);
        let chance = |test| if every_symbol { claim.every_symbol(test) } else { claim.proportion(test) };
        let test = match (cutoff, alpha) {
            (Some(_), Some(_)) => return refusal("give cutoff or alpha, not both"),
            (None, _) if low_cutoff.is_some() => return refusal("low_cutoff needs a cutoff beside it"),
            (Some(cutoff), None) => {
                ProportionTest { window, cutoff, low_cutoff: low_cutoff.filter(|_| claim.is_full()) }
            }
            (None, alpha) => {
                let shared = libm::pow(per_bit * window_bits as f64, 1.0 / f64::from(in_a_row)).min(0.5);
                let alpha = checked_alpha(alpha.map_or(shared, |alpha| alpha.0))?;
                let Some(test) = rule.proportion(claim, alpha, window, chance) else {
                    self.leave_out(
                        "apt",
                        "at this entropy even a window of equal samples is not rare enough",
                    );
                    return Ok(());
                };
                test
            }
        };
        test.check()?;
        let counts = match test.low_cutoff {
            Some(low) => format!("at a count of {} or more, or of {low} or fewer", test.cutoff),
            None => format!("at a count of {} or more", test.cutoff),
        };
        let symbols = if every_symbol { "every symbol in" } else { "the first of" };
        let setting = Setting {
            name: "apt".into(),
            trial: Trial::Window,
            rule: format!("{symbols} {}; {}", counted(window.into(), "sample"), failing(&counts, in_a_row)),
            window_bits,
            limits: test.low_cutoff.into_iter().chain([test.cutoff]).map(f64::from).collect(),
            failure_probability: chance(test),
            exact: claim.is_full() && !every_symbol,
            false_alarms_per_bit: libm::pow(chance(test), in_a_row.into()) / window_bits as f64,
        };
        let role = Role::Proportion { in_a_row, every_symbol };
        self.tests.push(Planned { test: Test::Proportion(test), role, setting });
        Ok(())
    }
}

fn failing(condition: &str, in_a_row: u32) -> String {
    match in_a_row {
        1 => format!("alarms {condition}"),
        _ => format!("warns {condition}; alarms after {in_a_row} in a row"),
    }
}
