//! The flags that say where samples come from and how they are stored, for every command that reads a capture.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::path::Path;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use entrospec_core::capture::{Capture, Format, MAX_SAMPLE_BITS, NarrowBytes, ReadOptions};
use entrospec_core::count::parse_count;
use entrospec_core::source::{Manipulation, Source, SourceSpec};

use crate::exit::Error;
use crate::sources;

pub(crate) const DEFAULT_SEED: u64 = 1;

#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Input")]
pub struct InputArgs {
    /// How the capture is stored [default: recognised from its first MiB]
    #[arg(long, value_name = "FORM", value_parser = format_parser(), ignore_case = true)]
    pub format: Option<Format>,
    /// Bits in a sample
    #[arg(long, value_name = "N", value_parser = bits_parser())]
    pub bits: Option<u32>,
    /// The bits of each value to keep, such as 0xff
    #[arg(long, value_parser = parse_count)]
    pub mask: Option<u64>,
    /// The column of a table: its header, its number from 1, or `all`
    #[arg(long, value_name = "NAME|N")]
    pub column: Option<String>,
    /// Take the least significant bit of each byte or value first
    #[arg(long)]
    pub lsb_first: bool,
    /// A built-in source in place of a capture; `generate --list` shows them
    #[arg(long, value_name = "NAME", conflicts_with_all = ["format", "column", "lsb_first"])]
    pub source: Option<String>,
    /// Set by the commands that must outrun the hash
    #[arg(skip)]
    pub unhashed: bool,
    /// Set by the commands that must answer a slow source promptly
    #[arg(skip)]
    pub live: bool,
    #[command(flatten)]
    pub stream: StreamArgs,
}

/// The flags that `generate` shares with the commands that read.
#[derive(Args, Clone, Debug, Default)]
pub struct StreamArgs {
    /// Bytes to take from a source, device or binary file, such as 1e6 or 2^20
    #[arg(long, value_name = "N", value_parser = parse_count)]
    pub bytes: Option<u64>,
    /// A setting of the source; may be repeated
    #[arg(long, value_name = "KEY=VALUE", value_parser = parse_setting)]
    pub set: Vec<(String, String)>,
    /// Apply one of the thesis's manipulations: clear, set, flip, alternate or correlation, then -m4 to -m64
    #[arg(long, value_name = "OP-Mb")]
    pub manipulate: Option<Manipulation>,
    /// The seed of a source, and of any shuffle or simulation
    #[arg(long, value_name = "N", value_parser = parse_count)]
    pub seed: Option<u64>,
}

pub fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.map(|(_, name, meaning)| PossibleValue::new(name).help(meaning)))
        .try_map(|name| name.parse::<Format>())
}

pub fn bits_parser() -> impl TypedValueParser<Value = u32> {
    clap::value_parser!(u32).range(1..=i64::from(MAX_SAMPLE_BITS))
}

pub fn parse_setting(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(key, value)| (key.into(), value.into())).ok_or("write it as KEY=VALUE")
}

impl StreamArgs {
    /// What `--set` gives, with `--seed` under `seed_key`.
    pub fn settings(&self, seed_key: Option<&str>) -> Result<BTreeMap<String, String>, Error> {
        let mut settings = BTreeMap::new();
        for (key, value) in &self.set {
            if settings.insert(key.clone(), value.clone()).is_some() {
                return Err(Error::BadInput(format!("--set gives `{key}` twice")));
            }
        }
        if let (Some(key), Some(seed)) = (seed_key, self.seed) {
            settings.entry(key.into()).or_insert(seed.to_string());
        }
        Ok(settings)
    }

    pub fn open_source(&self, source: &Source, sample_bits: Option<u32>) -> Result<Capture, Error> {
        let spec = SourceSpec {
            name: source.name.into(),
            settings: self.settings(source.seed_key())?,
            bytes: self.bytes.unwrap_or(source.usual_bytes),
            manipulate: self.manipulate.map(|manipulation| manipulation.to_string()),
        };
        Ok(spec.open_among(sources::all(), sample_bits.unwrap_or(8))?)
    }
}

impl InputArgs {
    /// The seed of whatever the command itself draws at random.
    pub fn seed(&self) -> u64 {
        self.stream.seed.unwrap_or(DEFAULT_SEED)
    }

    /// Opens `capture`, where `-` is standard input, or else the source that `--source` names.
    pub fn open(&self, capture: Option<&Path>, narrow: NarrowBytes) -> Result<Capture, Error> {
        let options = ReadOptions {
            format: self.format,
            bits: self.bits,
            mask: self.mask,
            column: self.column.clone(),
            lsb_first: self.lsb_first,
            narrow,
            bytes: self.stream.bytes,
            unhashed: self.unhashed,
            live: self.live,
        };
        let refuse = |why: &str| Err(Error::BadInput(why.into()));
        let stored = match (capture, &self.source) {
            (None, Some(name)) => {
                return Ok(self.stream.open_source(sources::named(name)?, self.bits)?.masked(&options)?);
            }
            (None, None) => return refuse("name a capture: a file, - for standard input, or --source NAME"),
            (Some(_), Some(_)) => return refuse("give a capture or --source, not both"),
            _ if !self.stream.set.is_empty() => return refuse("--set is for --source, not for a file"),
            (Some(path), None) if path != "-" => Capture::from_path(path, &options)?,
            _ if io::stdin().is_terminal() => {
                return refuse("standard input is a terminal; pipe a capture in");
            }
            _ => Capture::from_reader("standard input", io::stdin(), &options)?,
        };
        Ok(self.stream.manipulate.into_iter().fold(stored, Capture::manipulated))
    }
}
