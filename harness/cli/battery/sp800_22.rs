//! `entrospec battery sp800-22`

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use entrospec_core::capture::NarrowBytes;
use entrospec_core::count::{parse_count, parse_count_as};
use entrospec_core::record::Assessment;
use entrospec_procedures::sp800_22::{Battery, Params, TESTS, TestName};
use entrospec_report::{evidence, table};

use crate::assess::{self, AssessArgs};
use crate::destination::note;
use crate::exit::{Error, Status};
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// A file, or - for standard input
    capture: Option<PathBuf>,
    /// The length n of a sequence
    #[arg(long, value_name = "N", default_value = "1000000", value_parser = parse_sequence_bits)]
    sequence_bits: usize,
    /// How many sequences to test [default: all that the capture holds]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    sequences: Option<u64>,
    /// The tests to run, separated by commas [default: all]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = test_parser())]
    tests: Vec<TestName>,
    /// Print NIST's finalAnalysisReport.txt in place of the report; the verdict goes to standard error
    #[arg(long, conflicts_with = "json")]
    nist_report: bool,
    #[command(flatten)]
    assess: AssessArgs,
    #[command(flatten)]
    lengths: Lengths,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Test parameters")]
struct Lengths {
    /// Block length of the block frequency test
    #[arg(long, value_name = "M", default_value_t = Params::default().block_frequency_bits)]
    #[arg(value_parser = parse_count_as::<usize>)]
    block_frequency_bits: usize,
    /// Template length of the non-overlapping template test
    #[arg(long, value_name = "m", default_value_t = Params::default().non_overlapping_bits)]
    non_overlapping_bits: usize,
    /// Blocks of the non-overlapping template test
    #[arg(long, value_name = "N", default_value_t = Params::default().non_overlapping_blocks)]
    non_overlapping_blocks: usize,
    /// Template length of the overlapping template test
    #[arg(long, value_name = "m", default_value_t = Params::default().overlapping_bits)]
    overlapping_bits: usize,
    /// Pattern length of the approximate entropy test
    #[arg(long, value_name = "m", default_value_t = Params::default().approximate_entropy_bits)]
    approximate_entropy_bits: usize,
    /// Pattern length of the serial test
    #[arg(long, value_name = "m", default_value_t = Params::default().serial_bits)]
    serial_bits: usize,
    /// Block length of the linear complexity test
    #[arg(long, value_name = "M", default_value_t = Params::default().linear_complexity_bits)]
    #[arg(value_parser = parse_count_as::<usize>)]
    linear_complexity_bits: usize,
}

fn parse_sequence_bits(text: &str) -> Result<usize, String> {
    parse_count(text).map(|bits| usize::try_from(bits).unwrap_or(usize::MAX))
}

fn test_parser() -> impl TypedValueParser<Value = TestName> {
    PossibleValuesParser::new(TESTS.iter().map(|info| info.id()))
        .try_map(|id| TESTS.iter().find(|info| info.id() == id).map(|info| info.test).ok_or("no such test"))
}

pub fn run(args: Args) -> Result<Status, Error> {
    let lengths = args.lengths;
    let params = Params {
        sequence_bits: Some(args.sequence_bits),
        sequences: args.sequences,
        tests: if args.tests.is_empty() { Params::default().tests } else { args.tests },
        block_frequency_bits: lengths.block_frequency_bits,
        non_overlapping_bits: lengths.non_overlapping_bits,
        non_overlapping_blocks: lengths.non_overlapping_blocks,
        overlapping_bits: lengths.overlapping_bits,
        approximate_entropy_bits: lengths.approximate_entropy_bits,
        serial_bits: lengths.serial_bits,
        linear_complexity_bits: lengths.linear_complexity_bits,
    };
    params.check()?;
    let battery = Battery { detail: args.assess.detail, ..Battery::new(params) };
    let implementation = args.assess.start()?;
    let mut capture = args.assess.input.open(args.capture.as_deref(), NarrowBytes::Ask)?;
    let wanted_bits = args.sequences.map(|sequences| battery.bits_for(sequences));
    let bar =
        progress::bar("SP 800-22", "bits", wanted_bits.into_iter().chain(capture.expected_bits()).min());
    let section = battery.run(&mut capture, &implementation, &mut |bits| bar.inc(bits.len() as u64))?;
    let may_be_endless =
        capture.expected_bits().is_none() && !args.capture.is_some_and(|path| path.is_file());
    let info = if may_be_endless && wanted_bits == Some(capture.position()) {
        capture.abandon()
    } else {
        capture.finish()?
    };
    let record = args.assess.record("battery sp800-22", vec![Assessment::new(info, vec![section])]);
    drop(bar);
    let nist_report = args.nist_report.then(|| {
        note(&table::plain(&evidence::page(&record).conclusion));
        assess::nist_reports(&record).into_iter().map(|(_, text)| text).collect()
    });
    args.assess.finish(&record, nist_report)
}
