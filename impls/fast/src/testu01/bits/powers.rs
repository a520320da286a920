//! Summed power spectra at the speed of single precision, but exact.
//!
//! The powers are the transform of the cyclic autocorrelations, which are whole numbers. So the powers of a batch
//! are turned back and rounded, and only the last transform, of the exact totals, leaves any rounding error.

use std::sync::Arc;

use entrospec_procedures::testu01::Words;
use entrospec_procedures::testu01::bits::Field;
use rustfft::num_complex::Complex64;
use rustfft::{Fft, FftPlannerScalar};

use super::Counted;
use super::strands::{LANES, Strands};
use super::strings::pack;
use crate::Simd;
use crate::simd::at_level;
use crate::sp800_22::plan;

/// An autocorrelation is off by at most about 4e-7 for each bit of the batch, and must be off by less than 2.
const BATCH_BITS: usize = 1 << 20;

struct Correlator {
    single: Strands,
    double: Arc<dyn Fft<f64>>,
    powers: Vec<[f64; LANES]>,
    sums: Vec<Complex64>,
    scratch: Vec<Complex64>,
    totals: Vec<f64>,
}

pub fn summed(simd: Simd, words: &mut Words, field: Field, len: usize, count: u64) -> Counted<Vec<f64>> {
    let (words_each, mut correlator) = (len / field.kept as usize + 1, Correlator::new(simd, len));
    let most = (BATCH_BITS / len) as u64;
    for first in (0..count).step_by(most as usize) {
        let sequences = most.min(count - first) as usize;
        for pair in (0..sequences).step_by(2) {
            let bits = pack(simd, words.take(words_each * (sequences - pair).min(2))?, field);
            let second = (pair + 1 < sequences).then_some(words_each * field.kept as usize);
            at_level!(simd, correlator.single.add_powers(&bits, second, &mut correlator.powers));
        }
        at_level!(simd, correlator.close_batch());
    }
    let mut totals: Vec<Complex64> = correlator.totals.into_iter().map(Complex64::from).collect();
    FftPlannerScalar::new().plan_fft_forward(len).process(&mut totals);
    Ok(totals.iter().map(|power| power.re).collect())
}

impl Correlator {
    fn new(simd: Simd, len: usize) -> Self {
        let double = plan(simd, len);
        Self {
            single: Strands::new(len),
            powers: vec![[0.0; LANES]; len / LANES],
            sums: vec![Complex64::ZERO; len],
            scratch: vec![Complex64::ZERO; double.get_inplace_scratch_len()],
            totals: vec![0.0; len],
            double,
        }
    }

    /// The cross terms of a pair are odd, so they fall in the imaginary parts. A sequence differs from a rotation of
    /// itself in an even number of places, so each autocorrelation is a multiple of 4.
    #[inline(always)]
    fn close_batch(&mut self) {
        for (powers, &bin) in self.powers.iter_mut().zip(&self.single.bins) {
            self.sums[bin..][..LANES].copy_from_slice(&std::mem::take(powers).map(Complex64::from));
        }
        self.double.process_with_scratch(&mut self.sums, &mut self.scratch);
        let scale = 0.25 / self.sums.len() as f64;
        for (total, sum) in self.totals.iter_mut().zip(&self.sums) {
            *total += 4.0 * f64::from((sum.re * scale + 0.5f64.copysign(sum.re)) as i32);
        }
    }
}
