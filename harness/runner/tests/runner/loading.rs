use entrospec_runner::spec::{Tier, select};

use super::*;

const GOOD: &str = "- id: first\n  procedure: root\n  params: {of: 4}\n  expect: {root: 2}\n";

#[test]
fn a_wrong_spec_gets_its_file_line_and_cause() {
    // Each is a second case, which starts on line 5.
    let second_cases = [
        "id: b\n  params: {of: [}",
        "id: b\n  procedure: root\n  expects: {root: 2}",
        "id: b\n  procedure: roots",
        "id: b\n  procedure: root\n  params:\n    of: 4\n    pluss: 1",
        "id: b\n  procedure: root\n  params:\n    plus: 1\n    of: 0,5",
        "id: b\n  procedure: root\n  expect: {root: 2}",
        "id: b\n  expect:\n    root: 2\n    root: 3",
        "procedure: root\n  id: first",
        "id: two words",
        "id: b\n  procedure: root\n  params: {of: 4}",
        "id: b\n  procedure: root\n  params: {of: 4}\n  expect: {}",
        "id: b\n  procedure: root\n  params: {of: 4}\n  expect:\n    root: 2\n    inverse: 0.25",
        "id: b\n  procedure: root\n  params: {of: 4}\n  expect: {root: {min: 3, max: 1}}",
        "id: b\n  procedure: root\n  params: {of: 4}\n  expect: {root: {value: 2, abs: -1}}",
        "id: b\n  expect: {root: .nan}",
        "id: b\n  procedure: root\n  params: {of: 4}\n  expect_file: gone.json",
        "id: b\n  procedure: root\n  params: {of: 4}\n  expect: {root: 2}\n  erratum: {printed: {x: 1}, why: A.}",
        "id: b\n  procedure: root\n  params: {of: 4}\n  expect: {root: 2}\n  false_alarm: 1e-3",
        "id: b\n  procedure: root\n  params: {of: 4}\n  expect: {root: 2}\n  rejects:\n    c: {params: {d: 1}}",
        "id: b\n  procedure: ones",
        "id: b\n  procedure: ones\n  input: {file: gone.bin}",
        "id: b\n  procedure: ones\n  input: {inline: 01, fromat: bits}",
        "id: b\n  procedure: ones\n  input: {inline: 012}",
        "id: b\n  procedure: ones\n  input: {inline: 01, source: e}",
        "id: b\n  procedure: ones\n  input: {source: sha256-ctr, lable: a, bytes: 1}",
    ];
    let errors = second_cases.map(|case| load(&format!("{GOOD}- {case}\n")).err().expect(case));
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn a_spec_past_a_limit_is_refused() {
    let doubling = (1..40).map(|level| format!("- &a{level} [*a{0}, *a{0}]\n", level - 1));
    let rows = [
        (format!("- &a0 [x]\n{}", doubling.collect::<String>()), "a.yaml"),
        (format!("- &a {}\n{}", "x".repeat(100_000), "- *a\n".repeat(1000)), "once aliases are expanded"),
        ("&a [*a]".into(), "levels deep"),
        (format!("{}{}", "[".repeat(40), "]".repeat(40)), "levels deep"),
        ("{a: ".repeat(250_000), "levels deep"),
        ("[\"]\", ".repeat(150_000), "levels deep"),
        ("{'}': ".repeat(150_000), "levels deep"),
        ("[ #]\n".repeat(200_000), "levels deep"),
        ("[it's, &a \"\\\"]\", ".repeat(50_000), "levels deep"),
        ("-\0 \0".into(), "UTF-16"),
        ("#".repeat((1 << 20) + 1), "limit of 1 MiB"),
        (String::new(), "a.yaml"),
        ("[]".into(), "no cases"),
    ];
    for (yaml, cause) in rows {
        let error = load(&yaml).err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn brackets_in_prose_and_quotes_are_no_nesting() {
    let case = |id| {
        format!(
            "- {{id: c{id}, about: \"[it's] {{a}}\", procedure: root, params: {{of: 4}}, expect: {{root: 2}}}} # 1)]\n"
        )
    };
    assert_eq!(load(&(0..600).map(case).collect::<String>()).unwrap().len(), 600);
}

#[test]
fn a_count_may_be_written_as_a_power() {
    let ones = "procedure: ones, input: {source: sha256-ctr, bytes: 2^4, samples: 1e2}, expect: {bits: 100}";
    assert_outcome(&result(&format!("{ones}, params: {{needs: 1e2}}")), Outcome::Pass, "");
    assert_outcome(
        &result(&format!("{ones}, params: {{needs: 2^7}}")),
        Outcome::InsufficientData,
        "needs 128",
    );

    let in_profile = |yaml: &str| {
        in_folder(&[("p.yaml", yaml.as_bytes())], |folder| {
            catalogue(None).profile(folder.join("p.yaml").to_str().unwrap())
        })
    };
    let profile =
        in_profile("sp800-22: {sequence_bits: 1e6, block_frequency_bits: 2^10}\nentropy: {blocks: 1e1}")
            .unwrap();
    assert_eq!((profile.sp800_22.unwrap().block_frequency_bits, profile.entropy.unwrap().blocks), (1024, 10));
    let error = in_profile("sp800-22: {sequence_bits: 1e6}\nentropy:\n  blocks: 1.5").unwrap_err();
    assert!(error.starts_with("p.yaml:3: entropy.blocks"), "{error}");
}

#[test]
fn serving_refuses_an_endless_line() {
    let endless = std::io::BufReader::new(std::io::repeat(b' '));
    let error = entrospec_runner::external::serve(&toy("base"), &[], endless, Vec::new()).unwrap_err();
    assert!(error.to_string().contains("64 MiB"), "{error}");
}

#[test]
fn a_spec_loads_as_windows_saves_it() {
    let text = format!("\u{feff}{}", GOOD.replace('\n', "\r\n"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let cases = in_folder(&[("A.YML", bytes)], |folder| catalogue(None).cases(Some(folder))).unwrap();
        assert_eq!(cases[0].id, "first");
    }
}

#[test]
fn shared_fields_are_defaults_and_a_filter_must_match() {
    let yaml = "
section: Square roots
procedure: root
cite: {doc: book}
tier: full
cases:
- {id: r/four, cite: {at: 2.10}, params: {of: 4}, expect: {root: 2}, tier: gate}
- {id: r/nine, params: {of: 9}, expect: {root: 3}}";
    assert_eq!(load(yaml).unwrap()[0].cite, "book, 2.10");
    let count = |filter, tier| select(load(yaml).unwrap(), Some(filter), tier).map(|cases| cases.len());
    assert_eq!(count("square", Tier::Gate), Ok(1));
    assert_eq!(count("r/*", Tier::Full), Ok(2));
    assert_eq!(
        count("r/fourr", Tier::Full).unwrap_err(),
        "no case matches `r/fourr`; the nearest is `r/four`"
    );
    assert!(count("nine", Tier::Gate).unwrap_err().contains("--tier full"));
}

#[test]
fn a_ledger_has_no_holes_and_no_dead_globs() {
    let check = |entries: &[&str]| {
        let head = "doc: d\ntitle: T\nauthors: A\nnumbering: {table: {'2': 2}}\nentries:\n";
        let entries: String =
            entries.iter().map(|entry| format!("- {{at: A, what: W, id: {entry}}}\n")).collect();
        let ledger = [head, &entries].concat();
        in_folder(&[("a.yaml", GOOD.as_bytes()), ("ledger/d.yaml", ledger.as_bytes())], |folder| {
            catalogue(None).ledger(Some(folder), &catalogue(None).cases(Some(folder))?)
        })
    };
    let first = "table-2.1, cases: [fir*]";
    let coverage = &check(&[first, "table-2.2, open: later", "claim-a, no_case: A sketch."]).unwrap()[0];
    assert_eq!(
        (coverage.with_cases, coverage.no_case, &coverage.open[..]),
        (1, 1, &["table-2.2".into()][..])
    );
    let seconds =
        ["claim-a, open: a", first, "table-2.3, open: a", "table-2.2", "table-2.2, cases: [second*]"];
    insta::assert_snapshot!(seconds.map(|second| check(&[first, second]).unwrap_err()).join("\n"));
}
