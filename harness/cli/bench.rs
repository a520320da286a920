//! `entrospec bench`

use std::num::NonZeroUsize;
use std::time::Duration;

use entrospec_core::record::conformance::Outcome;
use entrospec_runner::bench::{Plan, bench};
use entrospec_runner::external::Adapter;
use entrospec_runner::spec::Tier;

use crate::exit::{Error, Status};
use crate::implementations;
use crate::progress;
use crate::suite::{self, SuiteArgs};

#[derive(clap::Args)]
#[command(after_help = "Here --threads is 1 by default, since most peers use one thread.

Examples:
  entrospec bench 200x1e4 --runs 3
  entrospec bench sp800-22 --impl fast --peer 'python3 my_adapter.py'")]
pub struct Args {
    /// A built-in implementation; may be repeated. Ratios refer to the first
    #[arg(long = "impl", value_name = "NAME", default_values = ["fast", "reference"])]
    implementations: Vec<String>,
    /// A shell command that starts a peer's adapter; may be repeated
    #[arg(long = "peer", value_name = "CMD")]
    peers: Vec<String>,
    /// Timed runs of each implementation on each workload
    #[arg(long, value_name = "N", default_value = "5")]
    runs: NonZeroUsize,
    /// An implementation that has spent this long on a workload skips its other runs
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = suite::seconds)]
    budget: Duration,
    #[command(flatten)]
    suite: SuiteArgs,
}

fn contenders(args: &Args, threads: usize) -> Result<Vec<Adapter>, Error> {
    args.implementations.iter().try_for_each(|name| implementations::named(name).map(drop))?;
    let timeouts = args.suite.prepare_for_adapters()?;
    let program = std::env::current_exe().map_err(|error| Error::Broken(error.to_string()))?;
    let threads = threads.to_string();
    let own = (args.implementations.iter()).map(|name| {
        Adapter::start_own(&program, &["serve", "--impl", name, "--threads", &threads], timeouts)
    });
    let peers = args.peers.iter().map(|command| Adapter::start(command, timeouts));
    own.chain(peers).collect::<Result<_, _>>().map_err(suite::adapter_broke)
}

pub fn run(args: Args, threads: Option<NonZeroUsize>) -> Result<Status, Error> {
    let workloads = args.suite.catalogue()?.workloads(args.suite.spec.as_deref())?;
    let workloads = args.suite.prepare(workloads, Tier::Full)?;
    let plan =
        Plan { runs: args.runs.get(), budget: args.budget, threads: threads.map_or(1, NonZeroUsize::get) };
    let record = {
        let (mut contenders, bar) = (
            contenders(&args, plan.threads)?,
            progress::bar("Timing", "workloads", Some(workloads.len() as u64)),
        );
        bench(&workloads, &mut contenders, &plan, || bar.inc(1))
    };
    args.suite.report(&record, &entrospec_report::bench::page(&record), record.verdict, Vec::new())?;
    Ok(if record.any(Outcome::Error) { Status::Broken } else { record.verdict.into() })
}
