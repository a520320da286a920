//! `entrospec simulate`: a clocked model on a capture, written down for an RTL testbench.

use entrospec_cycle::health::{Monobit, Proportion, Repetition, Runs};

use crate::exit::{Error, Status};

mod common;
mod health;
mod quantile;
mod tdc;

pub use common::Common;

#[derive(clap::Subcommand)]
#[command(subcommand_value_name = "UNIT", subcommand_help_heading = "Units")]
#[command(
    after_help = "Example: entrospec simulate rct capture.bin --bits 4 --cutoff 6 --stalls 0.3 --out rtl-vectors"
)]
pub enum Command {
    /// The repetition count test
    Rct(health::RepetitionArgs),
    /// The adaptive proportion test
    Apt(health::ProportionArgs),
    /// Monobit, on the mean of a series of sequences
    #[command(
        after_help = "Example: entrospec simulate monobit capture.bin --bits 4 --sequences 128 --out rtl-vectors"
    )]
    Monobit(health::SeriesArgs),
    /// RUNS, on the mean z-score of a series of sequences
    #[command(
        after_help = "Example: entrospec simulate runs capture.bin --bits 4 --sequences 128 --out rtl-vectors"
    )]
    Runs(health::SeriesArgs),
    /// Althoff and Kastner's quantile estimators, on values
    Quantile(quantile::QuantileArgs),
    /// Their CDF estimator
    Cdf(quantile::CdfArgs),
    /// The QRNG's time-to-digital converter and its FIFO, on a simulated board's pulses
    Tdc(tdc::TdcArgs),
    /// The QRNG's extractor, on timestamps
    Extractor(tdc::ExtractorArgs),
}

pub fn run(command: Command) -> Result<Status, Error> {
    match command {
        Command::Rct(args) => args.common.on_samples(|bits| Repetition::new(args.test(), bits)),
        Command::Apt(args) => args.common.on_samples(|bits| Proportion::new(args.test(), bits)),
        Command::Monobit(args) => args.common.on_samples(|bits| Monobit::new(args.test(), bits)),
        Command::Quantile(args) => args.run(),
        Command::Cdf(args) => args.run(),
        Command::Tdc(args) => args.run(),
        Command::Extractor(args) => args.run(),
        Command::Runs(args) => args.common.on_samples(|bits| Runs::new(args.test(), bits)),
    }
}
