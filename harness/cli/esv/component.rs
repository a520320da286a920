//! The conditioning component of a submission.

use std::path::PathBuf;

use clap::ArgGroup;
use entrospec_core::capture::{Format, NarrowBytes};
use entrospec_core::count::parse_count;
use entrospec_core::record::conditioning::Component;
use entrospec_core::record::{Section, Verdict};
use entrospec_procedures::Implementation;
use entrospec_procedures::sp800_90b::non_iid::{Estimators, Options, Track};
use entrospec_procedures::sp800_90b::{REQUIRED_SAMPLES, Samples, conditioning};
use serde_json::{Value, json};

use super::data::Data;
use crate::exit::Error;
use crate::input::{InputArgs, bits_parser, format_parser};

#[derive(clap::Args)]
#[command(
    next_help_heading = "Conditioning component",
    group = ArgGroup::new("kind").args(["validation_number", "conditioned"]).requires("conditioner"),
    group = ArgGroup::new("sizes").args(["n_in", "n_out", "nw", "h_in"]).multiple(true).requires("conditioner")
)]
pub struct ComponentArgs {
    /// What it is; for a vetted one its ACVTS name, such as SHA2-256
    #[arg(long, value_name = "TEXT", value_parser = parse_text, requires_all = ["kind", "n_in", "n_out", "nw", "h_in"])]
    conditioner: Option<String>,
    /// For a vetted one: its ACVTS certificate, such as A1234
    #[arg(long, value_name = "NUMBER", value_parser = parse_text)]
    validation_number: Option<String>,
    /// For one that is not vetted: its outputs, end to end
    #[arg(long, value_name = "FILE")]
    pub conditioned: Option<PathBuf>,
    /// As --format, for those outputs
    #[arg(long, value_name = "FORM", value_parser = format_parser(), requires = "conditioned", hide_possible_values = true)]
    conditioned_format: Option<Format>,
    /// As --bits, for those outputs
    #[arg(long, value_name = "N", value_parser = bits_parser(), requires = "conditioned")]
    conditioned_bits: Option<u32>,
    /// Claim that one that is not vetted is a bijection
    #[arg(long, requires = "conditioned", conflicts_with = "validation_number")]
    bijective: bool,
    /// The fewest bits in an input
    #[arg(long, value_name = "BITS", value_parser = parse_count)]
    n_in: Option<u64>,
    /// Bits in an output
    #[arg(long, value_name = "BITS", value_parser = parse_count)]
    n_out: Option<u64>,
    /// The narrowest internal width
    #[arg(long, value_name = "BITS", value_parser = parse_count)]
    nw: Option<u64>,
    /// The least entropy in an input, in whole bits as NIST's schema has it
    #[arg(long, value_name = "BITS", value_parser = parse_count)]
    h_in: Option<u64>,
}

fn parse_text(text: &str) -> Result<String, &'static str> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(String::from).ok_or("it is empty")
}

/// As section 3 of NIST's protocol spells them.
fn vetted_names() -> Vec<String> {
    let sizes = ["224", "256", "384", "512"];
    let sha2 = sizes.iter().chain(&["512t224", "512t256"]).map(|size| format!("SHA2-{size}"));
    let hashes = sha2.chain(sizes.map(|size| format!("SHA3-{size}")));
    let uses = hashes.flat_map(|hash| {
        [hash.clone(), format!("HMAC-{hash}"), format!("{hash}-Hash-DRBG"), format!("{hash}-HMAC-DRBG")]
    });
    let others =
        "SHA1 HMAC-SHA1 Ascon-Hash256 SHAKE-128 SHAKE-256 AES-CMAC AES-CBC-MAC Hash_DF BlockCipher_DF";
    let counters = [128, 192, 256].map(|key| format!("AES-{key}-CTR-DRBG"));
    uses.chain(others.split(' ').map(String::from)).chain(counters).collect()
}

impl ComponentArgs {
    fn component(&self) -> Option<(&str, Component)> {
        let (n_in, n_out, nw, h_in) = (self.n_in?, self.n_out?, self.nw?, self.h_in? as f64);
        let vetted = self.validation_number.is_some();
        Some((self.conditioner.as_ref()?, Component { vetted, n_in, n_out, nw, h_in, h_prime: None }))
    }

    /// Its inputs are samples of `width` bits, each with the `claim`.
    pub fn check(&self, claim: f64, width: u32) -> Result<(), Error> {
        let Some((name, component)) = self.component() else { return Ok(()) };
        conditioning::check(&component)?;
        let samples = component.n_in / u64::from(width);
        // A decimal claim is rounded in binary, which must not cost a whole bit.
        let most = (claim * samples as f64 * (1.0 + 1e-15)).floor();
        let names = vetted_names();
        let fault = if component.h_in > most {
            format!(
                "--h-in is too high: --n-in holds {samples} samples, which at the claim of {claim} have {most} whole bits"
            )
        } else if component.vetted && !names.iter().any(|known| known == name) {
            format!("NIST knows no vetted component `{name}`; its names are {}", names.join(", "))
        } else if self.bijective && component.n_in != component.n_out {
            "a bijection has as many bits out as in".into()
        } else {
            return Ok(());
        };
        Err(Error::BadInput(fault))
    }

    /// The outputs' bits, cut into samples of the raw `width`, which NIST's server assumes of every file.
    pub fn read(&self, width: u32) -> Result<Option<Data>, Error> {
        let Some(path) = &self.conditioned else { return Ok(None) };
        let input = InputArgs {
            format: self.conditioned_format,
            bits: self.conditioned_bits,
            ..InputArgs::default()
        };
        let own_flags = |error: Error| match error {
            Error::BadInput(cause) => Error::BadInput(
                cause.replace("--format", "--conditioned-format").replace("--bits", "--conditioned-bits"),
            ),
            broken => broken,
        };
        let mut capture = input.open(Some(path), NarrowBytes::Ask).map_err(own_flags)?;
        let samples = Samples::from_bits(&capture.read_bits(REQUIRED_SAMPLES * width as usize)?, width)?;
        Data::new(samples.values().to_vec(), width, capture.finish()?, "conditioned samples").map(Some)
    }

    /// Its part of the registration, and the section on its outputs.
    pub fn assess(
        &self,
        outputs: Option<&Data>,
        implementation: &Implementation,
    ) -> Result<Option<(Value, Option<Section>)>, Error> {
        let Some((name, mut component)) = self.component() else { return Ok(None) };
        let (estimators, mut section) = (Estimators::of(implementation)?, None);
        if let Some(Data { samples, .. }) = outputs {
            let track = Track { options: Options { conditioned: true, truncate: false }, ..Track::default() };
            let found = section.insert(track.judge(samples, &estimators, Vec::new()));
            let per_sample = found.min_entropy.filter(|&bits| bits > 0.0);
            component.h_prime = Some(per_sample.unwrap_or(0.0) / f64::from(samples.width()));
            if per_sample.is_none() {
                found.verdict = Verdict::Fail;
            }
        }
        let h_out = conditioning::output_entropy(&component)?.h_out;
        let mut entry = json!({
            "sequencePosition": 1,
            "vetted": component.vetted,
            "bijectiveClaim": self.bijective,
            "description": name,
            "minNin": component.n_in,
            "minHin": self.h_in,
            "nw": component.nw,
            "nOut": component.n_out,
            "hOut": (h_out * 1e6).floor() / 1e6,
        });
        match outputs {
            Some(outputs) => entry["conditionedBitsSHA256"] = outputs.sha256().into(),
            None => entry["validationNumber"] = json!(self.validation_number),
        }
        Ok(Some((entry, section)))
    }
}
