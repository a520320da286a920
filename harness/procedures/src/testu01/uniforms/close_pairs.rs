//! The close-pair tests of L'Ecuyer, Cordeau and Simard (2000). On the scale of the number of pairs that a distance
//! is expected to hold, the shortest distances are the jumps of a Poisson process of rate 1.

use entrospec_core::edf::anderson_darling;
use entrospec_core::source::SplitMix64;

use super::limits::WORD_VALUES;
use super::{Grid, Search};
use crate::testu01::laws::check_range;
use crate::testu01::{Cost, Findings, Halt, Kernels, Statistic, Tails, Test, Words};

const MOST_COORDINATES: u64 = 1 << 26;
const MOST_ENTRIES: f64 = 2e7;
const MOST_COMPARISONS: f64 = 1e10;
/// The time that an entry in the grid takes, in comparisons.
const ENTRY_COST: f64 = 8.0;

parameters!(ClosePairs, n: "Points in a replication.", {
    /// Coordinates of a point.
    #[serde(rename = "t")]
    dimension: usize,
    /// The p of the p-norm that measures distance; 0 for the largest coordinate.
    #[serde(rename = "p", default)]
    norm: u32,
    /// How many of the shortest distances are judged.
    #[serde(rename = "m")]
    shortest: usize,
});

impl ClosePairs {
    fn pairs(&self) -> f64 {
        self.size as f64 * (self.size - 1) as f64 / 2.0
    }

    /// The number of pairs expected within a distance d is this times d^t.
    fn density(&self) -> f64 {
        let (dimension, inverse) = (self.dimension as f64, 1.0 / f64::from(self.norm));
        let share_of_cube = match self.norm {
            0 => 1.0,
            _ => libm::pow(libm::tgamma(1.0 + inverse), dimension) / libm::tgamma(1.0 + dimension * inverse),
        };
        self.pairs() * dimension.exp2() * share_of_cube
    }

    fn distance_holding(&self, pairs: f64) -> f64 {
        libm::pow(pairs / self.density(), 1.0 / self.dimension as f64)
    }

    /// An ideal source has fewer than m pairs within the radius, or passes another of the search's limits, with a
    /// probability under 10^-20.
    fn search(&self) -> Option<Search> {
        let pairs = self.shortest as f64 + 12.0 * (self.shortest as f64).sqrt() + 50.0;
        let radius = Some(self.distance_holding(pairs)).filter(|&radius| radius < 0.5)?;
        let (points, most_pairs) = (self.size as usize, 3 * pairs as usize);
        let Self { dimension, dropped, norm, .. } = *self;
        Some(Search { points, dimension, dropped, norm, radius, grid: self.grid(radius)?, most_pairs })
    }

    /// The quickest grid, if any is quick enough.
    fn grid(&self, radius: f64) -> Option<Grid> {
        let sides = (2..=16).chain((5..=Grid::CELL_BITS).map(|bits| 1 << bits));
        let shapes = (1..=self.dimension.min(Grid::MOST_AXES) as i32)
            .flat_map(|axes| sides.clone().map(move |side| (axes, f64::from(side))))
            .filter(|&(axes, side)| {
                side * radius < 0.45 && side.powi(axes) <= f64::from(1 << Grid::CELL_BITS)
            });
        let costs = shapes.chain([(0, 1.0)]).map(|(axes, side)| {
            let entries = self.size as f64 * (1.0 + side * radius).powi(axes);
            (axes, side, entries, entries * entries / (2.0 * side.powi(axes)))
        });
        let (axes, side, entries, comparisons) = costs
            .filter(|&(_, _, entries, comparisons)| {
                entries <= MOST_ENTRIES && comparisons <= MOST_COMPARISONS
            })
            .min_by_key(|&(_, _, entries, comparisons)| (ENTRY_COST * entries + comparisons) as u64)?;
        Some(Grid {
            axes: axes as usize,
            cells_per_axis: side as u64,
            most_entries: (1.2 * entries) as usize + (400 << axes),
            most_comparisons: (4.0 * (entries + comparisons)) as u64 + (10_000 << axes),
        })
    }

    fn jumps(&self, distances: impl Iterator<Item = f64>) -> Vec<f64> {
        let density = self.density();
        sorted(distances.map(|distance| density * libm::pow(distance, self.dimension as f64)))
    }

    fn judge(&self, jumps: &[Vec<f64>]) -> Findings {
        let (mut findings, shortest) = (Findings::default(), self.shortest);
        // The waits between a replication's first m jumps, as uniform numbers.
        let waits = |jumps: &[f64]| {
            let earlier = std::iter::once(&0.0).chain(jumps);
            Vec::from_iter(
                jumps[..shortest].iter().zip(earlier).map(|(jump, last)| -libm::expm1(last - jump)),
            )
        };
        if let [jumps] = jumps {
            let tails = Tails { lower: -libm::expm1(-jumps[0]), upper: libm::exp(-jumps[0]) };
            findings.statistics.push(Statistic::complement("NP", tails));
            if shortest > 1 {
                add_uniformity(&mut findings, "mNP", sorted(waits(jumps)));
            }
            return findings;
        }
        add_uniformity(&mut findings, "NP", sorted(jumps.iter().map(|jumps| waits(jumps)[0])));
        if shortest == 1 {
            return findings;
        }
        let p_value = |jumps: &Vec<f64>| {
            Tails::anderson_darling(shortest as u64, anderson_darling(&sorted(waits(jumps)))).upper
        };
        add_uniformity(&mut findings, "mNP", sorted(jumps.iter().map(p_value)));
        add_uniformity(&mut findings, "mNP1", sorted(jumps.iter().flat_map(|jumps| waits(jumps))));

        let pooled =
            sorted(jumps.iter().flatten().map(|jump| jump / shortest as f64).filter(|&time| time <= 1.0));
        let (observed, mean) = (pooled.len() as u64, (jumps.len() * shortest) as f64);
        findings.values.extend([("expected", mean), ("jumps", observed as f64)]);
        let spaced = durbin_transform(&pooled);
        add_uniformity(&mut findings, "mNP2", pooled);
        findings.statistics.push(Statistic::discrete("NJumps", Tails::poisson(observed, mean)));
        // In two dimensions ties spoil the published value, and Crush leaves it out.
        if self.dimension > 2 {
            add_uniformity(&mut findings, "mNP2S", spaced);
        }
        findings
    }
}

impl Test for ClosePairs {
    fn check(&self) -> Result<(), String> {
        check_range("t", self.dimension, 1..=32)?;
        check_range("p", self.norm, 0..=8)?;
        check_range("m", self.shortest, 1..=1000)?;
        check_range("N", self.replications, 1..=1000)?;
        // The authors' condition for the Poisson law.
        let least = (4.0 * (self.shortest as f64).powi(2) * (self.replications as f64).sqrt()).max(1000.0);
        let most = (MOST_COORDINATES / self.dimension as u64).min(1 << (Grid::POINT_BITS - 1));
        self.sample().check(least as u64..=most)?;
        self.sample().check_grain(self.sample().grain() / self.distance_holding(1.0))?;
        self.search()
            .map(drop)
            .ok_or("in so many dimensions the search is too slow: lower t, or change n".into())
    }

    fn cost(&self) -> Cost {
        let memory = self.search().map_or(0, |search| {
            let distances = 48 * search.most_pairs * self.replications as usize;
            4 * search.points * search.dimension + 24 * search.grid.most_entries + distances
        });
        self.sample().cost(self.dimension as f64, memory as u64)
    }

    fn run(&self, words: &mut Words, kernels: &dyn Kernels) -> Result<Findings, Halt> {
        let search = self.search().expect("the parameters were checked");
        let distances =
            Vec::from_iter(kernels.close_pairs(words, search, self.replications)?.into_iter().map(sorted));
        if distances.iter().any(|distances| distances.len() < self.shortest) {
            return Err(Halt::BadData("its points keep further apart than chance allows".into()));
        }
        let mut findings =
            self.judge(&Vec::from_iter(distances.iter().map(|all| self.jumps(all.iter().copied()))));

        // Spread over one step of the coordinates, the distances have no ties, and the law of continuous ones.
        let (mut random, grain) = (SplitMix64(0), self.sample().grain());
        let mut spread = |distance: &f64| {
            (distance + grain * ((random.next_word() >> 32) as f64 / WORD_VALUES - 0.5)).abs()
        };
        let untied =
            self.judge(&Vec::from_iter(distances.iter().map(|all| self.jumps(all.iter().map(&mut spread)))));
        let ties = (self.replications as f64 * self.shortest as f64).powi(2) * grain / search.radius;
        for (statistic, untied) in findings.statistics.iter_mut().zip(untied.statistics) {
            statistic.tails = untied.tails;
            statistic.defect = (ties > 0.1).then_some("distances tie, which the published law rules out");
        }
        Ok(findings)
    }
}

fn sorted(values: impl IntoIterator<Item = f64>) -> Vec<f64> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable_by(f64::total_cmp);
    values
}

fn add_uniformity(findings: &mut Findings, label: &'static str, sorted: Vec<f64>) {
    findings.statistics.push(if sorted.is_empty() {
        Statistic { label, published: None, tails: Tails { lower: 1.0, upper: 1.0 }, defect: None }
    } else {
        let distance = anderson_darling(&sorted);
        findings.values.push(("ad", distance));
        Statistic::continuous(label, Tails::anderson_darling(sorted.len() as u64, distance))
    });
}

/// Durbin's transformation (1961) of a sorted uniform sample into another, in which clusters stand out.
fn durbin_transform(sample: &[f64]) -> Vec<f64> {
    let (starts, ends) = ([0.0].iter().chain(sample), sample.iter().chain(&[1.0]));
    let spacings = sorted(ends.zip(starts).map(|(end, start)| end - start));
    let mut shorter = 0.0;
    let capped_total = |(rank, &spacing): (usize, &f64)| {
        shorter += spacing;
        shorter + (sample.len() - rank) as f64 * spacing
    };
    spacings[..sample.len()].iter().enumerate().map(capped_total).collect()
}
