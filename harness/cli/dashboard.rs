//! `entrospec dashboard` and `entrospec summary`

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use entrospec_report::dashboard::{self, Digest, Entry, Shelf};
use entrospec_report::table::plain;
use entrospec_runner::records::{self, AnyRecord, RECORD_FILE};
use walkdir::{DirEntry, WalkDir};

use crate::destination::note;
use crate::exit::{self, Error, Status};
use crate::output::write_atomically;

#[derive(clap::Args)]
#[command(after_help = "Example: entrospec dashboard records/ --out dashboard/\n\n\
    Exit status: 0 whatever the records say, or 3 if one is unreadable.")]
pub struct Args {
    /// A folder of records, at any depth; a date in a record's path, such as 2025-03-01, gives its time
    folder: PathBuf,
    /// Also write report.html and report.md to this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print Markdown
    #[arg(long)]
    markdown: bool,
}

#[derive(clap::Args)]
#[command(after_help = "Example: entrospec summary evidence/ >> \"$GITHUB_STEP_SUMMARY\"\n\n\
    Exit status: 0 whatever the records say, or 3 if one is unreadable.")]
pub struct SummaryArgs {
    /// Record files, or folders that hold them at any depth
    #[arg(value_name = "RECORD|DIR", required = true)]
    paths: Vec<PathBuf>,
}

pub fn run(Args { folder, out, markdown }: Args) -> Result<Status, Error> {
    if !folder.is_dir() {
        return Err(Error::BadInput(format!("{} is not a folder", folder.display())));
    }
    let mut shelf = Shelf::default();
    if gather(&mut shelf, &folder, &folder) == 0 {
        return Err(Error::BadInput(no_records(&folder)));
    }
    let (page, verdict) = dashboard::page(&shelf);
    if let Some(out) = out {
        let cannot = |error| format!("cannot write to the folder {}: {error}", out.display());
        std::fs::create_dir_all(&out).map_err(|error| Error::BadInput(cannot(error)))?;
        for (name, text) in [("report.html", page.html(verdict)), ("report.md", page.markdown())] {
            write_atomically(&out.join(name), &text).map_err(|error| Error::Broken(cannot(error)))?;
        }
    }
    exit::print(&if markdown { page.markdown() } else { page.terminal() })?;
    Ok(status(&shelf))
}

/// A job's summary matters most when a step broke, so a missing record is reported in it.
pub fn summary(SummaryArgs { paths }: SummaryArgs) -> Result<Status, Error> {
    let mut shelf = Shelf::default();
    for path in &paths {
        if gather(&mut shelf, path, Path::new("")) == 0 {
            shelf.unreadable.push(no_records(path));
        }
    }
    shelf.unreadable.iter().for_each(|cause| note(&format!("warning: {}", plain(cause))));
    exit::print(&dashboard::summary(&shelf).markdown())?;
    Ok(status(&shelf))
}

fn status(shelf: &Shelf) -> Status {
    if shelf.unreadable.is_empty() { Status::Pass } else { Status::Inconclusive }
}

fn no_records(path: &Path) -> String {
    format!("{} holds no record with a verdict; a command's --out DIR or --json writes one", path.display())
}

/// Adds what lies at `root`, named without `base`. Returns how many records there were, readable or not.
fn gather(shelf: &mut Shelf, root: &Path, base: &Path) -> usize {
    let count = |shelf: &Shelf| shelf.entries.len() + shelf.unreadable.len();
    let before = count(shelf);
    let is_shown =
        |found: &DirEntry| found.depth() == 0 || !found.file_name().as_encoded_bytes().starts_with(b".");
    for found in WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_shown)
    {
        match found {
            Err(error) => shelf.unreadable.push(error.to_string()),
            Ok(file) if is_candidate(&file) => {
                let name = file.path().strip_prefix(base).unwrap_or(file.path()).display().to_string();
                match read(&file) {
                    Ok(Some((digest, modified))) => {
                        shelf.entries.push(Entry::new(&base.to_string_lossy(), name, modified, digest));
                    }
                    Ok(None) => shelf.passed_over.push(name),
                    Err(cause) => shelf.unreadable.push(cause),
                }
            }
            Ok(_) => {}
        }
    }
    count(shelf) - before
}

fn is_candidate(found: &DirEntry) -> bool {
    let is_json = found.path().extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    !found.file_type().is_dir() && (is_json || found.depth() == 0)
}

/// None for sound JSON that holds no verdict of ours.
fn read(file: &DirEntry) -> Result<Option<(Digest, SystemTime)>, String> {
    let about = |cause: String| format!("{}: {cause}", file.path().display());
    // A pipe that nobody asked for might never end.
    if file.depth() > 0 && !file.file_type().is_file() {
        return Err(about("not a regular file".into()));
    }
    let json = records::read_json(file.path())?;
    let is_ours = json["schema"].as_str().is_some_and(|schema| schema.starts_with("entrospec-"));
    if !is_ours && file.depth() > 0 && file.file_name() != RECORD_FILE {
        return Ok(None);
    }
    let digest = match records::parse(&json).map_err(about)? {
        AnyRecord::Evidence(record) => Some(Digest::of_evidence(&record)),
        AnyRecord::Conformance(record) => Some(Digest::of_conformance(&record)),
        AnyRecord::Bench(record) => Some(Digest::of_bench(&record)),
        AnyRecord::Other(schema) => Digest::of_other(&schema, &json),
    };
    if json["verdict"].is_null() && file.file_name() == RECORD_FILE {
        return Err(about("a damaged record: it has no verdict".into()));
    }
    let modified = file.path().metadata().and_then(|metadata| metadata.modified());
    Ok(digest.zip(Some(modified.map_err(|error| about(error.to_string()))?)))
}
