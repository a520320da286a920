//! A silicon photomultiplier's constants, and the random draws behind one avalanche (section 2.1).

use std::f64::consts::TAU;
use std::sync::LazyLock;

use entrospec_core::source::Settings;
use entrospec_core::special::normal_cdf;
use rand_distr::{Distribution, Exp1, Open01};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

/// Times are whole numbers, and this many make a period of the TDC's clock.
pub const PERIOD: i64 = 1 << 16;
/// The baseline's return is looked up in so many steps, over 10 to 20 time constants.
const DECAY_STEPS: usize = 1024;
/// An avalanche takes these bits of a word for its height's error, and the rest for crosstalk.
const ERROR_BITS: u32 = 10;
const ERRORS: usize = 1 << ERROR_BITS;
const CROSSTALK_BITS: u32 = 32 - ERROR_BITS;

/// Levels are in photoelectrons, the height of one cell's pulse.
#[derive(Clone, Debug)]
pub struct Physics {
    pub units_per_second: f64,
    pub afterpulse: f64,
    pub afterpulse_delay: f64,
    pub recovery: f64,
    pub undershoot: f32,
    pub dead: i64,
    pub hold_off: i64,
    crosstalk: f64,
    /// The chances that at least two and three cells fire, in `CROSSTALK_BITS`.
    more_cells: [u32; 2],
    gain_spread: f64,
    noise: f64,
    noise_hz: f64,
    /// The standard normal law's median in each of `ERRORS` equally likely ranges, and where the outer two begin.
    errors: [f32; ERRORS],
    tail: f64,
    /// The charge of one cell and of two, and the deviation of their height.
    few_cells: [(f32, f32); 2],
    decay: [f32; DECAY_STEPS],
    decay_shift: u32,
}

#[derive(Clone, Copy)]
pub struct Avalanche {
    pub charge: f32,
    pub height: f32,
}

/// For shares from 1/2048 to 2047/2048. Newton's method never overshoots from 0.
fn normal_quantile(share: f64) -> f64 {
    (0..10).fold(0.0, |z, _| z + (share - normal_cdf(z)) * TAU.sqrt() * libm::exp(z * z / 2.0))
}

static MEDIANS: LazyLock<[f32; ERRORS]> = LazyLock::new(|| {
    std::array::from_fn(|index| normal_quantile((index as f64 + 0.5) / ERRORS as f64) as f32)
});

impl Physics {
    pub fn read(settings: &Settings, units_per_second: f64) -> Result<Self, String> {
        let time = |key, least| settings.real(key, least..=100_000.0).map(|ns| ns * 1e-9 * units_per_second);
        let crosstalk = settings.real("crosstalk", 0.0..=0.5)?;
        let (gain_spread, noise) =
            (settings.real("gain_spread", 0.0..=0.5)?, settings.real("noise", 0.001..=0.1)?);
        let baseline = time("baseline_ns", 10.0)?;
        let decay_shift = ((20.0 * baseline / DECAY_STEPS as f64) as u64).max(1).ilog2();
        let step = f64::from(1u32 << decay_shift) / baseline;
        // The delay line holds one pulse at a time.
        let dead = (time("dead_ns", 0.0)? as i64).max(PERIOD);
        Ok(Self {
            units_per_second,
            afterpulse: settings.real("afterpulse", 0.0..=0.5)?,
            afterpulse_delay: time("afterpulse_ns", 0.1)?,
            recovery: time("recovery_ns", 0.001)?,
            undershoot: settings.real("undershoot", 0.0..=1.0)? as f32,
            dead,
            hold_off: (time("hold_off_ns", 0.0)? as i64).max(dead),
            crosstalk,
            more_cells: [crosstalk, crosstalk * crosstalk]
                .map(|chance| (chance * f64::from(1 << CROSSTALK_BITS)) as u32),
            gain_spread,
            noise,
            noise_hz: settings.real("noise_mhz", 0.0..=2000.0)? * 1e6,
            errors: *MEDIANS,
            tail: -normal_quantile(1.0 / ERRORS as f64),
            few_cells: [1.0, 2.0].map(|cells| (cells as f32, deviation(cells, gain_spread, noise) as f32)),
            decay: std::array::from_fn(|index| libm::exp(-(index as f64 + 0.5) * step) as f32),
            decay_shift,
        })
    }

    /// Without afterpulses, and if every pulse crosses the threshold.
    pub fn accepted_rate(&self, dark_rate: f64) -> f64 {
        let [dead, hold_off] = [self.dead, self.hold_off].map(|time| time as f64 / self.units_per_second);
        1.0 / (hold_off - dead + libm::exp(dark_rate * dead) / dark_rate)
    }

    /// Rice's formula for how often the noise alone crosses a threshold.
    pub fn noise_rate(&self, threshold: f64) -> f64 {
        self.noise_hz * libm::exp(-0.5 * (threshold / self.noise).powi(2))
    }

    /// The share of the baseline's fall that is left after a time.
    #[inline(always)]
    pub fn decay(&self, time: i64) -> f32 {
        self.decay[((time >> self.decay_shift) as usize).min(DECAY_STEPS - 1)]
    }

    /// Each cell fires one more with the chance of crosstalk.
    #[inline(always)]
    pub fn avalanche(&self, word: u32, random: &mut Random) -> Avalanche {
        let (error, chance) = (word as usize % ERRORS, word >> ERROR_BITS);
        if chance < self.more_cells[1] || error.wrapping_sub(1) >= ERRORS - 2 {
            return self.rare_avalanche(error, chance, random);
        }
        let (charge, deviation) = self.few_cells[usize::from(chance < self.more_cells[0])];
        Avalanche { charge, height: charge + deviation * self.errors[error] }
    }

    /// The tails, which no table cuts short.
    #[cold]
    fn rare_avalanche(&self, index: usize, chance: u32, random: &mut Random) -> Avalanche {
        let mut cells = 1.0 + self.more_cells.iter().filter(|&&more| chance < more).count() as f64;
        while cells >= 3.0 && self.crosstalk > Open01.sample(random) {
            cells += 1.0;
        }
        let mut error = f64::from(self.errors[index]);
        if index == 0 || index == ERRORS - 1 {
            // Marsaglia's method.
            error = loop {
                let (excess, test): (f64, f64) = (Exp1.sample(random), Exp1.sample(random));
                if 2.0 * test > (excess / self.tail).powi(2) {
                    break (self.tail + excess / self.tail).copysign(error);
                }
            };
        }
        let height = cells + deviation(cells, self.gain_spread, self.noise) * error;
        Avalanche { charge: cells as f32, height: height as f32 }
    }
}

fn deviation(cells: f64, gain_spread: f64, noise: f64) -> f64 {
    (noise * noise + cells * gain_spread * gain_spread).sqrt()
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::rand_core::SeedableRng;

    use super::*;

    // Expected values: scipy.stats.truncnorm. The tolerance is five standard errors.
    #[test]
    fn the_outer_ranges_of_a_height_follow_the_normal_tail() {
        let off =
            ["crosstalk", "gain_spread", "dead_ns", "afterpulse", "undershoot", "hold_off_ns", "noise_mhz"];
        let others = [("noise", "0.1"), ("baseline_ns", "10"), ("afterpulse_ns", "1"), ("recovery_ns", "1")];
        let settings = Settings(off.map(|key| (key, "0")).into_iter().chain(others).collect());
        let (physics, mut random) = (Physics::read(&settings, 1e12).unwrap(), Random::seed_from_u64(1));
        for (word, expected) in [(0, -3.37365), (ERRORS as u32 - 1, 3.37365)] {
            let errors =
                (0..400_000).map(|_| f64::from(physics.avalanche(word, &mut random).height - 1.0) / 0.1);
            let mean = errors.sum::<f64>() / 400_000.0;
            assert!((mean - expected).abs() < 0.0021, "{mean}");
        }
    }
}
