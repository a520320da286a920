//! `entrospec audit`

mod library;
mod live;
mod text;

use std::path::PathBuf;
use std::time::Duration;

use clap::ArgGroup;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use entrospec_core::count::{parse_count, parse_count_as};
use entrospec_core::number::Real;
use entrospec_core::record::audit::Mechanism;
use entrospec_core::record::{Assessment, CaptureInfo, Section};
use entrospec_procedures::dp::Rational;
use entrospec_procedures::dp::audit::{Audit, Stated};

use crate::assess::AssessArgs;
use crate::exit::{Error, Status};
use crate::suite::seconds;

#[derive(clap::Args)]
#[command(
    group(ArgGroup::new("noise").required(true)),
    group(ArgGroup::new("live").args(["library", "exec"])),
    allow_negative_numbers = true,
    after_help = "Examples:
  entrospec audit --samples noise.txt --mechanism discrete-laplace --scale 10
  entrospec audit --library opendp --python .venv --mechanism discrete-gaussian --scale 10 --out evidence
  entrospec audit --exec './noise {scale} {answer} {count}' --mechanism laplace --epsilon 1"
)]
pub struct Args {
    /// Outputs, one a line; - is standard input
    #[arg(long, value_name = "FILE", group = "noise")]
    samples: Option<PathBuf>,
    /// Rows of `value,count`
    #[arg(long, value_name = "FILE", group = "noise")]
    histogram: Option<PathBuf>,
    #[arg(long, value_name = "NAME", group = "noise", help = live::library_help())]
    library: Option<String>,
    /// A command that prints outputs, one a line. {scale}, {answer} and {count} in it are filled in
    #[arg(long, value_name = "CMD", group = "noise")]
    exec: Option<String>,
    /// Outputs for the answer plus the sensitivity, in the same form as --samples or --histogram
    #[arg(long, value_name = "FILE", conflicts_with = "live")]
    neighbour: Option<PathBuf>,
    /// The width of the diagnostics' bins [default: a tenth of the scale]
    #[arg(long, value_name = "W")]
    bin_width: Option<Real>,
    #[command(flatten)]
    assess: AssessArgs,
    #[command(flatten)]
    claim: ClaimArgs,
    #[command(flatten)]
    live: LiveArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The claim")]
struct ClaimArgs {
    /// The law of the noise
    #[arg(long, value_name = "NAME", value_parser = mechanism_parser(), ignore_case = true)]
    mechanism: Mechanism,
    /// The scale, or sigma, such as 10 or 10/3 [default for Laplace noise: sensitivity / epsilon]
    #[arg(long, value_name = "S")]
    scale: Option<Rational>,
    /// [default: what ideal noise of that scale gives]
    #[arg(long, value_name = "E")]
    epsilon: Option<Rational>,
    /// [default: 0, or 1e-6 for Gaussian noise without --epsilon]
    #[arg(long, value_name = "D")]
    delta: Option<Real>,
    /// How far apart two neighbouring answers can be [default: 1]
    #[arg(long, value_name = "N")]
    sensitivity: Option<Real>,
    /// The true answer, to which the noise is added [default: 0]
    #[arg(long, value_name = "A")]
    answer: Option<Real>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "A library or a command")]
struct LiveArgs {
    /// Samples for each of the two inputs
    #[arg(long, value_name = "N", default_value = "1000000", value_parser = parse_count, requires = "live")]
    draws: u64,
    /// Other scales to fit, with a tenth of the draws each [default: 1.5,3,10,20,100]
    #[arg(long, value_name = "SCALES", value_delimiter = ',', requires = "live")]
    sweep: Vec<Rational>,
    /// Fit the claimed scale alone
    #[arg(long, conflicts_with = "sweep")]
    no_sweep: bool,
    /// Give the second input the first's noise, as frozen entropy would
    #[arg(long, requires = "live")]
    frozen: bool,
    /// Runs in all, for the Kolmogorov-Smirnov check and the check of the errors. Only the first is judged
    #[arg(long, value_name = "M", default_value = "1", requires = "live")]
    #[arg(value_parser = parse_count_as::<u32>)]
    repeats: u32,
    /// Also test each layer of a built-in exact sampler, and name the first that is wrong
    #[arg(long, requires = "library")]
    trace: bool,
    /// The library's virtual environment, or its interpreter [default: python3]
    #[arg(long, value_name = "PATH", requires = "library")]
    python: Option<PathBuf>,
    /// A capture for a built-in sampler or diffprivlib to draw from; or give --source
    #[arg(long, value_name = "CAPTURE", requires = "library")]
    entropy: Option<PathBuf>,
    /// How long a library or a command may stay silent
    #[arg(long, value_name = "SECONDS", default_value = "600", value_parser = seconds, requires = "live")]
    timeout: Duration,
}

fn mechanism_parser() -> impl TypedValueParser<Value = Mechanism> {
    PossibleValuesParser::new(Mechanism::ALL.map(Mechanism::name)).try_map(|name| {
        let is_named = |mechanism: &Mechanism| mechanism.name().eq_ignore_ascii_case(&name);
        Mechanism::ALL.into_iter().find(is_named).ok_or("no such mechanism")
    })
}

impl ClaimArgs {
    fn stated(&self) -> Stated {
        let plain = |real: Option<Real>| real.map(|real| real.0);
        Stated {
            mechanism: self.mechanism,
            scale: self.scale.as_ref().map(Rational::to_f64),
            epsilon: self.epsilon.as_ref().map(Rational::to_f64),
            delta: plain(self.delta),
            sensitivity: plain(self.sensitivity),
            answer: plain(self.answer),
        }
    }
}

impl Args {
    fn names_entropy(&self) -> bool {
        let input = &self.assess.input;
        self.live.entropy.is_some() || input.source.is_some() || input.stream.manipulate.is_some()
    }
}

fn assessment(name: String, read_as: String, sha256: Option<String>, sections: Vec<Section>) -> Assessment {
    Assessment::new(CaptureInfo { name, read_as, sample_bits: 0, bits: 0, sha256 }, sections)
}

pub fn is_outside_library(name: &str) -> bool {
    library::NAMES.contains(&&*name.to_lowercase())
}

fn refuse_if(wrong: bool, why: &str) -> Result<(), Error> {
    if wrong { Err(Error::BadInput(why.into())) } else { Ok(()) }
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let audit = Audit::new(args.claim.stated(), args.bin_width.map(|width| width.0))?;
    let implementation = args.assess.start()?;
    refuse_if(args.library.is_none() && args.names_entropy(), "--source and --manipulate are for --library")?;
    let assessment = match (&args.library, &args.exec, args.samples.as_ref().or(args.histogram.as_ref())) {
        (Some(name), ..) if is_outside_library(name) => library::audit(args, &audit, &name.to_lowercase())?,
        (Some(name), ..) => live::audit_built_in(args, &audit, name, &implementation)?,
        (_, Some(command), _) => text::audit_command(args, &audit, command)?,
        (.., path) => text::audit_files(args, &audit, path.expect("clap requires one kind of noise"))?,
    };
    args.assess.finish(&args.assess.record("audit", vec![assessment]), None)
}
