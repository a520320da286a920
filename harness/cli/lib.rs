//! entrospec judges randomness. [`gate`] is the library, for your own tests.
//!
//! The rest is the command line: a file per subcommand, and the one list of implementations.

use std::io::Write;
use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

mod assess;
mod audit;
mod battery;
mod bench;
mod compare;
mod completions;
mod conform;
mod convert;
mod cutoffs;
mod dashboard;
mod destination;
pub mod embedded;
mod entropy;
mod esv;
pub mod exit;
pub mod gate;
mod generate;
pub mod implementations;
pub mod input;
mod invocation;
mod man;
mod merge;
mod monitor;
mod noise;
pub mod output;
pub mod progress;
mod qrng;
mod qualify;
mod reproduce;
mod serve;
mod simulate;
pub mod sources;
mod suite;
mod unpack;
mod values;
mod verify;

use exit::{Error, Status};

/// Judges randomness: statistical batteries, entropy estimates and conformance to their specs.
#[derive(Parser)]
#[command(
    version,
    after_help = "Exit status: 0 pass or measured, 1 fail, 2 bad usage or input, 3 inconclusive, 4 the tool or an adapter broke.

Examples:
  entrospec qualify capture.bin --out evidence
  entrospec qualify --source randu --bytes 1e6
  entrospec entropy non-iid raw.bin --bits 4
  entrospec conform sp800-22"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Worker threads [default: one per core]
    #[arg(long, global = true, value_name = "N", value_parser = parse_threads)]
    threads: Option<NonZeroUsize>,
}

fn parse_threads(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().ok().filter(|threads: &NonZeroUsize| threads.get() <= 1024).ok_or("give 1 to 1024 threads")
}

#[derive(Subcommand)]
enum Command {
    /// Judge a source by its captures, and say why
    Qualify(qualify::Args),
    /// Check that stored evidence follows from its captures
    Verify(verify::Args),
    /// Say what changed between captures or records, beyond sampling noise
    Compare(compare::Args),
    /// Put the shards of a qualification together
    Merge(merge::Args),
    /// Run one statistical battery
    #[command(subcommand)]
    Battery(battery::Command),
    /// Estimate min-entropy as NIST SP 800-90B does
    #[command(subcommand)]
    Entropy(entropy::Command),
    /// Judge a claim, and write the files for NIST's Entropy Source Validation
    Esv(Box<esv::Args>),
    /// Guard a live stream with on-line tests
    Monitor(Box<monitor::Args>),
    /// Work out the health tests' cut-offs, and how often they alarm falsely
    Cutoffs(cutoffs::Args),
    /// Audit differential-privacy noise: its law, and the epsilon that it gives
    Audit(Box<audit::Args>),
    /// Check implementations against the specs
    Conform(conform::Args),
    /// Repeat the three documents' experiments, printed beside measured
    Reproduce(reproduce::Args),
    /// Run a clocked model, and write vectors, a testbench and a waveform for your RTL
    #[command(subcommand)]
    Simulate(simulate::Command),
    /// Write a capture in another form
    Convert(convert::Args),
    /// Write the stream of a built-in source
    Generate(generate::Args),
    /// Simulate a QRNG board, or turn timestamps into bits
    #[command(subcommand)]
    Qrng(qrng::Command),
    /// Draw differential-privacy noise, one sample a line
    Noise(noise::Args),
    /// Time implementations side by side, checking every answer
    Bench(bench::Args),
    /// Show a folder of records over time: verdicts, conformance, entropy and speed
    Dashboard(dashboard::Args),
    /// Sum up records in a few lines of Markdown, for a CI job
    Summary(dashboard::SummaryArgs),
    /// Answer the adapter protocol with a built-in implementation
    Serve(serve::Args),
    /// Write out built-in specs, profiles, adapters or Verilog cores, to run or to edit
    Unpack(unpack::Args),
    /// Print a script that completes commands and flags in your shell
    Completions(completions::Args),
    /// Print or write the manual pages
    Man(man::Args),
}

/// Every command and flag.
pub fn command() -> clap::Command {
    Cli::command()
}

fn run(cli: Cli) -> Result<Status, Error> {
    // The calling thread is one of the workers, so `--threads 1` is one thread in all.
    rayon::ThreadPoolBuilder::new()
        .num_threads(cli.threads.map_or(0, NonZeroUsize::get))
        .use_current_thread()
        .build_global()
        .map_err(|error| Error::Broken(error.to_string()))?;
    match cli.command {
        Command::Qualify(args) => qualify::run(args),
        Command::Verify(args) => verify::run(&args),
        Command::Compare(args) => compare::run(&args),
        Command::Merge(args) => merge::run(&args),
        Command::Battery(command) => battery::run(command),
        Command::Entropy(command) => entropy::run(command),
        Command::Esv(args) => esv::run(*args),
        Command::Monitor(args) => monitor::run(&args),
        Command::Cutoffs(args) => cutoffs::run(&args),
        Command::Audit(args) => audit::run(&args),
        Command::Conform(args) => conform::run(args),
        Command::Reproduce(args) => reproduce::run(&args),
        Command::Simulate(command) => simulate::run(command),
        Command::Convert(args) => convert::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Qrng(command) => qrng::run(command),
        Command::Noise(args) => noise::run(args),
        Command::Bench(args) => bench::run(args, cli.threads),
        Command::Dashboard(args) => dashboard::run(args),
        Command::Summary(args) => dashboard::summary(args),
        Command::Serve(args) => serve::run(&args),
        Command::Unpack(args) => unpack::run(&args),
        Command::Completions(args) => completions::run(&args),
        Command::Man(args) => man::run(&args),
    }
}

pub fn main() -> ExitCode {
    let status = match std::panic::catch_unwind(|| run(Cli::parse())) {
        Ok(Ok(status)) => status,
        Ok(Err(error)) => {
            // With standard error closed too, the exit status is all that can be said.
            let _ =
                writeln!(std::io::stderr(), "error: {}", entrospec_report::table::plain(&error.to_string()));
            error.status()
        }
        Err(_panic) => Status::Broken,
    };
    ExitCode::from(status as u8)
}
