//! Finds the files that a record names, which may have moved.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use entrospec_core::capture::sha256_of;
use entrospec_core::count::parse_count;
use entrospec_core::record::{Record, Run};

/// The flags that name a file to read. The capture's hash is that of whichever of the first three is given.
pub const FILE_FLAGS: [&str; 5] = ["samples", "histogram", "entropy", "neighbour", "seed-network"];

pub struct Input {
    /// Nothing for a capture, which follows the flags.
    pub flag: Option<&'static str>,
    /// As the record has it.
    pub name: String,
    pub sha256: Option<String>,
    /// With its hash now.
    pub found: Option<(PathBuf, String)>,
}

/// Of as much of a regular file as the run read.
pub fn sha256(path: &Path, run: &Run) -> Option<String> {
    let is_cut = run.argument("samples").or(run.argument("histogram")).is_none();
    let bytes = run.argument("bytes").and_then(|bytes| parse_count(bytes).ok()).filter(|_| is_cut);
    let file = File::open(Some(path).filter(|path| path.is_file())?).ok()?;
    sha256_of(file.take(bytes.unwrap_or(u64::MAX))).ok()
}

/// Looks only among `given` files and folders if there are any; else where the name leads, and in and beside the
/// record's `folder`.
pub fn inputs(record: &Record, folder: &Path, given: &[PathBuf]) -> Vec<Input> {
    let run = &record.run;
    let hash_of_first = record.captures.first().and_then(|first| first.capture.sha256.clone());
    let by_flag = FILE_FLAGS.into_iter().enumerate().filter_map(|(index, flag)| {
        Some((Some(flag), run.argument(flag)?.to_string(), hash_of_first.clone().filter(|_| index < 3)))
    });
    let has_captures = run.command != "audit" && run.argument("source").is_none();
    let captures = record.captures.iter().filter(|_| has_captures).map(|assessment| &assessment.capture);
    let wanted: Vec<_> =
        by_flag.chain(captures.map(|capture| (None, capture.name.clone(), capture.sha256.clone()))).collect();

    let (folders, files): (Vec<&PathBuf>, Vec<&PathBuf>) = given.iter().partition(|path| path.is_dir());
    let hashed =
        |path: PathBuf| sha256(&path, run).and_then(|hash| Some((std::path::absolute(path).ok()?, hash)));
    let files: Vec<(PathBuf, String)> = files.into_iter().cloned().filter_map(hashed).collect();
    let folders: Vec<PathBuf> = match given {
        [] => vec![PathBuf::new(), folder.into(), folder.join("..")],
        _ => folders.into_iter().cloned().collect(),
    };
    let is_alone = wanted.len() == 1;
    let find = |(flag, name, sha256): (_, String, Option<String>)| {
        let (path, file_name) = (Path::new(&name), Path::new(&name).file_name().unwrap_or_default());
        let whole =
            folders.iter().filter(|_| given.is_empty() || path.is_relative()).map(|folder| folder.join(path));
        let mut places: Vec<PathBuf> =
            whole.chain(folders.iter().map(|folder| folder.join(file_name))).collect();
        places.dedup();
        let is_meant = |(path, hash): &&(PathBuf, String)| {
            is_alone || path.file_name() == Some(file_name) || Some(hash) == sha256.as_ref()
        };
        let mut found = None;
        for candidate in files.iter().filter(is_meant).cloned().chain(places.into_iter().filter_map(hashed)) {
            if sha256.as_ref().is_none_or(|recorded| *recorded == candidate.1) {
                found = Some(candidate);
                break;
            }
            found.get_or_insert(candidate);
        }
        Input { flag, name, sha256, found }
    };
    wanted.into_iter().map(find).collect()
}
