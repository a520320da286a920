//! The instruction set that kernels are compiled for, chosen at run time.

use pulp::Arch;

#[derive(Clone, Copy, Debug)]
pub struct Simd(Arch);

impl Simd {
    pub const PORTABLE: Self = Self(Arch::Scalar);

    /// The best level of this processor, or the portable one when `ENTROSPEC_SIMD=portable`.
    pub fn detect() -> Self {
        let portable = std::env::var_os("ENTROSPEC_SIMD").is_some_and(|level| level == "portable");
        if portable { Self::PORTABLE } else { Self(Arch::new()) }
    }

    pub fn is_portable(self) -> bool {
        matches!(self.0, Arch::Scalar)
    }

    /// Runs `kernel` compiled for this level. Only inlined code gains, so mark it `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        self.0.dispatch(kernel)
    }

    /// Runs a kernel that is written over this level's vector types.
    pub fn run_generic<K: pulp::WithSimd>(self, kernel: K) -> K::Output {
        self.0.dispatch(kernel)
    }
}

/// Asks for `items[index]` to be brought into the cache. An index past the end does no harm.
#[inline(always)]
#[cfg_attr(target_arch = "x86_64", expect(unsafe_code))]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn prefetch<T>(items: &[T], index: usize) {
    // SAFETY: every x86-64 processor has the instruction, which is a hint that faults on no address.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(index).cast());
    }
}

/// Calls an `#[inline(always)]` kernel, compiled for the SIMD level.
macro_rules! at_level {
    ($simd:expr, $kernel:expr) => {
        $simd.run(
            #[inline(always)]
            || $kernel,
        )
    };
}
pub(crate) use at_level;
