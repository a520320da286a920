//! A data file of a submission: exactly 1,000,000 samples, one a byte.

use entrospec_core::record::CaptureInfo;
use entrospec_core::words::{counted, grouped};
use entrospec_procedures::sp800_90b::{REQUIRED_SAMPLES, Samples};
use sha2::{Digest, Sha256};

use crate::exit::Error;

/// The raw, the restart and the conditioned samples.
pub const DATA_FILES: [&str; 3] = ["raw-noise-bits.bin", "restart-test-bits.bin", "conditioned-bits.bin"];

pub struct Data {
    pub samples: Samples,
    /// Of the capture that they came from.
    pub info: CaptureInfo,
}

impl Data {
    pub fn new(values: Vec<u8>, width: u32, info: CaptureInfo, kind: &str) -> Result<Self, Error> {
        if values.len() < REQUIRED_SAMPLES {
            return Err(Error::BadInput(format!(
                "{} gives {} of {}, read as {}; NIST takes {} {kind}",
                info.name,
                counted(values.len() as u64, "sample"),
                counted(width.into(), "bit"),
                info.read_as,
                grouped(REQUIRED_SAMPLES as u64)
            )));
        }
        Ok(Self { samples: Samples::new(values, width)?, info })
    }

    pub fn sha256(&self) -> String {
        hex::encode(Sha256::digest(self.samples.values()))
    }
}

/// One file given twice would pass every test, and be no evidence.
pub fn check_distinct(data: &[&Data]) -> Result<(), Error> {
    for (index, one) in data.iter().enumerate() {
        if let Some(other) = data[..index].iter().find(|other| other.samples.values() == one.samples.values())
        {
            return Err(Error::BadInput(format!(
                "{} and {} hold the same samples; each data set must be collected on its own",
                other.info.name, one.info.name
            )));
        }
    }
    Ok(())
}
