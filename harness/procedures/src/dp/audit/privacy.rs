//! A lower confidence bound on epsilon.
//!
//! The events are fixed by the claim, and the limits on their probabilities hold all at once. So whichever event
//! the counts then favour, or whichever union of disjoint ones, its bound is valid.

use entrospec_core::record::audit::{Claim, Estimate, Event, Frequency, Privacy, Witness};
use entrospec_core::special::normal_cdf;

use super::fit::{FINE, LEAST_EXPECTED, MEDIUM, Sample};
use super::law::cells;
use super::outputs::{Outputs, Pair};
use crate::numerics::{Count, bisect};

pub const PRECISION: &str = "precision";
/// How many of the events that rank best by rough limits get exact ones.
const FINALISTS: usize = 3;

/// Events of one kind, each with its count for the two inputs.
pub struct Family {
    pub kind: &'static str,
    pub events: Vec<(Event, [u64; 2])>,
    pub disjoint: bool,
}

impl Family {
    pub fn ranges(kind: &'static str, pair: Pair, ranges: impl Iterator<Item = (f64, f64)>) -> Self {
        let events = ranges.map(|(above, up_to)| (Event::range(above, up_to), pair.counts(above, up_to)));
        Self { kind, events: events.collect(), disjoint: false }
    }

    /// Section 6.3: a sum of doubles is a multiple of a power of two that depends on the answer.
    fn precision(claim: &Claim, pair: Pair) -> Self {
        let largest = claim.answer.abs().max((claim.answer + claim.sensitivity).abs());
        let power = |value: f64| libm::ilogb(value);
        let powers = power(largest.min(claim.scale)) - 64..=power(largest.max(claim.scale)) + 1;
        let finer = |outputs: &Outputs| {
            let mut counts = vec![0; powers.clone().count() + 1];
            for (value, count) in outputs.counts().filter(|(value, _)| *value != 0.0) {
                let lowest_bit = power(value) - 52 + (value.to_bits() | 1 << 52).trailing_zeros() as i32;
                counts[(lowest_bit + 1).clamp(*powers.start(), powers.end() + 1).abs_diff(*powers.start())
                    as usize] += count;
            }
            counts.into_iter().scan(0, |sum, count| {
                *sum += count;
                Some(*sum)
            })
        };
        let counts = finer(pair.first).zip(finer(pair.second)).map(<[u64; 2]>::from);
        Self {
            kind: PRECISION,
            events: powers.clone().map(Event::FinerThan).zip(counts).collect(),
            disjoint: false,
        }
    }

    /// The best witness, if any shows more than 0. All of its limits hold except with probability `risk`.
    pub fn witness(&self, claim: &Claim, samples: [u64; 2], risk: f64) -> Option<Witness> {
        let risk = risk / (4 * self.events.len()) as f64;
        let z = bisect(40.0, 0.0, 30, |z| normal_cdf(-z) <= risk);
        let epsilon = |lower: f64, upper: f64| libm::log((lower - claim.delta).max(0.0) / upper);
        let mut witnesses = Vec::new();
        for (likelier, rarer) in [(0, 1), (1, 0)] {
            let count = |index: usize, input: usize| Count {
                hits: self.events[index].1[input],
                trials: samples[input],
            };
            let rough: Vec<(f64, f64)> = (0..self.events.len())
                .map(|index| (count(index, likelier).rough_limit(-z), count(index, rarer).rough_limit(z)))
                .collect();
            let mut sets = finalists(&rough, epsilon);
            if self.disjoint && claim.delta > 0.0 {
                sets.push(best_union(&rough, epsilon));
            }
            witnesses.extend(sets.into_iter().map(|set| {
                let frequency = |input: usize, side: f64| Frequency {
                    answer: claim.answer + input as f64 * claim.sensitivity,
                    count: set.iter().map(|&index| count(index, input).hits).sum(),
                    samples: samples[input],
                    limit: set.iter().map(|&index| count(index, input).limit(side, risk)).sum(),
                };
                let (likelier, rarer) = (frequency(likelier, -1.0), frequency(rarer, 1.0));
                let outputs = set.iter().map(|&index| self.events[index].0).collect();
                Witness {
                    kind: self.kind.into(),
                    epsilon: epsilon(likelier.limit, rarer.limit),
                    outputs,
                    likelier,
                    rarer,
                }
            }));
        }
        witnesses
            .into_iter()
            .filter(|witness| witness.epsilon > 0.0)
            .max_by(|a, b| a.epsilon.total_cmp(&b.epsilon))
    }
}

/// Indices by falling score.
fn ranked(limits: &[(f64, f64)], score: impl Fn(f64, f64) -> f64) -> Vec<usize> {
    let scores: Vec<f64> = limits.iter().map(|&(lower, upper)| score(lower, upper)).collect();
    let mut order: Vec<usize> = (0..limits.len()).collect();
    order.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
    order
}

fn finalists(limits: &[(f64, f64)], epsilon: impl Fn(f64, f64) -> f64) -> Vec<Vec<usize>> {
    ranked(limits, epsilon).into_iter().take(FINALISTS).map(|index| vec![index]).collect()
}

/// Cells that are each too rare to outweigh delta may do so together.
fn best_union(limits: &[(f64, f64)], epsilon: impl Fn(f64, f64) -> f64) -> Vec<usize> {
    let mut order = ranked(limits, |lower, upper| lower / upper);
    let sums = order.iter().scan((0.0, 0.0), |sum, &index| {
        *sum = (sum.0 + limits[index].0, sum.1 + limits[index].1);
        Some(*sum)
    });
    let last = ranked(&sums.collect::<Vec<_>>(), epsilon)[0];
    order.truncate(last + 1);
    order.sort_unstable();
    order
}

/// `sample` is the first input's. The bound exceeds the true epsilon with probability `risk` at most.
pub fn bound(claim: &Claim, sample: &Sample, pair: Pair, risk: f64) -> Privacy {
    let additive = pair.is_frozen();
    let around = |edges: Vec<f64>| edges.into_iter().map(|edge| claim.answer + edge).collect::<Vec<_>>();
    let partition = |kind, scales| Family {
        disjoint: true,
        ..Family::ranges(kind, pair, cells(&around(sample.edges(scales))))
    };
    let thresholds = around(sample.thresholds());
    let gap = if additive { pair.shift } else { claim.sensitivity };
    let half_lines = thresholds.iter().flat_map(|&edge| [edge, edge + gap]);
    let half_lines = half_lines.flat_map(|edge| [(f64::NEG_INFINITY, edge), (edge, f64::INFINITY)]);
    let mut families = vec![
        Family::ranges("half-line", pair, half_lines),
        partition("fine cells", FINE),
        partition("wide cells", MEDIUM),
    ];
    families.dedup_by(|a, b| a.events == b.events);
    if !claim.mechanism.is_integer() && !additive {
        families.push(Family::precision(claim, pair));
    }
    let share = risk / families.len() as f64;
    let measurable = families.iter().filter(|_| !pair.samples().contains(&0));
    let mut witnesses: Vec<Witness> =
        measurable.filter_map(|family| family.witness(claim, pair.samples(), share)).collect();
    witnesses.sort_by(|a, b| b.epsilon.total_cmp(&a.epsilon));
    Privacy {
        claim: *claim,
        epsilon_lower_bound: witnesses.first().map_or(0.0, |witness| witness.epsilon),
        confidence: 1.0 - risk,
        epsilon_of_law: sample.law.epsilon(claim.sensitivity, claim.delta),
        assumes_additive_noise: additive,
        witnesses,
        loss: loss(claim, sample, pair),
    }
}

/// In cells that are full enough for the loss to stand out from its error.
fn loss(claim: &Claim, sample: &Sample, pair: Pair) -> Vec<Estimate> {
    let [first_size, second_size] = pair.samples().map(|samples| samples as f64);
    let least = (LEAST_EXPECTED / first_size).max(1e-3);
    let edges = sample.law.edges(sample.grid, MEDIUM, least, least);
    let estimate = |ends: &[f64]| {
        let (above, up_to) = (claim.answer + ends[0], claim.answer + ends[1]);
        let [first, second] = pair.counts(above, up_to).map(|count| count as f64);
        Estimate {
            at: above.midpoint(up_to),
            value: libm::log(first / first_size / (second / second_size)),
            error: (1.0 / first + 1.0 / second).sqrt(),
            theory: sample.law.loss(ends[0], ends[1], claim.sensitivity),
        }
    };
    edges.windows(2).map(estimate).filter(|each| each.value.is_finite() && each.theory.is_finite()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With delta = 0.05, cells 0, 2 and 4 give 0.07 / 0.006. Cell 3 would make it 0.27 / 0.106.
    #[test]
    fn a_union_takes_the_cells_that_raise_the_bound() {
        let limits = [(0.04, 0.002), (0.3, 0.4), (0.04, 0.001), (0.2, 0.1), (0.04, 0.003)];
        assert_eq!(best_union(&limits, |lower, upper| (lower - 0.05).max(0.0) / upper), [0, 2, 4]);
    }
}
