//! `entrospec serve`

use std::io::{self, ErrorKind};

use entrospec_runner::external::serve;

use crate::embedded;
use crate::exit::{self, Error, Status};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  entrospec serve --impl reference < requests.jsonl
  entrospec conform runs --exec 'entrospec serve --impl reference'")]
pub struct Args {
    /// The built-in implementation that answers
    #[arg(long = "impl", value_name = "NAME", default_value = "fast")]
    implementation: String,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let subject = embedded::subject(&args.implementation)?;
    match serve(&subject, embedded::catalogue(None).procedures(), io::stdin().lock(), io::stdout().lock()) {
        Err(error) if matches!(error.kind(), ErrorKind::InvalidData | ErrorKind::UnexpectedEof) => {
            Err(Error::BadInput(format!("a line is not the protocol's: {error}")))
        }
        result => exit::written(result).map(|()| Status::Pass),
    }
}
