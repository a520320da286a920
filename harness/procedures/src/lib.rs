//! The standards' parameters, p-values and verdicts, written once for every implementation.

pub mod compare;
pub mod diagnosis;
pub mod dp;
pub mod drbg;
pub mod hardware;
pub mod health;
pub mod implementation;
mod numerics;
pub mod procedure;
pub mod qrng;
pub mod qualify;
pub mod quantile;
pub mod sources;
pub mod sp800_22;
pub mod sp800_90b;
pub mod testu01;
pub mod wide;

pub use implementation::{Capability, Implementation};
pub use procedure::{Procedure, ProcedureError};

/// Every procedure that a spec can name.
pub fn procedures() -> Vec<Procedure> {
    let mut all = sources::procedures();
    all.extend(sp800_22::procedures());
    all.extend(dp::procedures());
    all.extend(quantile::procedures());
    all.extend(drbg::procedures());
    all.extend(qrng::procedures());
    all.extend(health::procedures());
    all.extend(hardware::procedures());
    all.extend(sp800_90b::procedures());
    all.extend(wide::procedures());
    all.extend(testu01::procedures());
    all.extend(diagnosis::procedures());
    all.extend(qualify::procedures());
    all
}
