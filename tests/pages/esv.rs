use std::fs;

use serde_json::json;
use sha2::{Digest, Sha256};

use crate::{Desk, assert_in_order};

const ESV: &str = "esv raw --restart restart --bits 1 --description ring --physical yes --additional-sources no --itar no --out out";
const COMPONENT: &str = "--n-in 1024 --n-out 256 --nw 256";

/// Packed bits: more raw ones than are needed, and exactly the matrix.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.run("generate sha256-ctr --bytes 126000 --seed 1 -o raw");
    desk.run("generate sha256-ctr --bytes 125000 --seed 2 -o restart");
    desk
}

#[test]
fn the_export_holds_the_first_million_samples_and_goes_with_a_failure() {
    let desk = desk();
    desk.run("generate sha256-ctr --bytes 125000 --seed 3 -o conditioned");
    let ran = desk.run(&format!(
        "{ESV} --claim 0.5 --conditioner LFSR --conditioned conditioned {COMPONENT} --h-in 100"
    ));
    assert_eq!(ran.status, 0, "{}{}", ran.stdout, ran.stderr);
    let files = [("raw", "raw-noise"), ("restart", "restart-test"), ("conditioned", "conditioned")];
    let [raw, restart, conditioned] = files.map(|(input, output)| {
        let bytes = fs::read(desk.path(input)).unwrap();
        let bits: Vec<u8> = (0..1_000_000).map(|index| bytes[index / 8] >> (7 - index % 8) & 1).collect();
        assert!(fs::read(desk.path(&format!("out/{output}-bits.bin"))).unwrap() == bits, "{input}");
        hex::encode(Sha256::digest(bits))
    });
    // With 100 bits in and 256 out, the formula of section 3.1.5.1.2 loses about 2^-156.
    let component = json!({
        "sequencePosition": 1, "vetted": false, "bijectiveClaim": false, "description": "LFSR", "minNin": 1024,
        "minHin": 100, "nw": 256, "nOut": 256, "hOut": 100.0, "conditionedBitsSHA256": conditioned,
    });
    let source = json!({
        "primaryNoiseSource": "ring", "iidClaim": false, "bitsPerSample": 1, "alphabetSize": 2, "hminEstimate": 0.5,
        "physical": true, "itar": false, "numberOfRestarts": 1000, "samplesPerRestart": 1000,
        "additionalNoiseSources": false, "numberOfOEs": 1, "rawNoiseSHA256": raw, "restartBitsSHA256": restart,
        "conditioningComponent": [component],
    });
    assert_eq!(desk.json("out/registration.json"), json!([{"esvVersion": "1.0"}, source]));

    // A min-entropy of 0.47 passes the restart tests for a claim of 0.5, but does not reach it.
    desk.run("generate biased --set p=0.72 --bytes 125000 -o restart");
    let ran = desk.run(&format!("{ESV} --claim 0.45 --format packed"));
    assert_in_order(&ran.stdout, &["below the claim", "Nothing was exported.", "\nFAIL."]);
    let record = desk.json("out/record.json");
    assert_eq!(record["captures"][1]["sections"][0]["results"]["restart"]["validation_passed"], true);
    assert_eq!((ran.status, desk.path("out").read_dir().unwrap().count()), (1, 3));
}

#[test]
fn a_claim_above_the_raw_samples_is_not_exported() {
    let desk = desk();
    desk.run("generate biased --set p=0.8 --bytes 125000 -o raw");
    let ran = desk.run(&format!("{ESV} --claim 0.5 --format packed"));
    assert!(ran.status == 1 && !desk.path("out/registration.json").exists(), "{}", ran.stdout);
}

#[test]
fn what_cannot_be_submitted_is_refused_with_its_cause() {
    let desk = desk();
    desk.write("short", &fs::read(desk.path("raw")).unwrap()[..124_999]);
    desk.write("out/raw-noise-bits.bin", fs::read(desk.path("raw")).unwrap());
    desk.write("copy", &fs::read(desk.path("raw")).unwrap()[..125_000]);
    let vetted = format!("--bits 1 --validation-number A1 {COMPONENT} --conditioner");
    for (from, to, cause) in [
        ("esv raw", "esv short", "999,992 samples of 1 bit"),
        ("--restart restart", "--restart short", "1,000 from each of 1,000 restarts"),
        ("--restart restart", "--restart raw", "--restart-samples"),
        ("--restart restart", "--restart copy", "hold the same samples"),
        ("esv raw", "esv out/raw-noise-bits.bin", "would replace"),
        ("--bits 1", "--seed 1", "give --bits or --mask"),
        ("--bits 1", "--bits 9", "at most 8 bits"),
        ("--bits 1", "--bits 1 --manipulate flip-m4", "cannot be used with"),
        ("--bits 1", "--bits 1 --conditioned raw", "--conditioner"),
        ("--bits 1", &format!("{vetted} SHA-256 --h-in 512"), "SHA2-256"),
        ("--bits 1", &format!("{vetted} SHA2-256 --h-in 513"), "512 whole bits"),
        ("--claim 0.5", "--claim 1.5", "at most 1"),
        ("--physical yes ", "", "--physical"),
        ("ring", &"x".repeat(65), "this has 65"),
    ] {
        let ran = desk.run(&format!("{ESV} --claim 0.5").replace(from, to));
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{to}: {}", ran.stderr);
        assert!(!desk.path("out/registration.json").exists());
    }
}
