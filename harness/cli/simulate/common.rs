//! What every unit of `simulate` shares: its flags, and the way from a unit and its samples to a folder.

use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use entrospec_core::capture::NarrowBytes;
use entrospec_core::count::parse_count;
use entrospec_core::record::simulation::{Output, Simulation, SimulationRecord};
use entrospec_core::record::{Assessment, CaptureInfo, Record, Verdict};
use entrospec_core::words::counted;
use entrospec_cycle::record::{self, FILES, Summary};
use entrospec_cycle::{Stalls, Unit};
use entrospec_procedures::ProcedureError;

use crate::assess;
use crate::exit::{Error, Status};
use crate::input::InputArgs;
use crate::output::OutputArgs;

/// The files take some 100 bytes a clock.
const MOST_CLOCKS: u64 = 1 << 24;

#[derive(clap::Args)]
#[command(mut_arg("out", |out| out.required(true).help(
    "The folder for the $readmemh files, testbench.v, wave.vcd and the record"
)))]
pub struct Common {
    /// A file, or - for standard input
    pub capture: Option<PathBuf>,
    /// The most samples to take
    #[arg(long, value_name = "N", default_value = "2^20", value_parser = parse_count)]
    samples: u64,
    /// The chance that the source has no sample at a clock, up to 0.99; --seed chooses those clocks
    #[arg(long, value_name = "SHARE", default_value_t = 0.0, value_parser = parse_share)]
    stalls: f64,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    pub input: InputArgs,
}

fn parse_share(text: &str) -> Result<f64, String> {
    let share = text.parse().ok().filter(|share| (0.0..=Stalls::MAX_SHARE).contains(share));
    share.ok_or_else(|| format!("give a number from 0 to {}", Stalls::MAX_SHARE))
}

impl Common {
    /// The most samples that a unit may be given.
    pub fn most_samples(&self) -> Result<usize, Error> {
        let most = (MOST_CLOCKS as f64 * (1.0 - self.stalls)) as u64;
        if (1..=most).contains(&self.samples) {
            return Ok(self.samples as usize);
        }
        Err(Error::BadInput(format!(
            "a run has at most 2^24 clocks, so with --stalls {} give --samples from 1 to {most}",
            self.stalls
        )))
    }

    /// The same for a unit that spends `clocks` on each, cut so that the run stays within its limit.
    pub fn most_samples_of(&self, clocks: u32) -> Result<usize, Error> {
        Ok(self.most_samples()?.min((MOST_CLOCKS / u64::from(clocks)) as usize))
    }

    /// Simulates the unit that `build` makes for the width of the capture's samples.
    pub fn on_samples<U: Unit>(
        &self,
        build: impl FnOnce(u32) -> Result<U, ProcedureError>,
    ) -> Result<Status, Error> {
        let most = self.most_samples()?;
        let mut capture = self.input.open(self.capture.as_deref(), NarrowBytes::Ask)?;
        let unit = build(capture.sample_bits())?;
        let samples = capture.read_samples(most)?;
        let is_whole = samples.len() < most || capture.expected_bits() == Some(capture.position());
        self.simulate(unit, samples, if is_whole { capture.finish()? } else { capture.abandon() })
    }

    /// Writes the folder and prints the record. Each of `words` joins the unit's input ports.
    pub fn simulate(
        &self,
        unit: impl Unit,
        words: impl IntoIterator<Item = u64>,
        capture: CaptureInfo,
    ) -> Result<Status, Error> {
        self.output.prepare()?;
        let folder = self.output.out.as_deref().expect("--out is required");
        let (interface, parameters) = (unit.interface(), unit.parameters());
        let summary = write_files(folder, unit, words, Stalls::random(self.stalls, self.input.seed()))
            .map_err(|error| Error::Broken(format!("cannot write to {}: {error}", folder.display())))?;
        let testbench = ("testbench.v".into(), record::testbench(&interface, &parameters, &summary));
        let outputs = interface.outputs.into_iter().zip(summary.raised);
        let simulation = Simulation {
            unit: interface.name.into(),
            parameters: parameters.into_iter().map(|(name, value)| (name.into(), value)).collect(),
            latency: interface.latency,
            stalls: self.stalls,
            samples: summary.samples,
            clocks: summary.clocks,
            results: summary.results,
            outputs: outputs
                .map(|(port, raised)| Output { name: port.name, bits: port.bits, raised })
                .collect(),
        };
        let record = SimulationRecord { record: self.record(&simulation, capture), simulation };
        let verdict = record.record.verdict;
        self.output.emit(&record, &entrospec_report::simulation::page(&record), verdict, vec![testbench])?;
        Ok(verdict.into())
    }

    fn record(&self, simulation: &Simulation, capture: CaptureInfo) -> Record {
        let run = assess::run(&format!("simulate {}", simulation.unit), "cycle", self.input.seed());
        let verdict = if simulation.results > 0 { Verdict::Measured } else { Verdict::Inconclusive };
        let mut record =
            Record::new(run, vec![Assessment { grading: None, capture, verdict, sections: Vec::new() }]);
        record.reasons = findings(simulation);
        record
    }
}

fn findings(simulation: &Simulation) -> Vec<String> {
    let [samples, clocks, results] =
        [(simulation.samples, "sample"), (simulation.clocks, "clock"), (simulation.results, "result")]
            .map(|(count, noun)| counted(count, noun));
    let mut findings = vec![format!("The unit took {samples} in {clocks}, and gave {results}.")];
    let idle = simulation.outputs.iter().filter(|output| output.raised == 0);
    let idle: Vec<&str> = idle.map(|output| output.name.as_str()).collect();
    if simulation.results == 0 {
        findings.push("The files check no result: give it more samples, or a shorter window.".into());
    } else if !idle.is_empty() {
        findings.push(format!("The files never raise {}, so they do not check that.", idle.join(" or ")));
    }
    findings
}

/// No file appears before all are written.
fn write_files(
    folder: &Path,
    unit: impl Unit,
    words: impl IntoIterator<Item = u64>,
    stalls: Stalls,
) -> io::Result<Summary> {
    let [a, b, c, d, e] = FILES.map(|name| {
        AtomicWriteFile::open(folder.join(name)).map(|file| BufWriter::with_capacity(1 << 16, file))
    });
    let mut files = [a?, b?, c?, d?, e?];
    let summary = record::record(unit, words, stalls, files.each_mut())?;
    let flushed: Vec<_> = files.into_iter().map(BufWriter::into_inner).collect::<Result<_, _>>()?;
    flushed.into_iter().try_for_each(AtomicWriteFile::commit)?;
    Ok(summary)
}
