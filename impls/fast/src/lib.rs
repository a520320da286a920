//! Bit-parallel and SIMD kernels.

use std::sync::Arc;

use entrospec_procedures::Implementation;

mod diagnosis;
mod dp;
mod health;
mod quantile;
mod simd;
mod sp800_22;
pub mod sp800_90b;
mod table;
mod testu01;
mod wide;

pub use simd::Simd;

pub fn implementation() -> Implementation {
    implementation_at(Simd::detect())
}

pub fn implementation_at(simd: Simd) -> Implementation {
    Implementation {
        name: "fast",
        discrete_noise: Some(Arc::new(dp::Words)),
        diagnosis: Some(Arc::new(diagnosis::Diagnosis(simd))),
        floating_noise: None,
        qrng: None,
        testu01: Some(Arc::new(testu01::TestU01(simd))),
        sp800_22: Some(Arc::new(sp800_22::Sp800_22(simd))),
        quantile_counts: Some(Arc::new(quantile::Quantile(simd))),
        quantile_estimators: vec![Arc::new(quantile::Quantile(simd))],
        non_iid: Some(Arc::new(sp800_90b::NonIid(simd))),
        wide: Some(Arc::new(wide::Wide(simd))),
        wide_laws: None,
        iid: Some(Arc::new(sp800_90b::Iid(simd))),
        health: Some(Arc::new(health::Health(simd))),
    }
}
