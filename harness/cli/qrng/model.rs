//! `entrospec qrng model`

use entrospec_core::count::parse_count;
use entrospec_core::record::qrng::{Model, ModelRecord};
use entrospec_core::record::{Record, Verdict};
use entrospec_core::words::{counted, figure, grouped};
use entrospec_procedures::qrng::{self, Design, Request};

use crate::assess;
use crate::exit::{Error, Status};
use crate::input::{StreamArgs, parse_setting};
use crate::output::OutputArgs;
use crate::{implementations, progress};

#[derive(clap::Args)]
#[command(
    after_help = "Example: entrospec qrng model sipm-64 --set dead_channels=2 --seconds 0.5 --out board/"
)]
pub struct Args {
    /// sipm, sipm-64 or sipm-miscalibrated
    board: String,
    /// A setting of the board; may be repeated. `generate --list` shows them
    #[arg(long, value_name = "KEY=VALUE", value_parser = parse_setting)]
    set: Vec<(String, String)>,
    /// The seed of the pulses
    #[arg(long, value_name = "N", value_parser = parse_count)]
    seed: Option<u64>,
    /// Simulated time after start-up
    #[arg(long, value_name = "S", default_value_t = 1.0)]
    seconds: f64,
    /// A request for raw bits, and when it arrives, for the scheduler to serve; may be repeated
    #[arg(long, value_name = "BYTES[@SECONDS]")]
    request: Vec<Request>,
    /// The scheduler cuts requests into pieces of this size
    #[arg(long, value_name = "N", default_value = "4096", value_parser = parse_count)]
    piece_bytes: u64,
    /// The implementation of the TDC, the extractor and the health tests: fixed, reference or cycle
    #[arg(long = "impl", value_name = "NAME", default_value = "fixed")]
    implementation: String,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<Status, Error> {
    const STEPS: u64 = 1000;
    let given =
        StreamArgs { set: args.set, seed: args.seed, ..StreamArgs::default() }.settings(Some("seed"))?;
    let design = Design::of_board(&args.board, &given).map_err(Error::BadInput)?;
    let implementation = implementations::named(&args.implementation)?;
    args.output.prepare()?;
    let bar = progress::bar(&args.board, "steps", Some(STEPS));
    let show = |share| bar.set_position((share * STEPS as f64) as u64);
    let model =
        qrng::model(&design, args.seconds, (&args.request, args.piece_bytes), &implementation, &show)?;
    drop(bar);

    let run = assess::run("qrng model", &args.implementation, design.seed);
    let verdict = if model.failed_self_test.is_empty() { Verdict::Measured } else { Verdict::Fail };
    let record = Record { verdict, reasons: findings(&model), ..Record::new(run, Vec::new()) };
    let record = ModelRecord { record, board: args.board.to_lowercase(), settings: design.settings, model };
    args.output.emit(&record, &entrospec_report::qrng::page(&record), verdict, Vec::new())?;
    Ok(verdict.into())
}

fn findings(model: &Model) -> Vec<String> {
    let (made, failed) = (&model.production, model.failed_self_test.len() as u64);
    let self_test = (failed > 0).then(|| format!("{} failed the self-test.", counted(failed, "channel")));
    let rate = format!(
        "In simulation, {} gave {} bit/s, at {} bits for each accepted pulse.",
        counted(model.channels_in_service, "channel"),
        grouped(made.bits_per_second.round() as u64),
        figure(made.bits_per_pulse)
    );
    self_test.into_iter().chain([rate]).collect()
}
