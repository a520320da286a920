//! Puts your own generator or noise sampler under the gate, in your own `cargo test`.
//!
//! | you have | start with | judged as by |
//! |---|---|---|
//! | A `rand_core` 0.10 generator | [`rng`] | `entrospec qualify` |
//! | Any other generator | [`fill`] | the same |
//! | Bytes, a file or a device | [`bytes`], [`reader`] | the same |
//! | A differential-privacy mechanism | [`sampler`] | `entrospec audit` |
//!
//! Each returns a check with safe defaults. Its `assert_pass` panics with the verdict's reasons unless the verdict
//! is a pass, so too little data fails the test. Its `run` returns the [`Outcome`], which holds the record.
//!
//! ```
//! use entrospec::gate::{self, Verdict};
//!
//! // The low byte of this generator's state repeats after 256 steps.
//! let mut state = 1u32;
//! let low_bytes = |buffer: &mut [u8]| {
//!     buffer.fill_with(|| {
//!         state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
//!         state as u8
//!     })
//! };
//! let outcome = gate::fill(low_bytes).bytes(10_000).run()?;
//! assert_eq!(outcome.verdict(), Verdict::Fail);
//! # Ok::<(), gate::Error>(())
//! ```
//!
//! Cargo builds a test's dependencies without optimisation, which makes the statistics very slow. Put this in the
//! `Cargo.toml` at the root of your workspace:
//!
//! ```toml
//! [profile.dev.package."*"]
//! opt-level = 3
//! overflow-checks = false
//! ```

mod outcome;
mod sampler;
mod stream;

pub use entrospec_core::capture::Format;
pub use entrospec_core::record::audit::Mechanism;
pub use entrospec_core::record::{self, Record, Verdict};
pub use outcome::Outcome;
pub use rand_core;
pub use sampler::{SamplerCheck, sampler};
pub use stream::{StreamCheck, bytes, fill, reader, rng};

pub use crate::exit::Error;

const IMPLEMENTATION: &str = "fast";

fn run(command: String, seed: u64) -> record::Run {
    crate::assess::library_run(&command, IMPLEMENTATION, seed)
}
