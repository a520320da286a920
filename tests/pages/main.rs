//! What is handed to others, as a user makes it: reports, dashboards, summaries and the ESV export.
#![cfg(unix)]

mod dashboard;
mod esv;
mod evidence;

use std::fs;
use std::path::PathBuf;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;
use tempfile::TempDir;

/// Markup for every output, a line break, an escape sequence and a change of direction.
const HOSTILE: &str = "=1+1 <img src=x>\"'|*b*&amp;\n- \u{1b}[2J\u{202e}";

struct Desk(TempDir);

struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `NAME` in an argument stands for the hostile name.
    fn run(&self, arguments: &str) -> Ran {
        let arguments = arguments.split(' ').map(|argument| argument.replace("NAME", HOSTILE));
        let output = cargo_bin_cmd!().current_dir(&self.0).args(arguments).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code().unwrap(), stdout, stderr }
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest =
            rest.split_once(part).unwrap_or_else(|| panic!("no `{part}` in its place in:\n{text:.6000}")).1;
    }
}
