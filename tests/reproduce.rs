//! `entrospec reproduce`: every experiment runs, a wrong printed figure shows, and a run goes on where it stopped.

use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use entrospec::{embedded, implementations, sources};
use entrospec_core::count::Count;
use entrospec_core::record::Verdict;
use entrospec_core::record::reproduction::Agreement::{self, *};
use entrospec_core::record::reproduction::{Experiment, Reproduction};
use entrospec_runner::reproduce::{self, Lab};
use entrospec_runner::spec::experiment::{Listing, select};
use serde_json::{Value, json};

fn listings(filter: &str) -> Vec<Listing> {
    select(embedded::catalogue(None).experiments().unwrap(), filter).unwrap()
}

fn ids(filter: &str) -> Vec<String> {
    listings(filter).into_iter().map(|listing| listing.id).collect()
}

fn measure(listings: &[Listing]) -> Vec<Experiment> {
    let lab = Lab {
        catalogue: &embedded::catalogue(None),
        sources: sources::all(),
        implementation: &implementations::fastest(),
        seed: 1,
        journal: None,
        progress: &|| (),
        made: Default::default(),
    };
    let run = |listing: &Listing| {
        reproduce::run(listing, &lab, false).unwrap_or_else(|cause| panic!("{}: {cause}", listing.id))
    };
    listings.iter().map(run).collect()
}

/// With far less data, and of the thesis's 28 data sets only three.
fn shrunk(mut listing: Listing) -> Listing {
    for (name, here, _) in &mut listing.sizes {
        *here = Count(match name.as_str() {
            "bits" => 100_000_000 / if listing.id.ends_with("5.8") { 1 } else { 1000 },
            "bits in a set" => 40_000_000,
            "nibbles tested for IID" => 2000,
            "series" | "repetitions" | "generations" => 3,
            name if name.starts_with("bits") => 1_000_000,
            _ => here.0.min(10_000),
        });
    }
    if listing.columns[0] == "data" {
        listing.rows.retain(|row| ["CSPRNG", "FLIP-M4", "SET-M8"].contains(&row[0].as_str()));
    }
    listing.settings.insert("runs".into(), json!(2));
    listing
}

fn record(arguments: &[&str], out: &Path) -> Reproduction {
    let run = cargo_bin_cmd!().arg("reproduce").args(arguments).arg("--json").arg("--out").arg(out).assert();
    serde_json::from_slice(&run.success().get_output().stdout).unwrap()
}

#[test]
fn every_table_of_the_chapters_is_listed() {
    let all = ids("*");
    let numbered = |prefix: &'static str, last| (1..=last).map(move |number| format!("{prefix}{number}"));
    let tables = [("3.", 2), ("B.", 2), ("5.", 4), ("7.", 12), ("C.", 2), ("D.", 18), ("E.", 2)];
    let tables = tables.into_iter().flat_map(|(chapter, last)| numbered(chapter, last));
    let figures = numbered("5.", 11).chain(numbered("8.", 9).filter(|figure| figure != "8.6"));
    let mut wanted: Vec<String> = tables.map(|table| format!("thesis/table-{table}")).collect();
    wanted.extend(figures.map(|figure| format!("thesis/figure-{figure}")));
    wanted.extend(
        ["quantile/figure-1", "quantile/figure-2", "quantile/figure-6", "bayes/section-6"].map(Into::into),
    );
    assert_eq!(all.len(), wanted.len());
    wanted.retain(|id| !all.contains(id));
    assert_eq!(wanted, [""; 0]);
}

#[test]
fn every_experiment_measures_every_figure_that_it_lists() {
    let experiments = measure(&Vec::from_iter(listings("*").into_iter().map(shrunk)));
    let by_id = |id: &str| experiments.iter().find(|experiment| experiment.id == id).unwrap();
    let agreements =
        |id, row: usize| Vec::from_iter(by_id(id).rows[row].figures.iter().map(|each| each.agreement));
    assert_eq!(agreements("thesis/table-3.1", 1), [TooSmall, TooSmall, TooSmall, TooSmall, TooSmall, Agrees]);
    assert_eq!(agreements("thesis/table-7.3", 1), [TooSmall, TooSmall, Shown, Shown]);
    assert_eq!(agreements("bayes/section-6", 1), [StandIn]);
    let stored = serde_json::to_string(&experiments).unwrap();
    assert!(serde_json::from_str::<Vec<Experiment>>(&stored).unwrap() == experiments);
}

#[test]
fn a_printed_figure_is_held_to_its_digits_and_an_erratum_to_its_correction() {
    let with = |id, change: fn(&mut Listing)| -> Agreement {
        let mut listing = listings(id);
        change(&mut listing[0]);
        measure(&listing)[0].rows[0].figures[0].agreement
    };
    // The normal tail beyond 1 sigma is 0.3173105.
    assert_eq!(with("table-5.1", |_| ()), Agrees);
    assert_eq!(with("table-5.1", |listing| listing.rows[0][1] = "3.2e-1".into()), Agrees);
    assert_eq!(with("table-5.1", |listing| listing.rows[0][1] = "0.318".into()), Differs);
    assert_eq!(with("table-5.1", |listing| listing.rows[0][1] = "0.3170".into()), Differs);
    assert_eq!(with("figure-5.1", |_| ()), Erratum);
    assert_eq!(with("figure-5.1", |listing| listing.notes[0].corrected = Some("20".into())), Differs);
    // The mean of 1,000 series has a standard error of 0.016.
    assert_eq!(with("figure-5.2", |_| ()), Agrees);
    assert_eq!(with("figure-5.2", |listing| listing.rows[0][1] = "0.11".into()), Differs);
}

#[test]
fn a_filter_is_a_name_a_glob_or_a_part() {
    assert_eq!(ids("table-7.1"), ["thesis/table-7.1"]);
    assert_eq!(ids("Table b.2"), ["thesis/table-B.2"]);
    assert_eq!(ids("table-C.*"), ["thesis/table-C.1", "thesis/table-C.2"]);
    assert_eq!(ids("quantile").len(), 3);
    let refused = cargo_bin_cmd!().args(["reproduce", "tabel-3.1"]).assert().code(2);
    assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains("no experiment matches"));
    let listed =
        cargo_bin_cmd!().args(["reproduce", "table-3.1", "--list", "--json", "--tier", "full"]).output();
    let listed: Value = serde_json::from_slice(&listed.unwrap().stdout).unwrap();
    assert_eq!(listed[0]["sizes"][0], json!({"name": "files", "here": 20, "published": 20}));
}

#[test]
fn a_folder_keeps_measurements_for_their_own_seed_alone() {
    let (folder, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let out = folder.path();
    let first = record(&["figure-5.4", "--threads", "1"], out);
    assert_eq!((first.verdict, first.schema.as_str()), (Verdict::Measured, "entrospec-record/1"));
    assert!(record(&["figure-5.4", "--threads", "3"], other.path()) == first);

    let kept = fs::read_dir(out.join("measurements")).unwrap().next().unwrap().unwrap().path();
    let text = fs::read_to_string(&kept).unwrap();
    let (count, written) = (
        || fs::read_dir(out.join("measurements")).unwrap().count(),
        || kept.metadata().unwrap().modified().unwrap(),
    );
    let before = (count(), written());
    assert!(record(&["figure-5.4"], out) == first);
    assert_eq!((count(), written()), before, "nothing was measured again");
    assert!(record(&["figure-5.4", "--seed", "2"], out).experiments != first.experiments);
    assert_eq!(count(), 2 * before.0);
    fs::write(&kept, &text[..text.len() / 2]).unwrap();
    assert!(record(&["figure-5.4"], out) == first);
}

#[test]
fn a_killed_run_leaves_what_it_finished() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_entrospec"));
    let mut child = command
        .args(["reproduce", "table-5.*", "--published", "--out"])
        .arg(folder.path())
        .stderr(std::process::Stdio::null())
        .spawn()
        .unwrap();
    let stored =
        || serde_json::from_slice::<Reproduction>(&fs::read(folder.path().join("record.json")).ok()?).ok();
    // The fourth takes minutes.
    while stored().is_none_or(|record| record.experiments.len() < 3) && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    let record = stored().unwrap();
    assert_eq!((record.verdict, record.experiments.len()), (Verdict::Inconclusive, 3));
    assert_eq!(record.unfinished, ["thesis/table-5.4"]);
}
