//! Where spec files, and the files that they name, are found.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::SpecError;

const MAX_SPEC_BYTES: u64 = 1 << 20;

/// Files compiled into a program, by their paths from the project's root.
pub type Embedded = BTreeMap<String, &'static [u8]>;

#[derive(Clone, Debug)]
pub enum Stored {
    Embedded(&'static [u8]),
    Disk(PathBuf),
}

impl Stored {
    pub fn text(&self, max_bytes: u64) -> Result<String, String> {
        let too_large = || format!("larger than the limit of {} MiB", max_bytes >> 20);
        let bytes: Cow<[u8]> = match self {
            Self::Embedded(bytes) => (*bytes).into(),
            Self::Disk(path) if path.metadata().is_ok_and(|about| about.len() > max_bytes) => {
                return Err(too_large());
            }
            Self::Disk(path) => {
                let mut bytes = Vec::new();
                File::open(path)
                    .and_then(|file| file.take(max_bytes + 1).read_to_end(&mut bytes))
                    .map_err(|error| error.to_string())?;
                bytes.into()
            }
        };
        if bytes.len() as u64 > max_bytes {
            return Err(too_large());
        }
        match encoding_rs::UTF_8.decode(&bytes) {
            (text, _, false) if text.contains('\0') => {
                Err("it holds zero bytes, as UTF-16 without a byte-order mark does; save it as UTF-8".into())
            }
            (text, _, false) => Ok(text.into()),
            _ => Err("not UTF-8 text; save it as UTF-8".into()),
        }
    }
}

pub struct SpecFile {
    /// As messages show it.
    pub name: String,
    /// Its path within its folder, without the extension.
    pub stem: String,
    stored: Stored,
}

impl SpecFile {
    fn new(name: String, relative: &Path, stored: Stored) -> Self {
        Self { name, stem: relative.with_extension("").to_string_lossy().replace('\\', "/"), stored }
    }

    pub fn text(&self) -> Result<String, SpecError> {
        self.stored.text(MAX_SPEC_BYTES).map_err(|cause| SpecError::in_file(&self.name, cause))
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.stored, Stored::Embedded(_))
    }

    /// The subfolder of the spec folder that it lies in, if any.
    pub fn shelf(&self) -> Option<&str> {
        self.stem.split_once('/').map(|(shelf, _)| shelf)
    }

    /// A file that this spec names: beside it, or among the built-in vectors.
    pub fn find(&self, name: &str, embedded: &Embedded) -> Result<Stored, String> {
        let beside = match &self.stored {
            Stored::Disk(path) => Some(path.with_file_name("").join(name)),
            Stored::Embedded(_) => None,
        };
        match (beside, embedded.get(&format!("vectors/{name}"))) {
            (Some(path), _) if path.is_file() => Ok(Stored::Disk(path)),
            (_, Some(bytes)) => Ok(Stored::Embedded(bytes)),
            (Some(path), None) => Err(format!("there is no file {}", path.display())),
            (None, None) => Err(format!("there is no file vectors/{name}")),
        }
    }
}

fn is_yaml(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("yaml") || end.eq_ignore_ascii_case("yml"))
}

pub fn built_in(embedded: &Embedded) -> Vec<SpecFile> {
    let spec = |(name, bytes): (&String, &&'static [u8])| {
        let relative = Path::new(name.strip_prefix("spec/")?);
        is_yaml(relative).then(|| SpecFile::new(name.clone(), relative, Stored::Embedded(bytes)))
    };
    embedded.iter().filter_map(spec).collect()
}

/// One file, or the YAML files under a folder, in the order of their names. Hidden ones are left out.
pub fn on_disk(root: &Path) -> Result<Vec<SpecFile>, SpecError> {
    let visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter().filter_entry(visible) {
        let entry = entry.map_err(|error| {
            let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
            SpecError::in_file(error.path().unwrap_or(root).display(), cause)
        })?;
        let path = entry.path();
        if entry.file_type().is_file() && (entry.depth() == 0 || is_yaml(path)) {
            let relative = path.strip_prefix(root).ok().filter(|_| entry.depth() > 0);
            let relative = relative.unwrap_or(Path::new(entry.file_name()));
            files.push(SpecFile::new(path.display().to_string(), relative, Stored::Disk(path.into())));
        }
    }
    Ok(files)
}
