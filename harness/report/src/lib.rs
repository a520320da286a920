//! Renders entrospec's records for the terminal, Markdown, HTML and JUnit.

pub mod audit;
pub mod bench;
pub mod comparison;
pub mod conditioning;
pub mod conformance;
pub mod cutoffs;
mod diagnosis;
pub mod entropy;
pub mod evidence;
mod health;
mod html;
pub mod iid;
pub mod page;
pub mod plot;
pub mod qrng;
mod qualify;
mod quantile;
pub mod restart;
pub mod simulation;
pub mod sp800_22;
pub mod table;
mod testu01;
pub mod trace;
pub mod verification;
pub mod wide;
