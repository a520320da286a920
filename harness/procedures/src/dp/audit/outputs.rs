//! A mechanism's outputs for one input, counted by value.

use entrospec_core::record::audit::Mechanism;
use entrospec_core::words::grouped;

use super::law::Grid;

/// Half a gigabyte of them.
pub const MAX_DISTINCT: usize = 1 << 25;
/// Counts stay exact in a double.
const MAX_SAMPLES: u64 = 1_000_000_000_000_000;
const NEAR: usize = 1 << 12;

pub struct Tally {
    /// Whole numbers from `origin`, which is where most integer noise falls.
    near: Vec<u64>,
    origin: f64,
    far: Vec<(f64, u64)>,
    samples: u64,
}

impl Tally {
    pub fn around(answer: f64) -> Self {
        Self { near: vec![0; NEAR], origin: answer.round() - (NEAR / 2) as f64, far: Vec::new(), samples: 0 }
    }

    pub fn samples(&self) -> u64 {
        self.samples
    }

    /// Takes finite values only.
    #[inline]
    pub fn add(&mut self, value: f64, count: u64) -> Result<(), String> {
        self.samples = self.samples.saturating_add(count);
        if self.samples > MAX_SAMPLES {
            return Err("an audit takes at most 10^15 samples".into());
        }
        let index = (value - self.origin) as usize;
        if index < NEAR && self.origin + index as f64 == value {
            self.near[index] += count;
            return Ok(());
        }
        self.far.push((value, count));
        if self.far.len() > MAX_DISTINCT + MAX_DISTINCT / 4 {
            self.merge()?;
        }
        Ok(())
    }

    fn merge(&mut self) -> Result<(), String> {
        self.far.retain(|&(_, count)| count > 0);
        self.far.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        self.far.dedup_by(|next, kept| {
            let same = next.0 == kept.0;
            kept.1 += if same { next.1 } else { 0 };
            same
        });
        match self.far.len() {
            ..=MAX_DISTINCT => Ok(()),
            _ => Err(format!("an audit takes at most {} different values", grouped(MAX_DISTINCT as u64))),
        }
    }

    pub fn finish(mut self) -> Result<Outputs, String> {
        self.far.extend((0..NEAR).map(|index| (self.origin + index as f64, self.near[index])));
        self.merge()?;
        let mut so_far = 0;
        for (_, count) in &mut self.far {
            so_far += *count;
            *count = so_far;
        }
        Ok(Outputs { values: self.far, bins: None })
    }
}

#[derive(Clone)]
pub struct Outputs {
    /// In rising order, each with the number of outputs up to and including it.
    values: Vec<(f64, u64)>,
    bins: Option<Grid>,
}

impl Outputs {
    pub fn from_counts(counts: impl IntoIterator<Item = (f64, u64)>) -> Result<Self, String> {
        let mut tally = Tally::around(0.0);
        counts.into_iter().try_for_each(|(value, count)| tally.add(value, count))?;
        tally.finish()
    }

    /// For a histogram of real noise, whose values are the centres of even bins unless they seldom repeat.
    pub fn binned(mut self, answer: f64) -> Result<Self, String> {
        let [(first, _), .., (last, _)] = self.values[..] else { return Ok(self) };
        let gap = self.values.windows(2).map(|pair| pair[1].0 - pair[0].0).fold(f64::INFINITY, f64::min);
        let steps = ((last - first) / gap).round();
        let step = (last - first) / steps;
        let fits = |grid: &Grid| {
            let place = |value: f64| (value - answer - grid.edge) / step;
            steps <= MAX_DISTINCT as f64 && self.counts().all(|(value, _)| is_whole(place(value) + 0.5))
        };
        self.bins = [Grid::centred(step), Grid { step, edge: 0.0 }].into_iter().find(fits);
        if self.bins.is_none() && self.samples() > 2 * self.values.len() as u64 {
            return Err(
                "a histogram of real noise needs the centres of even bins, with the true answer at a centre \
                        or an edge; or give the outputs themselves with --samples"
                    .into(),
            );
        }
        Ok(self)
    }

    pub fn samples(&self) -> u64 {
        self.values.last().map_or(0, |last| last.1)
    }

    /// Each value with its count.
    pub(super) fn counts(&self) -> impl Iterator<Item = (f64, u64)> {
        self.values
            .iter()
            .scan(0, |before, &(value, so_far)| Some((value, so_far - std::mem::replace(before, so_far))))
    }

    pub(super) fn median(&self) -> Option<f64> {
        self.values
            .get(self.values.partition_point(|entry| 2 * entry.1 < self.samples()))
            .map(|entry| entry.0)
    }

    pub(super) fn count(&self, above: f64, up_to: f64) -> u64 {
        let until = |x| {
            self.values[..self.values.partition_point(|entry| entry.0 <= x)].last().map_or(0, |entry| entry.1)
        };
        until(up_to) - until(above)
    }

    /// Reals that were saved with a few decimals lie on a lattice too.
    pub(super) fn grid(&self, mechanism: Mechanism, scale: f64, answer: f64) -> Grid {
        if mechanism.is_integer() {
            return Grid::centred(1.0);
        }
        let found = (0..=12)
            .map(|decimals| 10f64.powi(-decimals))
            .take_while(|&step| step >= scale * 1e-7)
            .find(|step| self.values.iter().all(|(value, _)| is_whole((value - answer) / step)));
        // A coarser one is another mechanism, not a way of saving.
        let step = found.filter(|&step| step <= scale / if step == 1.0 { 100.0 } else { 4.0 });
        self.bins.unwrap_or(Grid::centred(step.unwrap_or(0.0)))
    }
}

/// But for rounding.
fn is_whole(steps: f64) -> bool {
    (steps - steps.round()).abs() < 1e-4
}

/// The outputs for both inputs.
#[derive(Clone, Copy)]
pub struct Pair<'a> {
    pub first: &'a Outputs,
    pub second: &'a Outputs,
    /// What to add to `second`: 0, unless it is `first` again and stands in for the same noise on the other answer.
    pub shift: f64,
}

impl Pair<'_> {
    pub fn is_frozen(&self) -> bool {
        std::ptr::eq(self.first, self.second)
    }

    pub fn counts(&self, above: f64, up_to: f64) -> [u64; 2] {
        [self.first.count(above, up_to), self.second.count(above - self.shift, up_to - self.shift)]
    }

    pub fn samples(&self) -> [u64; 2] {
        [self.first.samples(), self.second.samples()]
    }
}
