//! Separates what changed between two records beyond sampling noise from what did not.

use entrospec_core::record::comparison::{Change, Figure};

mod differences;
mod entropy;
mod evidence;
mod noise;
mod suites;

pub use differences::{Differences, differences};
pub use evidence::evidence;
pub use suites::{benchmarks, conformance};

/// A figure that a rule decides.
fn ruled(name: impl Into<String>, sides: [String; 2], change: Change, basis: impl Into<String>) -> Figure {
    let [baseline, candidate] = sides;
    Figure { name: name.into(), baseline, candidate, change, basis: basis.into(), p_value: None }
}

/// A figure that is tested, until the number of all such is known.
struct Tested {
    name: String,
    sides: [String; 2],
    basis: &'static str,
    /// A bound on the chance of such a gap, were there no change.
    chance: f64,
    /// What the gap would mean.
    direction: Change,
}

impl Tested {
    /// From the likelihood-ratio statistic of the largest gap among so many `cells`.
    fn chance(deviance: f64, cells: usize) -> f64 {
        2.0 * cells as f64 * libm::exp(-deviance / 2.0)
    }

    /// The tested figures share the rate evenly.
    fn decide(all: Vec<Self>, false_alarm_rate: f64) -> impl Iterator<Item = Figure> {
        let count = all.len() as f64;
        all.into_iter().map(move |tested| {
            let p_value = (tested.chance * count).min(1.0);
            let change = if p_value <= false_alarm_rate { tested.direction } else { Change::WithinNoise };
            Figure { p_value: Some(p_value), ..ruled(tested.name, tested.sides, change, tested.basis) }
        })
    }
}

fn worse_if(is_worse: bool) -> Change {
    if is_worse { Change::Worse } else { Change::Better }
}
