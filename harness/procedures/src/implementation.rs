//! An implementation: a name and the kernels that it supplies.

use std::sync::Arc;

use crate::diagnosis;
use crate::dp;
use crate::health;
use crate::qrng;
use crate::quantile;
use crate::sp800_22;
use crate::sp800_90b::{iid, non_iid};
use crate::testu01;
use crate::wide;

/// A group of kernels that an implementation supplies together, or leaves to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capability {
    Sp800_22,
    Diagnosis,
    DiscreteNoise,
    FloatingNoise,
    Health,
    QuantileCounts,
    Quantile(quantile::Part),
    NonIid,
    Wide,
    WideLaws,
    Iid,
    Qrng,
    TestU01,
}

#[derive(Clone, Default)]
pub struct Implementation {
    pub name: &'static str,
    pub discrete_noise: Option<Arc<dyn dp::Discrete>>,
    pub floating_noise: Option<Arc<dyn dp::Floating>>,
    pub testu01: Option<Arc<dyn testu01::Kernels>>,
    pub sp800_22: Option<Arc<dyn sp800_22::Kernels>>,
    pub diagnosis: Option<Arc<dyn diagnosis::Kernels>>,
    pub health: Option<Arc<dyn health::Kernels>>,
    pub quantile_counts: Option<Arc<dyn quantile::Counts>>,
    /// The first that has a part is used for it.
    pub quantile_estimators: Vec<Arc<dyn quantile::Estimators>>,
    pub non_iid: Option<Arc<dyn non_iid::Kernels>>,
    pub qrng: Option<Arc<dyn qrng::Kernels>>,
    pub wide: Option<Arc<dyn wide::Kernels>>,
    pub wide_laws: Option<Arc<dyn wide::Laws>>,
    pub iid: Option<Arc<dyn iid::Kernels>>,
}

impl Implementation {
    pub fn supplies(&self, capability: Capability) -> bool {
        match capability {
            Capability::DiscreteNoise => self.discrete_noise.is_some(),
            Capability::FloatingNoise => self.floating_noise.is_some(),
            Capability::TestU01 => self.testu01.is_some(),
            Capability::Sp800_22 => self.sp800_22.is_some(),
            Capability::Diagnosis => self.diagnosis.is_some(),
            Capability::Health => self.health.is_some(),
            Capability::QuantileCounts => self.quantile_counts.is_some(),
            Capability::Quantile(part) => self.quantile_estimators.iter().any(|kernels| kernels.has(part)),
            Capability::NonIid => self.non_iid.is_some(),
            Capability::Qrng => self.qrng.is_some(),
            Capability::Wide => self.wide.is_some(),
            Capability::WideLaws => self.wide_laws.is_some(),
            Capability::Iid => self.iid.is_some(),
        }
    }

    /// This implementation, with `base`'s kernels wherever it has none of its own.
    pub fn over(&self, base: &Self) -> Self {
        Self {
            name: self.name,
            discrete_noise: self.discrete_noise.clone().or_else(|| base.discrete_noise.clone()),
            floating_noise: self.floating_noise.clone().or_else(|| base.floating_noise.clone()),
            testu01: self.testu01.clone().or_else(|| base.testu01.clone()),
            sp800_22: self.sp800_22.clone().or_else(|| base.sp800_22.clone()),
            diagnosis: self.diagnosis.clone().or_else(|| base.diagnosis.clone()),
            health: self.health.clone().or_else(|| base.health.clone()),
            quantile_counts: self.quantile_counts.clone().or_else(|| base.quantile_counts.clone()),
            quantile_estimators: [&self.quantile_estimators[..], &base.quantile_estimators].concat(),
            non_iid: self.non_iid.clone().or_else(|| base.non_iid.clone()),
            qrng: self.qrng.clone().or_else(|| base.qrng.clone()),
            wide: self.wide.clone().or_else(|| base.wide.clone()),
            wide_laws: self.wide_laws.clone().or_else(|| base.wide_laws.clone()),
            iid: self.iid.clone().or_else(|| base.iid.clone()),
        }
    }
}
