//! `entrospec entropy`

use entrospec_core::count::parse_count;
use entrospec_procedures::sp800_90b::Subset;
use entrospec_procedures::sp800_90b::non_iid::Options;

use crate::exit::{Error, Status};

mod conditioning;
mod iid;
mod non_iid;
mod restart;
mod wide;

pub use restart::{LayoutArgs, read_matrix};

#[derive(clap::Subcommand)]
#[command(after_help = "Examples:
  entrospec entropy non-iid raw.bin --bits 4 --claim 2.5
  entrospec entropy restart restarts.bin --bits 4 --claim 2.5")]
pub enum Command {
    /// The ten estimators that assume no independence between samples
    #[command(after_help = "Example: entrospec entropy non-iid raw.bin --bits 4 --claim 2.5")]
    NonIid(non_iid::Args),
    /// Test whether the samples are IID, and give their entropy if they are
    #[command(after_help = "Example: entrospec entropy iid raw.bin --bits 4 --claim 3.9")]
    Iid(iid::Args),
    /// The restart tests, on 1,000 samples from each of 1,000 restarts
    #[command(after_help = "Example: entrospec entropy restart restarts.bin --bits 4 --claim 3.5")]
    Restart(restart::Args),
    /// The min-entropy of blocks of up to 512 bits, and which of their bits depend on which
    #[command(after_help = "Example: entrospec entropy wide raw.bin --bits 32 --claim 8 --out report/")]
    Wide(wide::Args),
    /// The entropy of a conditioning component's output
    #[command(
        after_help = "Example: entrospec entropy conditioning --vetted --n-in 512 --n-out 256 --nw 256 --h-in 320"
    )]
    Conditioning(conditioning::Args),
    /// Symbol frequencies and min-entropy with their errors, over a capture of any length
    #[command(after_help = "Example: entrospec entropy frequencies raw.bin --bits 4")]
    Frequencies(iid::CaptureArgs),
    /// The permutation test's counter C0 over many runs, against its binomial
    #[command(after_help = "Example: entrospec entropy counters raw.bin --bits 4 --statistic excursion")]
    Counters(iid::CounterArgs),
}

pub fn run(command: Command) -> Result<Status, Error> {
    match command {
        Command::NonIid(args) => non_iid::run(args),
        Command::Iid(args) => iid::run(args),
        Command::Restart(args) => restart::run(args),
        Command::Wide(args) => wide::run(args),
        Command::Conditioning(args) => conditioning::run(args),
        Command::Frequencies(args) => iid::frequencies(args),
        Command::Counters(args) => iid::counters(args),
    }
}

/// The flags that both tracks share.
#[derive(clap::Args)]
struct TrackArgs {
    /// Bits of min-entropy per sample that the source is said to give; it turns the figure into a verdict
    #[arg(long, value_name = "H", value_parser = parse_claim, allow_negative_numbers = true)]
    claim: Option<f64>,
    /// Assess only the first 1,000,000 bits of the bitstring (NIST's -t)
    #[arg(long)]
    truncate: bool,
    /// The samples come from a conditioning component: assess only their bitstring (NIST's -c)
    #[arg(long)]
    conditioned: bool,
    /// Assess block INDEX, from 0, of the capture cut into blocks of SAMPLES samples (NIST's -l)
    #[arg(long, value_name = "INDEX,SAMPLES", value_parser = parse_subset)]
    subset: Option<Subset>,
}

impl TrackArgs {
    fn options(&self) -> Options {
        Options { truncate: self.truncate, conditioned: self.conditioned }
    }
}

pub fn parse_claim(text: &str) -> Result<f64, &'static str> {
    let claim = text.trim().parse().ok().filter(|claim: &f64| claim.is_finite() && *claim > 0.0);
    claim.ok_or("a claim is a number of bits per sample above 0, such as 0.75")
}

fn parse_subset(text: &str) -> Result<Subset, String> {
    let [index, samples] = text.split(',').collect::<Vec<_>>()[..] else {
        return Err("write it as INDEX,SAMPLES, such as 0,1000000".into());
    };
    match parse_count(samples)? {
        0 => Err("a block needs at least one sample".into()),
        samples => Ok(Subset { index: parse_count(index)?, samples }),
    }
}
