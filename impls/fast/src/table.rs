//! Large arrays on huge pages, which spares most page faults and most misses in the address cache.

use std::ops::{Deref, DerefMut};

use memmap2::MmapMut;
use pulp::bytemuck::{Pod, cast_slice, cast_slice_mut};

const LEAST_MAPPED_BYTES: usize = 4 << 20;

pub enum Table<T> {
    Heap(Vec<T>),
    Mapped(MmapMut),
}

impl<T: Pod> Table<T> {
    pub fn zeroed(len: usize) -> Self {
        let bytes = len * size_of::<T>();
        let map = if bytes < LEAST_MAPPED_BYTES { None } else { MmapMut::map_anon(bytes).ok() };
        let Some(map) = map else { return Self::Heap(vec![T::zeroed(); len]) };
        // A refusal costs only time.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Self::Mapped(map)
    }
}

impl<T: Pod> Deref for Table<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        match self {
            Self::Heap(items) => items,
            Self::Mapped(bytes) => cast_slice(bytes),
        }
    }
}

impl<T: Pod> DerefMut for Table<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Self::Heap(items) => items,
            Self::Mapped(bytes) => cast_slice_mut(bytes),
        }
    }
}
