//! `entrospec cutoffs`

use entrospec_core::count::{parse_count, parse_count_as};
use entrospec_core::number::Real;
use entrospec_core::record::cutoffs::{CutoffsRecord, Found};
use entrospec_core::record::{Record, Verdict};
use entrospec_procedures::health::cutoffs::Request;
use entrospec_procedures::health::{Seconds, SeriesTest, sensitivity};
use entrospec_report::cutoffs::{conclusion, page};

use crate::assess;
use crate::embedded;
use crate::entropy::parse_claim;
use crate::exit::{Error, Status};
use crate::output::OutputArgs;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  entrospec cutoffs --entropy 4 --alphabet 16 --alpha 2^-20 --rate 32M
  entrospec cutoffs --entropy 0.8 --bits 1 --once-in 10years --rate 1M
  entrospec cutoffs --profile default --bits 4
  entrospec cutoffs --sensitivity --sequences 1e5 --sigmas 5")]
pub struct Args {
    /// Bits of min-entropy per sample [default: all that a sample holds]
    #[arg(long, visible_alias = "claim", value_name = "H", value_parser = parse_claim, allow_negative_numbers = true)]
    entropy: Option<f64>,
    /// Bits in a sample
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..=64))]
    bits: u32,
    /// The number of symbols, in place of --bits
    #[arg(long, value_name = "M", conflicts_with = "bits")]
    alphabet: Option<Real>,
    /// The chance of a false alarm for each sample (RCT) or window (APT) [default: 2^-20]
    #[arg(long, value_name = "P")]
    alpha: Option<Real>,
    /// Work backwards from this mean time between false alarms, such as 3600, 30days or 1year
    #[arg(long, value_name = "TIME", conflicts_with = "alpha")]
    once_in: Option<Seconds>,
    /// Bits a second, such as 32M or 1e9 [default: 1G]
    #[arg(long, visible_alias = "bit-rate", value_name = "BITS", value_parser = parse_rate)]
    rate: Option<Real>,
    /// Samples in a window of the adaptive proportion test [default: 1024 for two symbols, else 512]
    #[arg(long, value_name = "W")]
    #[arg(value_parser = parse_count_as::<u32>)]
    window: Option<u32>,
    /// Show the thresholds that `monitor` takes from this profile: default, nist, thesis, or your own YAML file
    #[arg(long, value_name = "NAME|FILE", conflicts_with_all = ["alphabet", "alpha", "window"])]
    profile: Option<String>,
    /// Show what Monobit and RUNS can detect
    #[arg(long, conflicts_with_all = ["entropy", "bits", "alphabet", "alpha", "once_in", "rate", "window", "profile"])]
    sensitivity: bool,
    /// Bits in a sequence [default: 32]
    #[arg(long, value_name = "N", requires = "sensitivity")]
    #[arg(value_parser = parse_count_as::<u32>)]
    sequence_bits: Option<u32>,
    /// Sequences in a series [default: 2^17]
    #[arg(long, value_name = "N", value_parser = parse_count, requires = "sensitivity")]
    sequences: Option<u64>,
    /// The threshold of a series [default: 3]
    #[arg(long, value_name = "K", requires = "sensitivity")]
    sigmas: Option<f64>,
    #[command(flatten)]
    output: OutputArgs,
}

fn parse_rate(text: &str) -> Result<Real, String> {
    let number = ["bit/s", "bps"].iter().find_map(|unit| text.strip_suffix(unit)).unwrap_or(text);
    let rate =
        parse_count(&number.replace(' ', "")).map(|rate| Real(rate as f64)).or_else(|_| number.parse());
    rate.map_err(|_| "write bits a second like 9600, 32M or 1e9".into())
}

impl Args {
    fn find(&self) -> Result<Found, Error> {
        if self.sensitivity {
            let usual = SeriesTest::default();
            return Ok(Found::Sensitivity(sensitivity::tables(SeriesTest {
                sequence_bits: self.sequence_bits.unwrap_or(usual.sequence_bits),
                sequences: self.sequences.unwrap_or(usual.sequences),
                sigmas: self.sigmas.unwrap_or(usual.sigmas),
                ..usual
            })?));
        }
        let Self { entropy, alpha, once_in, window, rate: bit_rate, .. } = *self;
        let Some(name) = &self.profile else {
            let alphabet = self.alphabet.unwrap_or(Real(f64::from(self.bits).exp2()));
            let request = Request { entropy, alphabet, alpha, once_in, bit_rate, window };
            return Ok(Found::Cutoffs(Box::new(request.cutoffs()?)));
        };
        let mut profile = embedded::catalogue(None).monitor_profile(name)?;
        let budget = &mut profile.false_alarms;
        let stated_rate = bit_rate.unwrap_or(budget.bit_rate);
        // A rate alone only restates the times, so that the thresholds shown are those that `monitor` takes.
        let Seconds(at_stated_rate) = budget.once_in;
        budget.once_in = once_in.unwrap_or(Seconds(at_stated_rate * budget.bit_rate.0 / stated_rate.0));
        budget.bit_rate = stated_rate;
        Ok(Found::Plan(profile.plan(self.bits, entropy)?.record()))
    }
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let found = args.find()?;
    args.output.prepare()?;
    let run = assess::run("cutoffs", "shared", 0);
    let record = Record {
        verdict: Verdict::Measured,
        reasons: vec![conclusion(&found)],
        ..Record::new(run, Vec::new())
    };
    let record = CutoffsRecord { record, found };
    args.output.emit(&record, &page(&record), Verdict::Measured, Vec::new())?;
    Ok(Status::Pass)
}
