//! `entrospec unpack`: the files that a user of the installed command would otherwise need a checkout for.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use entrospec_core::words::counted;
use entrospec_report::table::plain;

use crate::destination::note;
use crate::embedded;
use crate::exit::{self, Error, Status};

#[derive(clap::Args)]
#[command(after_help = "A file that is there already and differs is never replaced.

Examples:
  entrospec unpack --list
  entrospec unpack impls/external/verilog
  entrospec unpack spec/profiles/full-entropy.yaml --out mine")]
pub struct Args {
    /// Files or folders under spec, vectors or impls/external
    #[arg(value_name = "PATH", required_unless_present = "list")]
    paths: Vec<PathBuf>,
    /// Print the files' paths, and write nothing
    #[arg(long, conflicts_with = "out")]
    list: bool,
    /// The folder under which they get the same paths
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let mut files = embedded::files();
    files.append(&mut embedded::adapters());
    let is_under =
        |name: &str, path: &Path| Path::new(name).starts_with(path.strip_prefix(".").unwrap_or(path));
    if let Some(path) = args.paths.iter().find(|path| !files.keys().any(|name| is_under(name, path))) {
        let cause = format!("no built-in file or folder is named {}; --list shows them", path.display());
        return Err(Error::BadInput(plain(&cause)));
    }
    files.retain(|name, _| args.paths.is_empty() || args.paths.iter().any(|path| is_under(name, path)));
    if args.list {
        return exit::print(&String::from_iter(files.keys().map(|name| format!("{name}\n"))))
            .map(|()| Status::Pass);
    }
    let (present, absent): (Vec<_>, Vec<_>) =
        (files.iter().map(|(name, &bytes)| (args.out.join(name), bytes)))
            .partition(|(path, _)| path.symlink_metadata().is_ok());
    if let Some((path, _)) = present.iter().find(|(path, bytes)| !holds(path, bytes)) {
        let cause =
            format!("{} is there already and differs; move it, or give another --out", path.display());
        return Err(Error::BadInput(plain(&cause)));
    }
    absent.iter().try_for_each(|(path, bytes)| save(path, bytes))?;
    note(&format!("wrote {}; {} there already", counted(absent.len() as u64, "file"), present.len()));
    Ok(Status::Pass)
}

/// The length comes first, so that a device or a huge file is not read.
fn holds(path: &Path, bytes: &[u8]) -> bool {
    path.metadata().is_ok_and(|about| about.len() == bytes.len() as u64)
        && fs::read(path).is_ok_and(|stored| stored == bytes)
}

/// Makes the file's folder too.
pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || {
        path.parent().map(fs::create_dir_all).transpose()?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(|error| Error::BadInput(plain(&format!("cannot write {}: {error}", path.display()))))
}
