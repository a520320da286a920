//! The settings of the four health tests' units.

use entrospec_core::count::{parse_count, parse_count_as};
use entrospec_procedures::health::{ProportionTest, RepetitionTest, SeriesTest};

use super::Common;

#[derive(clap::Args)]
#[command(after_help = "Example: entrospec simulate rct capture.bin --bits 4 --cutoff 6 --out rtl-vectors")]
pub struct RepetitionArgs {
    /// A run raises the alarm when it reaches this many equal samples; `entrospec cutoffs` gives it
    #[arg(long, value_name = "C", value_parser = parse_count_as::<u32>)]
    cutoff: u32,
    /// Start the count afresh every so many samples, as the thesis's FPGA does at 512
    #[arg(long, value_name = "N", value_parser = parse_count_as::<u32>)]
    reset_every: Option<u32>,
    #[command(flatten)]
    pub common: Common,
}

impl RepetitionArgs {
    pub fn test(&self) -> RepetitionTest {
        RepetitionTest { cutoff: self.cutoff, reset_every: self.reset_every }
    }
}

#[derive(clap::Args)]
#[command(
    after_help = "Example: entrospec simulate apt capture.bin --bits 4 --cutoff 62 --low-cutoff 8 --out rtl-vectors"
)]
pub struct ProportionArgs {
    /// Samples in a window
    #[arg(long, value_name = "W", default_value_t = 512, value_parser = parse_count_as::<u32>)]
    window: u32,
    /// A window raises the alarm when its first sample occurs at least this often; `entrospec cutoffs` gives it
    #[arg(long, value_name = "C", value_parser = parse_count_as::<u32>)]
    cutoff: u32,
    /// It also does at this count or fewer
    #[arg(long, value_name = "C", value_parser = parse_count_as::<u32>)]
    low_cutoff: Option<u32>,
    #[command(flatten)]
    pub common: Common,
}

impl ProportionArgs {
    pub fn test(&self) -> ProportionTest {
        ProportionTest { window: self.window, cutoff: self.cutoff, low_cutoff: self.low_cutoff }
    }
}

#[derive(clap::Args)]
pub struct SeriesArgs {
    /// Bits in a sequence: a power of two
    #[arg(long, value_name = "n", default_value_t = SeriesTest::default().sequence_bits)]
    #[arg(value_parser = parse_count_as::<u32>)]
    sequence_bits: u32,
    /// Sequences in a series: a power of two
    #[arg(long, value_name = "N", default_value_t = SeriesTest::default().sequences, value_parser = parse_count)]
    sequences: u64,
    /// A series warns when its mean is more than this many deviations from 0
    #[arg(long, value_name = "K", default_value_t = SeriesTest::default().sigmas)]
    sigmas: f64,
    /// The warnings in a row that raise the alarm
    #[arg(long, value_name = "1-16", default_value_t = SeriesTest::default().in_a_row)]
    in_a_row: u32,
    #[command(flatten)]
    pub common: Common,
}

impl SeriesArgs {
    pub fn test(&self) -> SeriesTest {
        let Self { sequence_bits, sequences, sigmas, in_a_row, .. } = *self;
        SeriesTest { sequence_bits, sequences, sigmas, in_a_row }
    }
}
