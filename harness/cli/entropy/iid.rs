//! `entrospec entropy iid`, and the thesis's `counters` and `frequencies`

use std::path::PathBuf;

use entrospec_core::capture::{Capture, NarrowBytes};
use entrospec_core::count::parse_count_as;
use entrospec_core::record::iid::{CounterPlan, Statistic};
use entrospec_core::record::{Assessment, Section};
use entrospec_procedures::sp800_90b::iid::{self, Options, Tests, Track};
use entrospec_procedures::sp800_90b::{Samples, Subset};
use entrospec_procedures::{Implementation, ProcedureError};

use super::TrackArgs;
use crate::assess::AssessArgs;
use crate::exit::{Error, Status};
use crate::progress;

#[derive(clap::Args)]
pub struct CaptureArgs {
    /// A file, or - for standard input
    capture: Option<PathBuf>,
    #[command(flatten)]
    assess: AssessArgs,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    track: TrackArgs,
    #[command(flatten)]
    shuffles: ShuffleArgs,
    #[command(flatten)]
    common: CaptureArgs,
}

#[derive(clap::Args)]
pub struct ShuffleArgs {
    /// Run every statistic on all 10,000 shuffles, for the full counters; the verdict is the same
    #[arg(long)]
    pub all_shuffles: bool,
}

#[derive(clap::Args)]
pub struct CounterArgs {
    /// A statistic of the permutation test, named as in the record, such as periodicity_1
    #[arg(long, value_name = "NAME", default_value = "excursion", value_parser = parse_statistic)]
    statistic: Statistic,
    /// Samples in a sequence
    #[arg(long, value_name = "N", default_value_t = CounterPlan::default().symbols, value_parser = parse_count_as::<u32>)]
    symbols: u32,
    /// Sequences in a run
    #[arg(long, value_name = "N", default_value_t = CounterPlan::default().sequences, value_parser = parse_count_as::<u32>)]
    sequences: u32,
    /// Runs, each of which gives one counter
    #[arg(long, value_name = "N", default_value_t = CounterPlan::default().runs, value_parser = parse_count_as::<u32>)]
    runs: u32,
    #[command(flatten)]
    common: CaptureArgs,
}

fn parse_statistic(text: &str) -> Result<Statistic, serde_json::Error> {
    serde_json::from_value(text.to_lowercase().replace('-', "_").into())
}

impl CaptureArgs {
    fn run(
        &self,
        command: &str,
        assess: impl FnOnce(&mut Capture, &Implementation) -> Result<Section, ProcedureError>,
    ) -> Result<Status, Error> {
        let implementation = self.assess.start()?;
        let mut capture = self.assess.input.open(self.capture.as_deref(), NarrowBytes::Symbols)?;
        let section = assess(&mut capture, &implementation)?;
        let record = self.assess.record(command, vec![Assessment::new(capture.finish()?, vec![section])]);
        self.assess.finish(&record, None)
    }
}

impl ShuffleArgs {
    /// Runs `test` under a progress bar. Most runs end long before the last shuffle, so the bar has no end.
    pub fn with_options<T>(&self, assess: &AssessArgs, test: impl FnOnce(Options) -> T) -> T {
        let bar =
            progress::bar("permutation test", "shuffles", self.all_shuffles.then_some(iid::SHUFFLES.into()));
        let progress = |shuffle: u32| bar.set_position(shuffle.into());
        test(Options {
            all_shuffles: self.all_shuffles,
            progress: &progress,
            ..Options::seeded(assess.input.seed())
        })
    }
}

pub fn run(Args { track, shuffles, common }: Args) -> Result<Status, Error> {
    common.run("entropy iid", |capture, implementation| {
        let samples = Samples::read(capture, track.subset)?;
        shuffles.with_options(&common.assess, |options| {
            let track = Track {
                options: Options { sequences: track.options(), ..options },
                claim: track.claim,
                first_sample: track.subset.map_or(0, Subset::first_sample),
                with_frequencies: common.assess.detail,
            };
            track.judge(&samples, &Tests::of(implementation)?)
        })
    })
}

pub fn counters(
    CounterArgs { statistic, symbols, sequences, runs, common }: CounterArgs,
) -> Result<Status, Error> {
    let (plan, seed) = (CounterPlan { statistic, symbols, sequences, runs }, common.assess.input.seed());
    common.run("entropy counters", |capture, implementation| {
        iid::counters::section(&Tests::of(implementation)?, capture, plan, seed)
    })
}

pub fn frequencies(args: CaptureArgs) -> Result<Status, Error> {
    args.run("entropy frequencies", |capture, _| iid::frequencies::section(capture))
}
