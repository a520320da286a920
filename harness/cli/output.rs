//! Where a record goes: standard output, and the folder of `--out`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use entrospec_core::record::Verdict;
use entrospec_report::page::Page;
use entrospec_runner::journal::Journal;
use serde::Serialize;

use crate::exit::{self, Error};

#[derive(clap::Args)]
pub struct OutputArgs {
    /// Print the record as JSON, alone, in place of the report
    #[arg(long)]
    pub json: bool,
    /// Also write record.json, report.html and report.md to this folder
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
}

impl OutputArgs {
    /// Makes the folder, so that a bad one is found before a long run and not after it.
    pub fn prepare(&self) -> Result<(), Error> {
        let Some(folder) = &self.out else { return Ok(()) };
        fs::create_dir_all(folder)
            .and_then(|()| AtomicWriteFile::open(folder.join("record.json"))?.discard())
            .map_err(|error| {
                Error::BadInput(format!("cannot write to the folder {}: {error}", folder.display()))
            })
    }

    /// Whether `record` is the file that would be written.
    pub fn would_replace(&self, record: &Path) -> bool {
        let written = self.out.as_ref().and_then(|folder| fs::canonicalize(folder.join("record.json")).ok());
        written.is_some() && written == fs::canonicalize(record).ok()
    }

    /// Prints the page or the record, and writes the folder with any `extra` files by name.
    pub fn emit(
        &self,
        record: &impl Serialize,
        page: &Page,
        verdict: Verdict,
        extra: Vec<(String, String)>,
    ) -> Result<(), Error> {
        self.emit_as(|| page.terminal(), record, page, verdict, extra)
    }

    /// As `emit`, with another text for the terminal.
    pub fn emit_as(
        &self,
        terminal: impl FnOnce() -> String,
        record: &impl Serialize,
        page: &Page,
        verdict: Verdict,
        extra: Vec<(String, String)>,
    ) -> Result<(), Error> {
        // Each copy is attempted, so that a full disk under one does not lose the other.
        let printed = exit::print(&if self.json { json(record) } else { terminal() });
        self.save(record, page, verdict, extra).and(printed)
    }

    /// Writes the folder, if there is one.
    pub fn save(
        &self,
        record: &impl Serialize,
        page: &Page,
        verdict: Verdict,
        extra: Vec<(String, String)>,
    ) -> Result<(), Error> {
        let Some(folder) = &self.out else { return Ok(()) };
        let standard = [
            ("record.json", json(record)),
            ("report.html", page.html(verdict)),
            ("report.md", page.markdown()),
        ];
        for (name, text) in standard.map(|(name, text)| (name.to_string(), text)).into_iter().chain(extra) {
            write_result(&folder.join(name), &text)?;
        }
        Ok(())
    }

    /// Keeps finished jobs under this name in the folder, if there is one.
    pub fn journal(&self, name: &str) -> Result<Option<Journal>, Error> {
        let open = |folder: PathBuf| {
            Journal::open(folder.clone())
                .map_err(|error| Error::Broken(format!("cannot keep jobs in {}: {error}", folder.display())))
        };
        self.out.as_ref().map(|out| open(out.join(name))).transpose()
    }
}

fn json(record: &impl Serialize) -> String {
    serde_json::to_string_pretty(record).expect("records have string keys") + "\n"
}

/// A result that cannot be kept is the tool's failure, not the user's.
pub fn write_result(path: &Path, text: &str) -> Result<(), Error> {
    write_atomically(path, text)
        .map_err(|error| Error::Broken(format!("cannot write {}: {error}", path.display())))
}

pub fn write_atomically(path: &Path, content: &(impl AsRef<[u8]> + ?Sized)) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(content.as_ref())?;
    file.commit()
}
