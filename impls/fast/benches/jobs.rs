//! The main jobs through the library, on bits that are in memory: no process, reader or report.

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use entrospec_core::bits::BitString;
use entrospec_core::capture::Capture;
use entrospec_core::source::SourceSpec;
use entrospec_procedures::sp800_90b::{Samples, iid, non_iid};
use entrospec_procedures::{sp800_22, testu01, wide};

const PERIOD_BYTES: usize = 1009;

/// As in docs/performance.md.
fn kinds_of_data(bytes: usize) -> [(&'static str, BitString); 4] {
    let mut source = SourceSpec::sha256_ctr("1", 4 * bytes as u64).open(8).unwrap();
    let random = source.read_symbols(4 * bytes).unwrap();
    let kinds = [
        ("clean", random[..bytes].to_vec()),
        ("constant", vec![0; bytes]),
        ("periodic", random[..PERIOD_BYTES].iter().copied().cycle().take(bytes).collect()),
        ("biased", random.as_chunks().0.iter().map(|[a, b, c, d]| a | b | c | d).collect()),
    ];
    kinds.map(|(kind, bytes)| (kind, BitString::from_bytes(&bytes)))
}

fn time<T>(criterion: &mut Criterion, name: &str, usual_bits: usize, job: impl Fn(&BitString) -> T) {
    let mut group = criterion.benchmark_group(format!("jobs/{name}"));
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for len in [usual_bits / 10, usual_bits, 10 * usual_bits] {
        group.throughput(Throughput::Bytes(len as u64 / 8));
        for (kind, bits) in kinds_of_data(len / 8) {
            group.bench_function(BenchmarkId::new(kind, len), |bencher| bencher.iter(|| job(&bits)));
        }
    }
}

fn jobs(criterion: &mut Criterion) {
    let fast = entrospec_fast::implementation();
    let capture = |bits: &BitString| Capture::from_bits("bench", bits, 8);
    let sp800_22 = sp800_22::Battery::new(sp800_22::Params::default());
    time(criterion, "sp800-22", 10_000_000, |bits| {
        sp800_22.run(&mut capture(bits), &fast, &mut |_| ()).unwrap()
    });
    for text in [
        include_str!("../../../spec/batteries/rabbit.yaml"),
        include_str!("../../../spec/batteries/alphabit.yaml"),
    ] {
        let battery: testu01::Battery = serde_yaml::from_str(text).unwrap();
        let run = testu01::Run::new(&battery, &fast);
        time(criterion, &battery.name, 10_000_000, |bits| {
            run.on_capture(&mut capture(bits), &|_| ()).unwrap()
        });
    }
    let samples = |bits: &BitString| Samples::from_bits(bits, 4).unwrap();
    let (estimators, tests) = (non_iid::Estimators::of(&fast).unwrap(), iid::Tests::of(&fast).unwrap());
    time(criterion, "non-iid", 400_000, |bits| {
        estimators.assess(&samples(bits), non_iid::Options::default())
    });
    time(criterion, "iid", 400_000, |bits| tests.assess(&samples(bits), &iid::Options::seeded(1)).unwrap());
    time(criterion, "wide", 480_000, |bits| wide::section(bits, 32, None, 1, &fast).unwrap());
}

criterion_group!(benches, jobs);
criterion_main!(benches);
