//! `convert`: a capture from one form to another.

use std::path::PathBuf;

use entrospec_core::capture::{Format, NarrowBytes};
use entrospec_report::table::plain;

use crate::destination::{Destination, note};
use crate::exit::{Error, Status};
use crate::input::{InputArgs, format_parser};

#[derive(clap::Args)]
#[command(
    after_help = "Example: entrospec convert deltas.csv --column delta --mask 0xff --to symbols -o deltas.bin"
)]
pub struct Args {
    /// A file, or - for standard input
    capture: Option<PathBuf>,
    /// The form to write
    #[arg(long, value_name = "FORM", default_value = "packed", value_parser = format_parser(), ignore_case = true)]
    to: Format,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: Destination,
}

pub fn run(args: Args) -> Result<Status, Error> {
    args.output.refuse_to_replace(args.capture.as_deref())?;
    let mut capture = args.input.open(args.capture.as_deref(), NarrowBytes::Ask)?;
    if let Some(written) = args.output.write(&mut capture, args.to)? {
        note(&plain(&format!("Read {} as {}.", capture.name(), capture.read_as())));
        note(&format!("Wrote {} bits; read them with {}.", written.bits, written.flags));
    }
    Ok(Status::Pass)
}
