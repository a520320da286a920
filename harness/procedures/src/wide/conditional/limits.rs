//! Confidence limits on a network's highest probability, and the checks of the network against the data.
//!
//! With k of n hits at probability p, E[p^s (n + 1) ... (n + s) / ((k + 1) ... (k + s))] <= 1 for any whole s.
//! Those ratios multiply along the likeliest block, so Markov's inequality bounds its probability by one more
//! max-product over adjusted tables. Falling products give the other limit. Neither rests on a large sample.

use entrospec_core::bits::BitString;
use libm::lgamma;
use rayon::prelude::*;

use super::drift::Worst;
use super::repeats::{Repeats, predicted};
use super::{Chance, RISK, drift, neighbours};
use crate::wide::columns::Columns;
use crate::wide::elimination::{Factor, Plan};
use crate::wide::graph::Groups;
use crate::wide::network::{Network, ln_share};

/// The powers s that are tried, relative to the best for fair bits.
const POWERS: [f64; 7] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// Of the checks that go through the rows one by one.
const SAMPLE_WORDS: usize = 512;
/// Fewer bits than this fit in one table.
const FEWEST_FOR_CROWDING: usize = 10;

#[derive(Default)]
pub struct Findings {
    pub drifting_bits: usize,
    pub crowded_groups: Vec<Vec<usize>>,
    pub predicted_groups: usize,
    /// The best lower limit from a direct count of one group, with the other bits taken as fair.
    pub ln_counted: Option<f64>,
}

/// A network on some columns, of which those past its own bits are context.
pub struct Model<'a> {
    pub columns: &'a Columns<'a>,
    pub network: Network,
    /// Bits that are known to belong together, whether or not an edge joins them.
    pub links: &'a [(usize, usize)],
    /// The rows, if any, whose context the earlier blocks did not settle.
    pub void: Option<&'a BitString>,
}

/// Bits that are independent of all others.
struct Group {
    bits: Vec<usize>,
    likeliest: Vec<bool>,
    /// One for each power, before the allowance for its risk.
    chances: Vec<Chance>,
}

impl Model<'_> {
    /// Wherever the data contradict the network, a direct count takes its place.
    pub fn limits(&self, counts_repeats: bool) -> (Chance, Findings) {
        let (graph, width) = (&self.network.graph, self.network.width());
        // The searches chose this network, so the risk is shared among all width! in which each bit takes one earlier
        // bit or none. That also leaves room for a dependence in every bit that was too weak to be chosen.
        let surprise = libm::log(POWERS.len() as f64 / RISK) + lgamma(width as f64 + 1.0);
        let powers = POWERS.map(|power| {
            (power * (2.0 * surprise * self.columns.rows() as f64 / width as f64).sqrt()).ceil()
        });
        let drifts = drift::worst(self.columns, graph);
        let members = Groups::new(width, graph.edges().chain(self.links.iter().copied())).members(0..width);
        let mut groups: Vec<Group> =
            members.into_par_iter().map(|bits| self.group(bits, &powers, &drifts)).collect();
        let mut findings = Findings { drifting_bits: drifts.iter().flatten().count(), ..Findings::default() };

        let sample = self.columns.thinned(SAMPLE_WORDS);
        let (mut collision, is_whole) = (1.0, groups.len() == 1);
        let check = |group: &Group| {
            let collision = counts_repeats.then(|| self.collision(&sample, &group.bits));
            let is_due = group.bits.len() > 1 && !is_whole;
            (collision, if is_due { self.check(&sample, group, collision) } else { Check::default() })
        };
        let checks: Vec<_> = groups.par_iter().map(check).collect();
        for (group, (modelled, check)) in groups.iter_mut().zip(checks) {
            collision *= check.collision.or(modelled).unwrap_or(1.0);
            check.apply(group, &mut findings);
        }

        let total = |power: usize| {
            let sum = |part: fn(&Chance) -> f64| {
                groups.iter().map(|group| part(&group.chances[power])).sum::<f64>()
            };
            // The lower limit is of whichever block looks likeliest, or of a half at any bit.
            let (risk, choice) = (surprise / powers[power], width as f64 * libm::log(3.0) / powers[power]);
            Chance {
                low: sum(|part| part.low) - risk - choice,
                point: sum(|part| part.point),
                high: sum(|part| part.high) + risk,
            }
        };
        let tightest = |a: Chance, b: Chance| Chance { low: a.low.max(b.low), high: a.high.min(b.high), ..a };
        let chance = (1..POWERS.len()).map(total).fold(total(0), tightest);
        let mut whole =
            Group { bits: (0..width).collect(), likeliest: vec![false; width], chances: vec![chance] };
        for group in &groups {
            group.bits.iter().for_each(|&bit| whole.likeliest[bit] = group.likeliest[bit]);
        }
        self.check(&sample, &whole, counts_repeats.then_some(collision)).apply(&mut whole, &mut findings);
        (whole.chances[0], findings)
    }

    fn group(&self, bits: Vec<usize>, powers: &[f64], drifts: &[Option<Worst>]) -> Group {
        let factors = |ln: &dyn Fn(f64, f64) -> f64, at_worst: fn(&Worst) -> &[f64]| -> Vec<Factor> {
            let factor = |&bit: &usize| {
                let mut factor = self.network.factor(bit, ln);
                for (entry, &share) in factor.ln.iter_mut().zip(drifts[bit].iter().flat_map(at_worst)) {
                    *entry = entry.max(libm::log(share));
                }
                factor
            };
            bits.iter().map(factor).collect()
        };
        let fitted = factors(&ln_share, |_| &[]);
        let plan = Plan::least_fill(&fitted);
        let best = plan.maximise(fitted);
        let chance = |&s: &f64| {
            let rising = |count: f64| (lgamma(count + s + 1.0) - lgamma(count + 1.0)) / s;
            let low = |k: f64, n: f64| {
                let ln = if k < s { f64::NEG_INFINITY } else { rising(k - s) - rising(n - s) };
                if 2.0 * k >= n { ln.max(-std::f64::consts::LN_2) } else { ln }
            };
            let lowered = factors(&low, |worst| &worst.low);
            let values = plan.maximise(lowered.clone()).values;
            Chance {
                low: lowered.iter().map(|factor| factor.at(|bit| values[&bit])).sum(),
                point: best.ln.min(0.0),
                high: plan.maximise(factors(&|k, n| rising(k) - rising(n), |worst| &worst.high)).ln,
            }
        };
        let chances = powers.par_iter().map(chance).collect();
        let likeliest = (0..self.network.width()).map(|bit| best.values.get(&bit) == Some(&true)).collect();
        Group { bits, likeliest, chances }
    }

    /// The network's chance that two blocks agree at `bits`: the mean of its probabilities over the blocks.
    fn collision(&self, sample: &Columns, bits: &[usize]) -> f64 {
        let mut probabilities = vec![1.0; sample.rows()];
        for &bit in bits {
            let factor = self.network.factor(bit, |count, total| count / total);
            probabilities
                .iter_mut()
                .zip(sample.values(&factor.bits))
                .for_each(|(product, cell)| *product *= factor.ln[cell as usize]);
        }
        probabilities.iter().sum::<f64>() / sample.rows() as f64
    }

    /// Repeats are counted only against a `collision`.
    fn check(&self, sample: &Columns, group: &Group, collision: Option<f64>) -> Check {
        let (bits, mut ln_highest) = (&group.bits, group.chances[0].point);
        let is_whole = bits.len() == self.network.width();
        let mut check = Check::default();
        let counted = collision.map(|collision| (Repeats::of(self.columns, bits), collision));
        if let Some((repeats, collision)) = &counted
            && repeats.contradict(libm::exp(ln_highest), *collision)
        {
            check.crowded = Some(repeats.chance());
            check.collision = Some(repeats.collision().max(*collision));
        } else if bits.len() >= FEWEST_FOR_CROWDING {
            let likeliest = |bit: usize| group.likeliest[bit];
            let values: [&dyn Fn(usize) -> bool; 3] = [&likeliest, &|_| false, &|_| true];
            let crowding =
                values.into_iter().filter_map(|value| neighbours::crowding(sample, bits, value, ln_highest));
            check.crowded = crowding.reduce(Chance::or);
        }
        ln_highest = check.crowded.map_or(ln_highest, |crowded| crowded.point.max(ln_highest));
        if counted.is_some_and(|(repeats, _)| repeats.most_common > 1) {
            let rows = self.columns.rows().min(if is_whole { usize::MAX } else { 64 * SAMPLE_WORDS });
            let first =
                self.columns.with(bits.iter().map(|&bit| self.columns.bits[bit].slice(0..rows)).collect());
            check.predicted =
                predicted(&first.values(&(0..bits.len()).collect::<Vec<_>>()), libm::exp(ln_highest));
        }
        check
    }
}

/// What the data show of a group beyond its network.
#[derive(Default)]
struct Check {
    crowded: Option<Chance>,
    predicted: Option<Chance>,
    collision: Option<f64>,
}

impl Check {
    fn apply(self, group: &mut Group, findings: &mut Findings) {
        for found in [self.crowded, self.predicted].into_iter().flatten() {
            group.chances.iter_mut().for_each(|chance| *chance = chance.or(found));
            let ln = found.low - (group.likeliest.len() - group.bits.len()) as f64 * std::f64::consts::LN_2;
            findings.ln_counted = Some(findings.ln_counted.map_or(ln, |before| before.max(ln)));
        }
        findings.crowded_groups.extend(self.crowded.map(|_| group.bits.iter().map(|bit| bit + 1).collect()));
        findings.predicted_groups += usize::from(self.predicted.is_some());
    }
}
