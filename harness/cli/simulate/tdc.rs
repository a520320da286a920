//! The TDC's and the extractor's units.

use entrospec_core::record::CaptureInfo;
use entrospec_cycle::tdc::{self, Converter, Extractor};
use entrospec_procedures::qrng::{CODES, Design, Rule, Stimulus, Ties};

use super::Common;
use crate::exit::{Error, Status};
use crate::qrng::ties_parser;

#[derive(clap::Args)]
#[command(
    after_help = "The pulses come from the board that --source names, sipm-64 unless given. --samples counts \
                        clocks, those of start-up included.\n\n\
                        Example: entrospec simulate tdc --set calibration_hits=512 --samples 1e5 --out rtl-vectors"
)]
pub struct TdcArgs {
    #[command(flatten)]
    common: Common,
}

impl TdcArgs {
    pub fn run(&self) -> Result<Status, Error> {
        let (common, input) = (&self.common, &self.common.input);
        let reads =
            input.format.is_some() || input.bits.is_some() || input.mask.is_some() || input.column.is_some();
        if common.capture.is_some()
            || reads
            || input.stream.bytes.is_some()
            || input.stream.manipulate.is_some()
        {
            return Err(Error::BadInput("the TDC reads no capture; give --source BOARD and --set".into()));
        }
        let (board, given) =
            (input.source.as_deref().unwrap_or("sipm-64"), input.stream.settings(Some("seed"))?);
        let design = Design::of_board(board, &given).map_err(Error::BadInput)?;
        let start_up = design.tdc.start_up_hits();
        let start_up = if start_up > 0 { start_up + CODES } else { 0 };
        let clocks = common.most_samples()?.checked_sub(start_up).ok_or_else(|| {
            Error::BadInput(format!(
                "start-up takes {start_up} clocks; give more --samples, or fewer calibration_hits"
            ))
        })?;
        let inputs = tdc::inputs(&Stimulus::new(&design, clocks as u64), clocks);
        let name = given
            .iter()
            .fold(board.into(), |name: String, (key, value)| format!("{name} --set {key}={value}"));
        let (read_as, sample_bits) =
            ("the first channel's delay line at each clock".into(), 1 + CODES.ilog2());
        let bits = inputs.len() as u64 * u64::from(sample_bits);
        common.simulate(
            Converter::new(design.tdc),
            inputs,
            CaptureInfo { name, read_as, sample_bits, bits, sha256: None },
        )
    }
}

#[derive(clap::Args)]
#[command(after_help = "Example: entrospec simulate extractor tags.bin --format u32le --out rtl-vectors")]
pub struct ExtractorArgs {
    /// What equal intervals give
    #[arg(long, value_name = "RULE", default_value = "drop", value_parser = ties_parser())]
    ties: Ties,
    #[command(flatten)]
    common: Common,
}

impl ExtractorArgs {
    pub fn run(&self) -> Result<Status, Error> {
        self.common.on_samples(|bits| Rule::new(bits, self.ties).map(Extractor::new))
    }
}
