//! What the targets share.

use std::io::{self, Read};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once};

use entrospec_core::record::Verdict;
use entrospec_report::page::Page;
use entrospec_runner::spec::{Catalogue, Embedded};

pub mod json;

static INPUT: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Goes on after a panic, and keeps the shortest input for each place that panics under `findings/`. It also sees
/// the panics that the code under test catches.
pub fn surviving(input: &[u8], target: impl FnOnce()) {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| panic::set_hook(Box::new(keep_finding)));
    input.clone_into(&mut INPUT.lock().unwrap());
    let _ = panic::catch_unwind(AssertUnwindSafe(target));
}

fn keep_finding(panic: &panic::PanicHookInfo) {
    let place = panic.location().map(ToString::to_string).unwrap_or_default();
    let name = format!("panic-{}", place.replace(['/', ':'], "-"));
    let (path, input) = (Path::new("findings").join(name), INPUT.lock().unwrap());
    if !path.metadata().is_ok_and(|kept| kept.len() <= input.len() as u64) {
        eprintln!("{panic}");
        std::fs::write(path, &*input).unwrap();
    }
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// With the built-in batteries, which profiles name.
pub fn catalogue() -> Catalogue {
    let battery = |name| {
        let path = format!("spec/batteries/{name}.yaml");
        let bytes: &[u8] = std::fs::read(project(&path)).unwrap().leak();
        (path, bytes)
    };
    let embedded = Embedded::from(["alphabit", "rabbit", "smallcrush"].map(battery));
    Catalogue::new(entrospec_procedures::procedures(), embedded, None)
}

pub fn render(page: &Page, verdict: Verdict) {
    for text in [page.terminal(), page.markdown()] {
        assert!(!text.contains('\x1b'), "an escape sequence gets through");
    }
    assert!(!page.html(verdict).contains("<fuzz"), "markup gets through");
}

/// A pipe that gives a few bytes at a time.
pub struct Trickle(io::Cursor<Vec<u8>>, usize);

impl Trickle {
    pub fn new(bytes: &[u8], step: usize) -> Self {
        Self(io::Cursor::new(bytes.into()), step)
    }
}

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}
