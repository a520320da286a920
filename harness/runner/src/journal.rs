//! The results of finished jobs, a file each, so that the same command resumes.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use atomic_write_file::AtomicWriteFile;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

pub struct Journal {
    folder: PathBuf,
    /// Of the running program, so that no other build's result is taken for its own.
    program_sha256: String,
}

/// `of` holds all that a result depends on.
pub(crate) fn key(of: &impl Serialize) -> String {
    hex::encode(Sha256::digest(serde_json::to_vec(of).expect("records have string keys")))
}

impl Journal {
    pub fn open(folder: PathBuf) -> io::Result<Self> {
        fs::create_dir_all(&folder)?;
        let program_sha256 = hex::encode(Sha256::digest(fs::read(std::env::current_exe()?)?));
        Ok(Self { folder, program_sha256 })
    }

    fn path(&self, key: &str) -> PathBuf {
        self.folder.join(format!("{key:.32}.jsonl"))
    }

    fn seal(&self, key: &str, result: &str) -> String {
        self::key(&(&self.program_sha256, key, result))
    }

    /// A file that is damaged, edited or another build's counts as none.
    pub(crate) fn get<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        let text = fs::read_to_string(self.path(key)).ok()?;
        let (seal, result) = text.split_once('\n')?;
        (seal.trim_matches('"') == self.seal(key, result)).then(|| serde_json::from_str(result).ok())?
    }

    /// Two lines of JSON: the seal, and the result.
    pub(crate) fn put(&self, key: &str, result: &impl Serialize) -> Result<(), String> {
        let result = serde_json::to_string(result).expect("records have string keys") + "\n";
        let (path, text) = (self.path(key), format!("\"{}\"\n{result}", self.seal(key, &result)));
        let write = || {
            let mut file = AtomicWriteFile::open(&path)?;
            file.write_all(text.as_bytes())?;
            file.commit()
        };
        write().map_err(|error| {
            format!(
                "cannot write {}: {error}. Finished jobs are kept, and the same command resumes",
                path.display()
            )
        })
    }
}
