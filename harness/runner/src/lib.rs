//! Spec loading, conformance runs, the external protocol and benchmarks.

pub mod bench;
pub mod campaign;
pub mod conform;
pub mod external;
pub mod journal;
pub mod judge;
pub mod records;
pub mod reproduce;
pub mod spec;
pub mod subject;
