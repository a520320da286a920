//! `entrospec::gate`. The example and the doc-tests show its passes and failures.

use std::io::{self, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use entrospec::gate::rand_core::{Rng, SeedableRng};
use entrospec::gate::{self, Format, Mechanism, Record, Verdict};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::shell::printed;

fn generator() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(1)
}

fn sound(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    generator().fill_bytes(&mut bytes);
    bytes
}

fn panic_of(check: impl FnOnce()) -> String {
    *catch_unwind(AssertUnwindSafe(check)).unwrap_err().downcast().unwrap()
}

#[test]
fn a_stream_gets_the_findings_and_the_files_of_the_command() {
    let (folder, bytes) = (tempfile::tempdir().unwrap(), sound(20_000));
    std::fs::write(folder.path().join("a.bin"), &bytes).unwrap();
    let script = "entrospec qualify a.bin --format packed --bits 4 --claim 3 --seed 7 --json || true";
    let command: Record = serde_json::from_str(&printed(folder.path(), script)).unwrap();
    let outcome = gate::bytes(&bytes).name("a.bin").bits(4).claim(3.0).seed(7).run().unwrap();
    assert!(outcome.record().captures == command.captures);
    outcome.write(folder.path().join("out")).unwrap();
    let stored: Record = serde_json::from_str(&printed(folder.path(), "cat out/record.json")).unwrap();
    assert!(&stored == outcome.record());
}

#[test]
fn a_sampler_gets_the_findings_of_the_command() {
    let folder = tempfile::tempdir().unwrap();
    let script = "
        entrospec noise discrete-laplace --scale 4 --count 2e4 --source sha256-ctr > noise
        awk '{print $1 + 5}' noise > first; awk '{print $1 + 7}' noise > second
        entrospec audit --samples first --neighbour second --mechanism discrete-laplace --scale 4 \
            --answer 5 --sensitivity 2 --epsilon 0.6 --delta 1e-9 --json";
    let command: Record = serde_json::from_str(&printed(folder.path(), script)).unwrap();
    let noise = printed(folder.path(), "cat noise noise");
    let mut noise = noise.lines().map(|line| line.parse::<f64>().unwrap());
    let check = gate::sampler(Mechanism::DiscreteLaplace, 4.0, |_, answer| answer + noise.next().unwrap());
    let outcome =
        check.answer(5.0).sensitivity(2.0).epsilon(0.6).delta(1e-9).draws(20_000).sweep(&[]).run().unwrap();
    assert!(outcome.record().captures[0].sections == command.captures[0].sections);
}

#[test]
fn every_way_in_reads_the_same_bytes() {
    const LENGTH: u64 = 70_001;
    let (bytes, mut borrowed, mut filler) = (sound(80_000), generator(), generator());
    let not_send = Rc::new(());
    let fill = move |buffer: &mut [u8]| {
        let _held = &not_send;
        filler.fill_bytes(buffer);
    };
    let checks = [gate::bytes(&bytes), gate::reader(&bytes[..]), gate::rng(&mut borrowed), gate::fill(fill)];
    let read =
        checks.map(|check| check.name("").bytes(LENGTH).run().unwrap().record().captures[0].capture.clone());
    assert_eq!(read[0].bits, 8 * LENGTH);
    assert!(read[0].sha256.is_some() && read.iter().all(|info| *info == read[0]));
}

#[test]
fn only_a_pass_passes_and_the_panic_says_why() {
    let stuck_bit: Vec<u8> = sound(20_000).iter().map(|byte| byte | 1).collect();
    let outcome = gate::bytes(&stuck_bit).false_alarm_rate(1e-6).run().unwrap();
    assert_eq!((outcome.verdict(), outcome.record().false_alarm_rate), (Verdict::Fail, Some(1e-6)));
    let message = panic_of(|| outcome.assert_pass());
    assert!(
        message.contains("FAIL") && outcome.record().reasons.iter().all(|reason| message.contains(reason))
    );

    let short = sound(10_000);
    assert!(panic_of(|| gate::bytes(&short).assert_pass()).contains("INCONCLUSIVE"));
    assert!(
        panic_of(|| gate::bytes(&short).profile("noise-source").assert_pass())
            .contains("nothing was claimed")
    );
    assert!(panic_of(|| gate::bytes(&[]).assert_pass()).contains("empty"));
}

struct Unplugged;

impl Read for Unplugged {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::new(io::ErrorKind::BrokenPipe, "unplugged"))
    }
}

#[test]
fn a_broken_stream_or_a_bad_setting_is_an_error_and_no_verdict() {
    let bytes = sound(5000);
    let check = || gate::rng(generator());
    let refusals = [
        (gate::reader(bytes.chain(Unplugged)), "unplugged"),
        (gate::reader(Unplugged), "unplugged"),
        (check().bits(0), "1 to 512 bits"),
        (check().format(Format::Symbols).bits(4), "4 bits"),
        (check().claim(f64::NAN), "above 0"),
        (check().false_alarm_rate(0.5), "to 0.1"),
        (check().profile("nothing"), "full-entropy"),
    ];
    for (check, cause) in refusals {
        let error = check.run().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let sampler = |output: f64| gate::sampler(Mechanism::Laplace, 1.0, move |_, _| output);
    assert!(sampler(f64::NAN).run().unwrap_err().to_string().contains("NaN"));
    assert!(sampler(0.0).epsilon(f64::INFINITY).run().is_err());
    assert_eq!(panic_of(|| gate::fill(|buffer| panic!("{}", buffer[0])).assert_pass()), "0");
}
