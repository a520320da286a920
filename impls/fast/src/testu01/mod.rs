//! The kernels of TestU01's tests.

mod bits;
mod piles;
mod sort;
mod uniforms;

use crate::Simd;

pub struct TestU01(pub Simd);
