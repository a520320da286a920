//! Where a watch's events and its summary go.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::sync::Arc;

use entrospec_core::record::Record;
use entrospec_report::evidence;
use serde::Serialize;
use serde_json::json;

use crate::assess::AssessArgs;
use crate::destination::note;
use crate::exit::{self, Error, Status};

#[derive(clap::Args)]
pub struct EventArgs {
    /// Print events as JSON lines in place of the report; the last holds the record
    #[arg(long, conflicts_with = "json")]
    events: bool,
    /// Append the events to this file
    #[arg(long, value_name = "FILE")]
    events_file: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Events {
    prints: bool,
    file: Option<Arc<File>>,
    /// Forwarded data has standard output, so all else goes to standard error.
    stdout_is_taken: bool,
}

impl EventArgs {
    pub fn open(&self, stdout_is_taken: bool) -> Result<Events, Error> {
        let open = |path: &PathBuf| {
            let file = File::options().create(true).append(true).open(path);
            file.map(Arc::new).map_err(|error| Error::BadInput(format!("{}: {error}", path.display())))
        };
        Ok(Events {
            prints: self.events,
            file: self.events_file.as_ref().map(open).transpose()?,
            stdout_is_taken,
        })
    }
}

/// Whether the reader is still there.
pub fn send(mut to: impl Write, bytes: &[u8]) -> Result<bool, Error> {
    let result = to.write_all(bytes).and_then(|()| to.flush());
    let has_left = result.as_ref().is_err_and(|error| error.kind() == ErrorKind::BrokenPipe);
    exit::written(result).map(|()| !has_left)
}

impl Events {
    /// Returns whether the readers are still there.
    pub fn emit(&self, event: &impl Serialize) -> Result<bool, Error> {
        if !self.prints && self.file.is_none() {
            return Ok(true);
        }
        let line = serde_json::to_string(event).expect("events have string keys") + "\n";
        let logged = self.file.as_deref().map_or(Ok(true), |file| send(file, line.as_bytes()))?;
        let printed = match (self.prints, self.stdout_is_taken) {
            (false, _) => true,
            (true, false) => send(io::stdout(), line.as_bytes())?,
            (true, true) => send(io::stderr(), line.as_bytes())?,
        };
        Ok(logged && printed)
    }

    pub fn emit_all(&self, events: &[impl Serialize]) -> Result<bool, Error> {
        events.iter().try_fold(true, |is_open, event| Ok(is_open && self.emit(event)?))
    }

    /// The last event, the report or the record, and the folder of `--out`.
    pub fn conclude(&self, assess: &AssessArgs, record: &Record) -> Result<Status, Error> {
        let emitted = self.emit(&json!({"event": "summary", "verdict": record.verdict, "record": record}));
        if self.prints || self.stdout_is_taken {
            let page = evidence::page(record);
            match (self.prints, assess.output.json) {
                (true, _) => {}
                (false, true) => note(&format!("{:#}", json!(record))),
                (false, false) => note(page.terminal().trim_end()),
            }
            assess.output.save(record, &page, record.verdict, Vec::new())?;
        } else {
            assess.finish(record, None)?;
        }
        emitted.map(|_| record.verdict.into())
    }
}
