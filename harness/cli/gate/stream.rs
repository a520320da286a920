//! The check of a generator or a capture.

use std::any::type_name;
use std::io::{self, PipeReader, PipeWriter, Read, Write};

use entrospec_core::capture::{Capture, Format, ReadOptions};
use entrospec_core::number::Real;
use entrospec_core::record::Record;
use entrospec_procedures::qualify::{Profile, Qualification};
use rand_core::TryRng;

use super::{IMPLEMENTATION, Outcome};
use crate::exit::Error;
use crate::input::DEFAULT_SEED;
use crate::{embedded, implementations};

const USUAL_PROFILE: &str = "full-entropy";
/// 100 sequences for SP 800-22, and the length at which Rabbit has all its statistics.
const GENERATOR_BYTES: u64 = 12_500_000;
const CHUNK_BYTES: usize = 1 << 16;
/// That of a main thread, where the command runs. Unoptimised builds need the room.
const STACK_BYTES: usize = 8 << 20;

/// Checks a `rand_core` 0.10 generator, or a `&mut` to one. An error of a fallible one is an error of the check.
pub fn rng<'a, R: TryRng + 'a>(mut generator: R) -> StreamCheck<'a> {
    let fill = move |buffer: &mut [u8]| {
        generator.try_fill_bytes(buffer).map_err(|error| io::Error::other(error.to_string()))
    };
    reader(Endless(fill)).name(type_name::<R>()).bytes(GENERATOR_BYTES)
}

/// Checks any generator, through a closure that fills each buffer with its next bytes.
///
/// For another version of `rand_core`, that is `gate::fill(|buffer| generator.fill_bytes(buffer))`.
pub fn fill<'a>(mut fill: impl FnMut(&mut [u8]) + 'a) -> StreamCheck<'a> {
    let infallible = move |buffer: &mut [u8]| {
        fill(buffer);
        Ok(())
    };
    reader(Endless(infallible)).name("a generator").bytes(GENERATOR_BYTES)
}

/// Checks bytes in memory.
///
/// ```should_panic
/// entrospec::gate::bytes(b"too few").assert_pass();
/// ```
pub fn bytes(bytes: &[u8]) -> StreamCheck<'_> {
    reader(bytes).name("bytes in memory")
}

/// Checks all that a reader gives. One without an end, such as a device, needs [`StreamCheck::bytes`].
pub fn reader<'a>(reader: impl Read + 'a) -> StreamCheck<'a> {
    let settings = Settings {
        name: "a reader".into(),
        options: ReadOptions { format: Some(Format::Packed), ..ReadOptions::default() },
        profile: None,
        claim: None,
        false_alarm_rate: None,
        seed: DEFAULT_SEED,
    };
    StreamCheck { reader: Box::new(reader), most_bytes: u64::MAX, settings }
}

struct Endless<F>(F);

impl<F: FnMut(&mut [u8]) -> io::Result<()>> Read for Endless<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0(buffer).map(|()| buffer.len())
    }
}

/// A check of a stream of bits. By default they must be uniform and independent, by SP 800-22, Rabbit, Alphabit and
/// the health tests, and an ideal stream fails at most 1 time in 1,000.
#[must_use = "nothing is checked until `assert_pass` or `run`"]
pub struct StreamCheck<'a> {
    reader: Box<dyn Read + 'a>,
    most_bytes: u64,
    settings: Settings,
}

struct Settings {
    name: String,
    options: ReadOptions,
    profile: Option<String>,
    claim: Option<f64>,
    false_alarm_rate: Option<f64>,
    seed: u64,
}

impl StreamCheck<'_> {
    /// The most bytes to take. The default is 12,500,000 of a generator, and all of anything else.
    pub fn bytes(self, most_bytes: u64) -> Self {
        Self { most_bytes, ..self }
    }

    /// What the record calls the stream.
    pub fn name(mut self, name: &str) -> Self {
        self.settings.name = name.into();
        self
    }

    /// How the samples are stored. The default is packed bits, most significant first; it is never guessed.
    pub fn format(mut self, format: Format) -> Self {
        self.settings.options.format = Some(format);
        self
    }

    /// The bits in a sample, as for `--bits`.
    pub fn bits(mut self, bits: u32) -> Self {
        self.settings.options.bits = Some(bits);
        self
    }

    /// `full-entropy`, `noise-source`, `thesis`, or the path of your own.
    ///
    /// The default is `full-entropy` without its min-entropy section, which judges only a [claim](Self::claim) and
    /// can take minutes.
    pub fn profile(mut self, name_or_path: &str) -> Self {
        self.settings.profile = Some(name_or_path.into());
        self
    }

    /// The bits of min-entropy per sample that the stream must reach.
    pub fn claim(mut self, min_entropy: f64) -> Self {
        self.settings.claim = Some(min_entropy);
        self
    }

    /// The chance that an ideal stream fails, from 1e-12 to 0.1. Lower it for a generator that cannot be seeded.
    pub fn false_alarm_rate(mut self, rate: f64) -> Self {
        self.settings.false_alarm_rate = Some(rate);
        self
    }

    /// The seed of the IID tests' shuffles, 1 by default. It does not reach your generator.
    pub fn seed(mut self, seed: u64) -> Self {
        self.settings.seed = seed;
        self
    }

    /// Runs the check, and panics with the reasons unless the verdict is a pass.
    #[track_caller]
    pub fn assert_pass(self) {
        Outcome::assert_ran_and_passed(self.run());
    }

    /// Runs the check. An error is a bad setting or a stream that broke, and not a verdict.
    pub fn run(self) -> Result<Outcome, Error> {
        let Self { reader, most_bytes, settings } = self;
        let profile = settings.profile()?;
        // The generator stays on this thread, so it need not be `Send`. A pool of our own cannot be kept waiting by
        // callers that fill the global one.
        let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build().map_err(broken)?;
        let (outlet, inlet) = io::pipe().map_err(broken)?;
        let mut assessed = None;
        let fed = pool.in_place_scope(|scope| {
            scope.spawn(|_| assessed = Some(settings.assess(&profile, outlet)));
            feed(reader.take(most_bytes), inlet)
        });
        fed.map_err(|error| Error::BadInput(format!("{}: {error}", settings.name)))?;
        assessed.expect("the scope waits for its task").map(Outcome)
    }
}

/// Gives only the reader's errors. The pipe closes early only when the assessment has an error of its own.
fn feed(mut reader: impl Read, mut inlet: PipeWriter) -> io::Result<()> {
    let mut chunk = vec![0; CHUNK_BYTES];
    loop {
        match reader.read(&mut chunk) {
            Ok(count) if count == 0 || inlet.write_all(&chunk[..count]).is_err() => return Ok(()),
            Err(error) if error.kind() != io::ErrorKind::Interrupted => return Err(error),
            _ => {}
        }
    }
}

fn broken(error: impl ToString) -> Error {
    Error::Broken(error.to_string())
}

impl Settings {
    fn profile_name(&self) -> &str {
        self.profile.as_deref().unwrap_or(USUAL_PROFILE)
    }

    fn profile(&self) -> Result<Profile, Error> {
        if let Some(claim) = self.claim {
            crate::entropy::parse_claim(&claim.to_string()).map_err(|why| Error::BadInput(why.into()))?;
        }
        let mut profile = embedded::catalogue(None).profile(self.profile_name())?;
        if self.profile.is_none() && self.claim.is_none() {
            profile.entropy = None;
        }
        profile.false_alarm_rate = self.false_alarm_rate.map_or(profile.false_alarm_rate, Real);
        profile.check().map_err(|(_, cause)| cause)?;
        Ok(profile)
    }

    fn assess(&self, profile: &Profile, stream: PipeReader) -> Result<Record, Error> {
        let qualification = Qualification {
            profile,
            implementation: &implementations::named(IMPLEMENTATION)?,
            captures: 1,
            claim: self.claim,
            seed: self.seed,
            detail: false,
        };
        let capture = Capture::from_reader(&self.name, stream, &self.options)?;
        let (assessment, words) = qualification.assess(capture, &|_| ())?;
        let set = qualification.assess_set(&words, &|_| ())?;
        let run = super::run(format!("gate, profile {}", self.profile_name()), self.seed);
        Ok(Record::with_set(run, vec![assessment], set))
    }
}
