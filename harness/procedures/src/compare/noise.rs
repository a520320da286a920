//! Two audits of differential-privacy noise.

use entrospec_core::record::audit::{self, Cell, Fits, Privacy};
use entrospec_core::record::comparison::{Change, Figure};
use entrospec_core::record::diagnosis::Share;
use entrospec_core::record::{Results, Section};
use entrospec_core::special::chi_square_tail;
use entrospec_core::words::figure;

use super::evidence::{Sides, of_kind};
use super::{Tested, ruled, worse_if};

/// Below this mean count, the statistic's far tail is too heavy.
const LEAST_COUNT: u64 = 20;

pub(super) fn compare(sides: &Sides<Section>, figures: &mut Vec<Figure>, tested: &mut Vec<Tested>) {
    let audits: Sides<audit::Results> = of_kind(sides, |results| match results {
        Results::Audit(results) => Some(&**results),
        _ => None,
    });
    match audits.map(|side| side.first().copied()) {
        [Some(audit::Results::Fit(a)), Some(audit::Results::Fit(b))] => match laws([a, b]) {
            Some(laws) => tested.push(laws),
            None => {
                let sides = [a, b]
                    .map(|fits| format!("{} of scale {}", fits.claim.mechanism, figure(fits.claim.scale)));
                figures.push(ruled(
                    NAME,
                    sides,
                    Change::NotCompared,
                    "the claims differ, or there are too few outputs",
                ));
            }
        },
        [Some(audit::Results::Privacy(a)), Some(audit::Results::Privacy(b))] => {
            figures.push(epsilons([a, b]))
        }
        _ => {}
    }
}

const NAME: &str = "The noise's distance from its law";

/// Both histograms on the edges that they share. Cells that expect fewer outputs are wider, but end on the same grid.
fn shared_cells(sides: [&Fits; 2]) -> Option<Vec<([Share; 2], f64)>> {
    let samples = [sides[0].runs.first()?.samples, sides[1].runs.first()?.samples];
    let has_edge =
        |fits: &Fits, edge: f64| fits.histogram.iter().any(|cell| cell.above == edge || cell.up_to == edge);
    let edges = sides[0].histogram.iter().flat_map(|cell| [cell.above, cell.up_to]);
    let mut edges: Vec<f64> = edges.filter(|&edge| has_edge(sides[1], edge)).collect();
    edges.dedup();
    let mut cells = Vec::new();
    let mut rest = (samples.map(|trials| Share { hits: trials, trials }), 1.0);
    for ends in edges.windows(2) {
        let within = |fits: &Fits| -> Vec<Cell> {
            fits.histogram
                .iter()
                .filter(|cell| cell.above >= ends[0] && cell.up_to <= ends[1])
                .copied()
                .collect()
        };
        let count =
            |side: usize| within(sides[side]).iter().fold(0, |sum, cell| cell.observed.saturating_add(sum));
        let shares = [0, 1].map(|side| Share { hits: count(side), trials: samples[side] });
        let mass = within(sides[0]).iter().map(|cell| cell.expected).sum::<f64>() / samples[0] as f64;
        if Share::sum(shares).hits >= 2 * LEAST_COUNT {
            (0..2).for_each(|side| rest.0[side].hits = rest.0[side].hits.saturating_sub(shares[side].hits));
            rest.1 -= mass;
            cells.push((shares, mass));
        }
    }
    cells.push(rest);
    Some(cells).filter(|cells| cells.len() > 1)
}

/// The two-sample G-test. The side that is further from the claimed law is the worse.
fn laws(sides: [&Fits; 2]) -> Option<Tested> {
    let [a, b] = sides.map(|fits| (fits.claim.mechanism, fits.claim.scale));
    let cells = shared_cells(sides).filter(|_| a == b)?;
    let cell_deviance = |shares: [Share; 2]| {
        let both = Share::sum(shares).value();
        shares.map(|share| entrospec_core::special::deviance(share.hits as f64, both * share.trials as f64))
    };
    let statistic: f64 = cells.iter().flat_map(|&(shares, _)| cell_deviance(shares)).sum();
    // Pearson's divergence, less what sampling adds to it.
    let distance = |side: usize| {
        let term = |&(shares, mass): &([Share; 2], f64)| {
            let share = shares[side];
            ((share.value() - mass).powi(2) - share.value() / share.trials as f64)
                / mass.max(1.0 / share.trials as f64)
        };
        cells.iter().map(term).sum::<f64>().max(0.0).sqrt()
    };
    let distances = [0, 1].map(distance);
    Some(Tested {
        name: NAME.into(),
        sides: distances.map(figure),
        basis: "the G-test of two histograms",
        chance: chi_square_tail(statistic, (cells.len() - 1) as f64),
        direction: worse_if(distances[1] > distances[0]),
    })
}

fn epsilons(sides: [&Privacy; 2]) -> Figure {
    let (change, basis) = match sides.map(|privacy| privacy.epsilon_lower_bound > privacy.claim.epsilon) {
        [false, false] => (Change::WithinNoise, "neither exceeds its claim"),
        [true, true] => {
            (Change::NotCompared, "both exceed their claims, and a lower bound has no upper limit")
        }
        [_, exceeds] => (worse_if(exceeds), "only one exceeds its claim"),
    };
    ruled("Lower bound on epsilon", sides.map(|privacy| figure(privacy.epsilon_lower_bound)), change, basis)
}
