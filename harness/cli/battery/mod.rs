//! `entrospec battery`

use crate::exit::{Error, Status};

mod sp800_22;
mod testu01;

#[derive(clap::Subcommand)]
#[command(after_help = "Examples:
  entrospec battery sp800-22 capture.bin --nist-report
  entrospec battery smallcrush --source randu")]
pub enum Command {
    /// NIST SP 800-22: fifteen tests on each sequence of the capture
    #[command(
        name = "sp800-22",
        after_help = "Example: entrospec battery sp800-22 capture.bin --out evidence"
    )]
    Sp800_22(sp800_22::Args),
    /// TestU01's Rabbit: 26 tests, sized to the capture
    #[command(after_help = "Example: entrospec battery rabbit capture.bin")]
    Rabbit(testu01::Args),
    /// TestU01's Alphabit: 9 tests for hardware generators, sized to the capture
    #[command(after_help = "Example: entrospec battery alphabit capture.bin")]
    Alphabit(testu01::Args),
    /// TestU01's SmallCrush: 10 tests on 907 MB
    #[command(after_help = "Example: entrospec battery smallcrush --source randu")]
    Smallcrush(testu01::Args),
    /// TestU01's Crush: 96 tests on 135 GB, or each from the start of a shorter capture
    #[command(after_help = "Example: entrospec battery crush --source mt19937 --tests linear-comp")]
    Crush(testu01::Args),
    /// Your own battery of TestU01's tests
    #[command(after_help = "Example: entrospec battery custom mine.yaml capture.bin")]
    Custom {
        /// The battery, in YAML
        battery: String,
        #[command(flatten)]
        args: testu01::Args,
    },
}

pub fn run(command: Command) -> Result<Status, Error> {
    match command {
        Command::Sp800_22(args) => sp800_22::run(args),
        Command::Rabbit(args) => testu01::run("rabbit", args),
        Command::Alphabit(args) => testu01::run("alphabit", args),
        Command::Smallcrush(args) => testu01::run("smallcrush", args),
        Command::Crush(args) => testu01::run("crush", args),
        Command::Custom { battery, args } => testu01::run(&battery, args),
    }
}
