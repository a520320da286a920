//! `entrospec qrng`: the simulated boards, and their extractor on real timestamps.

use crate::exit::{Error, Status};

mod extract;
mod model;

pub use extract::ties_parser;

#[derive(clap::Subcommand)]
#[command(after_help = "Examples:
  entrospec qrng model sipm-64 --seconds 0.5 --out board/
  entrospec qrng extract tags.csv --column time -o bits.bin")]
pub enum Command {
    /// Start a simulated board, run it, and report its own figures
    Model(model::Args),
    /// Turn timestamps into bits, nine pulses to four
    Extract(extract::Args),
}

pub fn run(command: Command) -> Result<Status, Error> {
    match command {
        Command::Model(args) => model::run(args),
        Command::Extract(args) => extract::run(args),
    }
}
