//! `entrospec battery rabbit`, and the other batteries of TestU01's tests.

use std::path::PathBuf;

use entrospec_core::capture::{NarrowBytes, Origin};
use entrospec_core::count::parse_count;
use entrospec_core::record::{Assessment, CaptureInfo};
use entrospec_core::source::Source;

use entrospec_procedures::testu01::{Progress, Run, Start};

use crate::assess::AssessArgs;
use crate::exit::{Error, Status};
use crate::{embedded, progress, sources};

#[derive(clap::Args)]
pub struct Args {
    /// A file, or - for standard input
    capture: Option<PathBuf>,
    /// The tests to run, by number, range or family, such as 1-4,matrix-rank [default: all]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    tests: Vec<String>,
    /// Start each test where the last stopped, as on a generator, even if the capture is too short for all
    #[arg(long)]
    run_on: bool,
    /// Memory for the tests in progress, such as 4GiB; a test that needs more runs alone [default: the battery's]
    #[arg(long, value_name = "BYTES", value_parser = parse_count)]
    memory: Option<u64>,
    #[command(flatten)]
    assess: AssessArgs,
}

pub fn run(name: &str, args: Args) -> Result<Status, Error> {
    let catalogue = embedded::catalogue(None);
    let battery = catalogue.battery(name)?;
    let implementation = args.assess.start()?;
    let run = Run {
        chosen: battery.choose(&args.tests).map_err(Error::BadInput)?,
        memory: args.memory.unwrap_or(battery.memory.0),
        run_on: args.run_on,
        detail: args.assess.detail,
        ..Run::new(&battery, &implementation)
    };
    let mut input = args.assess.input.clone();
    let source = input.source.as_deref().map(sources::named).transpose()?;
    let takes_what_it_needs = battery.each_test_from == Start::Previous
        && input.stream.bytes.is_none()
        && source.is_some_and(Source::is_endless);
    if takes_what_it_needs {
        input.stream.bytes = Some(battery.ample_words().saturating_mul(4));
    }
    let mut capture = input.open(args.capture.as_deref(), NarrowBytes::Ask)?;
    let bar = progress::bar(&battery.name, "bits", capture.expected_bits());
    let show = |progress| match progress {
        Progress::BitsKept(bits) => bar.set_position(bits),
        Progress::Tests { done, total } => progress::restage(&bar, &battery.name, done as u64, total as u64),
    };
    let is_stored = args.capture.as_ref().is_some_and(|path| path.is_file());
    let (section, info) = if let Origin::File(_) = capture.origin() {
        // The tests read the file for themselves, so it is hashed meanwhile.
        let whole = input.open(args.capture.as_deref(), NarrowBytes::Ask)?;
        let (section, info) = rayon::join(|| run.on_capture(&mut capture, &show), || whole.finish());
        (section?, info?)
    } else {
        let section = run.on_capture(&mut capture, &show)?;
        let has_end = is_stored || capture.expected_bits().is_some() || capture.has_ended();
        (section, if has_end { capture.finish()? } else { capture.abandon() })
    };
    drop(bar);
    let info = if takes_what_it_needs { CaptureInfo { bits: section.bits_read, ..info } } else { info };
    let mut record =
        args.assess.record(&format!("battery {name}"), vec![Assessment::new(info, vec![section])]);
    record.run.documents.extend(catalogue.battery_document(name)?);
    args.assess.finish(&record, None)
}
