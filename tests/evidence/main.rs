//! What a lab hands in: the diagnosis, campaigns, `verify` and `compare`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::Value;
use tempfile::TempDir;

mod campaigns;
mod compare;
mod diagnosis;
mod verify;

/// Quick, and with every kind of job.
const PROFILE: &str = "sp800-22: {sequence_bits: 20000}\ndiagnosis:\ntestu01:\n  set: [alphabit, own.yaml]\n";
const BATTERY: &str = "name: Own\neach_test_from: previous\ntests:\n\
    - {family: hamming-weight2, params: {N: 1, n: 64000, r: 0, s: 32, L: 64}}\n\
    - {family: hamming-weight2, params: {N: 1, n: 64000, r: 0, s: 16, L: 64}}\n";

struct Lab(TempDir);

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("no record: {}", self.err))
    }

    #[track_caller]
    fn expect(self, status: i32, words: &str) -> Self {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        assert!(
            self.out.contains(words) || self.err.contains(words),
            "no `{words}`: {}{}",
            self.out,
            self.err
        );
        self
    }
}

impl Lab {
    /// With the clean captures `a`, `b` and `c`, and the profile `quick.yaml`.
    fn new() -> Self {
        let lab = Self(TempDir::new().unwrap());
        ["a", "b", "c"].into_iter().zip(1..).for_each(|(name, seed)| lab.write(name, clean(seed, 50_000)));
        lab.write("quick.yaml", PROFILE);
        lab.write("own.yaml", BATTERY);
        lab
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn edit(&self, name: &str, change: impl FnOnce(&mut Value)) {
        let mut json = serde_json::from_str(&self.read(name)).unwrap();
        change(&mut json);
        self.write(name, json.to_string());
    }

    /// Keeps the file's size and time.
    fn flip_a_bit(&self, name: &str) {
        let (mut bytes, time) =
            (fs::read(self.path(name)).unwrap(), fs::metadata(self.path(name)).unwrap().modified());
        *bytes.last_mut().unwrap() ^= 1;
        self.write(name, bytes);
        fs::File::options().write(true).open(self.path(name)).unwrap().set_modified(time.unwrap()).unwrap();
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_entrospec"));
        command.current_dir(self.0.path()).args(line.split(' '));
        command
    }

    fn run(&self, line: &str) -> Ran {
        let output = self.command(line).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }
}

fn generator(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn clean(seed: u64, bytes: usize) -> Vec<u8> {
    let mut data = vec![0; bytes];
    generator(seed).fill_bytes(&mut data);
    data
}
