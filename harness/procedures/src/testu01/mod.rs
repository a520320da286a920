//! The tests of L'Ecuyer and Simard's TestU01, from their mathematical definitions.

mod battery;
pub mod bits;
mod definition;
mod family;
pub mod laws;
mod schedule;
mod specs;
mod store;
pub mod uniforms;
mod verdict;
mod words;

pub use battery::{Progress, Run};
pub use definition::{Battery, Start};
pub use family::{Cost, Family, Findings, Statistic, Tails, Test};
pub use specs::battery_procedures;
pub use store::{Keeper, Store};
pub(crate) use verdict::section;
pub use words::{Halt, WordSource, Words};

use crate::Procedure;

/// From words to the counts and sums that the tests judge.
pub trait Kernels: bits::Kernels + uniforms::Kernels + Send + Sync {}

impl<K: bits::Kernels + uniforms::Kernels + Send + Sync> Kernels for K {}

pub fn families() -> Vec<Family> {
    bits::families().into_iter().chain(uniforms::families()).collect()
}

pub fn procedures() -> Vec<Procedure> {
    families().iter().map(Family::procedure).collect()
}
