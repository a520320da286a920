//! A case's samples: inline, a file, a public sample or a seeded source.

use std::collections::BTreeMap;
use std::io::Cursor;

use entrospec_core::bits::BitString;
use entrospec_core::capture::{Capture, CaptureError, Format, ReadOptions};
use entrospec_core::count::Count;
use entrospec_core::source::{Source, SourceSpec};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::Catalogue;
use super::files::{SpecFile, Stored};

/// An input that is cut, or a source that is hashed, is held in memory.
const MAX_HELD_BITS: u64 = 1 << 33;

/// Exactly one of `inline`, `file`, `sample` and `source`. Any other field is a setting of the source.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(expecting = "an input such as {inline: \"0110\"}")]
#[schemars(rename = "Input")]
pub struct InputSpec {
    inline: Option<String>,
    /// Beside the spec file, or among the built-in vectors.
    file: Option<String>,
    /// A public file, in the folder of samples.
    sample: Option<String>,
    source: Option<String>,
    /// How much a source generates.
    bytes: Option<Count>,
    manipulate: Option<String>,
    format: Option<Format>,
    /// The width of a sample.
    bits: Option<u32>,
    mask: Option<Count>,
    #[schemars(extend("type" = ["string", "integer"]))]
    column: Option<String>,
    /// Cut to this many samples.
    samples: Option<Count>,
    /// Of the file as stored, or of the source's bytes.
    sha256: Option<String>,
    #[serde(flatten)]
    settings: BTreeMap<String, Value>,
}

pub struct Input {
    origin: Origin,
    samples: Option<u64>,
    sha256: Option<String>,
}

enum Origin {
    Inline(String, ReadOptions),
    File { name: String, stored: Stored, options: ReadOptions },
    Source { source: SourceSpec, among: &'static [Source], bits: u32 },
    Missing(String),
}

impl InputSpec {
    fn origins(&self) -> usize {
        [&self.inline, &self.file, &self.sample, &self.source].into_iter().flatten().count()
    }

    /// Itself where it is a whole input, else `base` with these fields changed.
    pub(super) fn over(self, base: Self) -> Self {
        if self.origins() > 0 {
            return self;
        }
        Self {
            bytes: self.bytes.or(base.bytes),
            manipulate: self.manipulate.or(base.manipulate),
            format: self.format.or(base.format),
            bits: self.bits.or(base.bits),
            mask: self.mask.or(base.mask),
            column: self.column.or(base.column),
            samples: self.samples.or(base.samples),
            sha256: self.sha256.or(base.sha256.filter(|_| base.source.is_none())),
            settings: base.settings.into_iter().chain(self.settings).collect(),
            ..base
        }
    }

    pub(super) fn resolve(self, spec: &SpecFile, catalogue: &Catalogue) -> Result<Input, String> {
        if self.origins() != 1 {
            return Err("an input has exactly one of `inline`, `file`, `sample` and `source`".into());
        }
        let origin = match &self.source {
            Some(name) => self.generated(name, catalogue.sources)?,
            None => self.stored(spec, catalogue)?,
        };
        Ok(Input { origin, samples: self.samples.map(|samples| samples.0), sha256: self.sha256 })
    }

    fn generated(&self, name: &str, among: &'static [Source]) -> Result<Origin, String> {
        if self.format.is_some() || self.mask.is_some() || self.column.is_some() {
            return Err("a source takes no `format`, `mask` or `column`".into());
        }
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
        let source = SourceSpec {
            name: name.into(),
            settings: self.settings.iter().map(|(key, value)| (key.clone(), text(value))).collect(),
            bytes: self.bytes.ok_or("a source needs `bytes`")?.0,
            manipulate: self.manipulate.clone(),
        };
        let bits = self.bits.unwrap_or(1);
        // A few bytes show a wrong name or setting now, while its line is known.
        SourceSpec { bytes: source.bytes.min(8), ..source.clone() }
            .open_among(among, bits)
            .map_err(|error| error.to_string())?;
        Ok(Origin::Source { source, among, bits })
    }

    fn stored(&self, spec: &SpecFile, catalogue: &Catalogue) -> Result<Origin, String> {
        if let Some(field) = self.settings.keys().next() {
            return Err(format!("unknown field `{field}`"));
        }
        if self.bytes.is_some() || self.manipulate.is_some() {
            return Err("only a source takes `bytes` and `manipulate`".into());
        }
        let (format, bits, mask, column) =
            (self.format, self.bits, self.mask.map(|mask| mask.0), self.column.clone());
        let options = ReadOptions { format, bits, mask, column, ..ReadOptions::default() };
        if let Some(text) = &self.inline {
            let options = ReadOptions { format: format.or(Some(Format::Bits)), ..options };
            open_inline(text, &options).and_then(Capture::finish).map_err(|error| error.to_string())?;
            return Ok(Origin::Inline(text.clone(), options));
        }
        let name = self.file.clone().or_else(|| self.sample.clone()).unwrap_or_default();
        let stored = match &catalogue.samples {
            _ if self.file.is_some() => spec.find(&name, &catalogue.embedded)?,
            Some(folder) if folder.join(&name).is_file() => Stored::Disk(folder.join(&name)),
            _ => return Ok(Origin::Missing(name)),
        };
        Ok(Origin::File { name, stored, options })
    }
}

fn open_inline(text: &str, options: &ReadOptions) -> Result<Capture, CaptureError> {
    Capture::from_reader("inline", Cursor::new(text.to_owned()), options)
}

impl Origin {
    fn open(&self) -> Result<Capture, CaptureError> {
        match self {
            Self::Inline(text, options) => open_inline(text, options),
            Self::File { stored: Stored::Disk(path), options, .. } => Capture::from_path(path, options),
            Self::File { stored: Stored::Embedded(bytes), name, options } => {
                Capture::from_reader(name, *bytes, options)
            }
            Self::Source { source, among, bits } => source.open_among(among, *bits),
            Self::Missing(name) => Err(CaptureError::Invalid(format!("there is no sample {name}"))),
        }
    }
}

impl Input {
    pub(super) fn missing_sample(&self) -> Option<String> {
        let Origin::Missing(name) = &self.origin else { return None };
        Some(format!("needs the public sample {name}; give its folder with --samples DIR"))
    }

    pub fn open(&self) -> Result<Capture, CaptureError> {
        let mut capture = self.origin.open()?;
        let Some(stated) = &self.sha256 else { return self.cut(capture) };
        let (found, capture) = if let Origin::Source { source, bits, .. } = &self.origin {
            let all = hold(&mut capture, source.bytes.saturating_mul(8))?;
            (hex::encode(Sha256::digest(all.to_bytes())), Capture::from_bits(capture.name(), &all, *bits))
        } else {
            (capture.finish()?.sha256.unwrap_or_default(), self.origin.open()?)
        };
        if !stated.eq_ignore_ascii_case(&found) {
            return Err(CaptureError::Invalid(format!("its SHA-256 is {found}, not the stated {stated}")));
        }
        self.cut(capture)
    }

    fn cut(&self, mut capture: Capture) -> Result<Capture, CaptureError> {
        let Some(samples) = self.samples else { return Ok(capture) };
        let width = capture.sample_bits();
        let bits = hold(&mut capture, samples.saturating_mul(width.into()))?;
        match bits.len() as u64 / u64::from(width) {
            found if found < samples => Err(CaptureError::Invalid(format!(
                "it has {found} samples, and `samples` asks for {samples}"
            ))),
            _ => Ok(Capture::from_bits(capture.name(), &bits, width)),
        }
    }
}

fn hold(capture: &mut Capture, bits: u64) -> Result<BitString, CaptureError> {
    if bits > MAX_HELD_BITS {
        return Err(CaptureError::Invalid("`samples` and a source's `sha256` apply to at most 1 GiB".into()));
    }
    capture.read_bits(bits as usize)
}
