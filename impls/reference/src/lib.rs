//! The documents' steps, transcribed plainly.

use std::sync::Arc;

use entrospec_procedures::Implementation;

mod diagnosis;
mod dp;
mod health;
mod quantile;
mod sp800_22;
mod sp800_90b;
mod tdc;
mod wide;

pub fn implementation() -> Implementation {
    Implementation {
        name: "reference",
        discrete_noise: None,
        diagnosis: Some(Arc::new(diagnosis::Diagnosis)),
        floating_noise: Some(Arc::new(dp::FloatingNoise)),
        sp800_22: Some(Arc::new(sp800_22::Sp800_22)),
        quantile_counts: Some(Arc::new(quantile::Quantile)),
        quantile_estimators: vec![Arc::new(quantile::Quantile)],
        non_iid: Some(Arc::new(sp800_90b::NonIid)),
        qrng: Some(Arc::new(tdc::Qrng)),
        wide: Some(Arc::new(wide::Wide)),
        iid: Some(Arc::new(sp800_90b::Iid)),
        health: Some(Arc::new(health::Health)),
        ..Implementation::default()
    }
}
