//! Overlapping windows of bits as balls in cells: their frequencies where cells are few, and otherwise collisions.

use super::{MOST_ITEMS, cost, replicate};
use crate::testu01::laws::{ChiSquare, check_range};
use crate::testu01::{Cost, Findings, Halt, Kernels, Statistic, Tails, Test, Words};

const SMALL_COUNTS: usize = 40;

const MOST_COLLISIONS: f64 = 1e6;
/// Anderson-Darling needs continuous values, and 2-bit windows fit perfectly in about one replication in n.
const LEAST_REPLICATED_BITS: u64 = 1 << 24;

parameters! {
    MultinomialBitsOver {
        /// The bits in a replication, and so its windows, which wrap around.
        #[serde(rename = "n")]
        len: u64,
        /// The bits in a window.
        #[serde(rename = "L")]
        width: u32,
        /// 1 to count collisions, 0 to test frequencies.
        #[serde(rename = "Sparse", default)]
        sparse: u8,
    }
}

impl Test for MultinomialBitsOver {
    fn check(&self) -> Result<(), String> {
        self.check_shared()?;
        check_range("Sparse", self.sparse, 0..=1)?;
        if self.sparse == 0 {
            check_range("L", self.width, 2..=20)?;
            let least =
                if self.replications > 1 { LEAST_REPLICATED_BITS } else { (1 << self.width >> 1).max(32) };
            return check_range("n", self.len, least..=MOST_ITEMS);
        }
        check_range("L", self.width, 8..=43)?;
        check_range("n", self.len, 64..=1 << self.width.min(24))?;
        if self.mean_collisions(self.len) > MOST_COLLISIONS {
            return Err("more than a million collisions are expected; raise L, or lower n or N".into());
        }
        Ok(())
    }

    fn cost(&self) -> Cost {
        let memory = if self.sparse == 0 { (64 << self.width) + (12 << 20) } else { 21 * self.len };
        cost(self.replications, self.field().words_for(self.len), memory)
    }

    fn run(&self, words: &mut Words, kernels: &dyn Kernels) -> Result<Findings, Halt> {
        if self.sparse == 0 { self.frequencies(words, kernels) } else { self.collisions(words, kernels) }
    }
}

impl MultinomialBitsOver {
    /// Good's difference of Pearson's statistics for windows of L and L - 1 bits, which is a sum over the shorter
    /// windows of how unevenly a zero and a one follow them.
    fn frequencies(&self, words: &mut Words, kernels: &dyn Kernels) -> Result<Findings, Halt> {
        let dof = f64::from(1 << (self.width - 1));
        // TestU01 matches the variance that Pearson's statistic has for a finite sample.
        let spread = (1.0 - 1.0 / self.len as f64).sqrt();
        // A short capture has many more pairs of counts than distinct ones, and their logarithms are most of its time.
        let mut known = vec![[None; SMALL_COUNTS]; SMALL_COUNTS];
        let mut fit = |&[zeros, ones]: &[u64; 2]| {
            let work_out = || ChiSquare::of_tosses(ones, zeros + ones);
            let place = known.get_mut(zeros as usize).and_then(|row| row.get_mut(ones as usize));
            place.map_or_else(work_out, |place| *place.get_or_insert_with(work_out))
        };
        let replications = replicate(self.replications, || {
            let counts = kernels.window_counts(words, self.field(), self.len, self.width)?;
            let followers = counts.as_chunks::<2>().0.iter().filter(|&&pair| pair != [0, 0]);
            let squares: f64 =
                followers.clone().map(|&[zeros, ones]| (zeros.abs_diff(ones) as f64).powi(2)).sum();
            let conditional = followers.map(&mut fit).sum();
            Ok(((squares * dof / self.len as f64 - (dof - 1.0) * (1.0 - spread)) / spread, conditional))
        })?;
        let mut findings = Findings::default();
        if let [(value, conditional)] = replications[..] {
            let published = findings.chi_square("", &[ChiSquare::plain(value, dof)]);
            // A long run inflates Good's statistic by its length squared, but this one only by its length.
            let tails = published.tails.widest(ChiSquare::pearson_tails(&conditional));
            return Ok(findings.with(Statistic { tails, ..published }));
        }
        let uniforms = replications.iter().map(|&(value, _)| Tails::chi_square(value, dof).lower).collect();
        let statistic = findings.uniformity("", uniforms);
        let scores: Vec<f64> =
            replications.iter().map(|(value, _)| (value - dof) / (2.0 * dof).sqrt()).collect();
        let (count, products) = (scores.len() as f64, scores.windows(2).map(|pair| pair[0] * pair[1]));
        findings.values.push(("z", scores.iter().sum::<f64>() / count.sqrt()));
        findings.values.push(("z_corr", products.sum::<f64>() * count.sqrt() / (count - 1.0)));
        Ok(findings.with(statistic))
    }

    fn collisions(&self, words: &mut Words, kernels: &dyn Kernels) -> Result<Findings, Halt> {
        let mut scratch = Vec::new();
        let repeats = || kernels.window_repeats(words, self.field(), self.len, self.width, &mut scratch);
        let observed = replicate(self.replications, repeats)?.iter().sum();
        // TestU01 leaves s - 1 windows out of the mean.
        let published_mean = self.mean_collisions(self.len + 1 - u64::from(self.kept));
        let statistic = Statistic::discrete("", Tails::poisson(observed, published_mean)).corrected(
            Tails::clumped(observed, self.mean_collisions(self.len), 0.5),
            "collisions of overlapping windows come in clumps, which triples their variance",
        );
        Ok(Findings {
            statistics: vec![statistic],
            values: vec![("expected", published_mean), ("observed", observed as f64)],
        })
    }

    /// Cells times (x - 1 + exp(-x)) at the density x, as a series, since the terms all but cancel.
    fn mean_collisions(&self, windows: u64) -> f64 {
        let density = windows as f64 / (1u64 << self.width) as f64;
        let series = (3..24).rev().fold(1.0, |rest, order| 1.0 - density / f64::from(order) * rest);
        self.replications as f64 * windows as f64 * density / 2.0 * series
    }
}
