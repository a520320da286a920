//! The numerical steps that several standards share.

mod binomial;
mod cells;
mod search;

pub use binomial::Count;
pub use cells::{pooled, williams};
pub use search::{EVERY_DIGIT, bisect, least};
