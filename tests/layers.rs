//! The crates depend on each other only as docs/architecture.md says.

use std::process::Command;

use serde_json::Value;

/// Each crate, and those that it may use outside its tests. The root package may use all.
const ALLOWED: [(&str, &[&str]); 9] = [
    ("core", &[]),
    ("procedures", &["core"]),
    ("report", &["core"]),
    ("runner", &["core", "procedures"]),
    ("reference", &["core", "procedures"]),
    ("exact", &["core", "procedures"]),
    ("fixed", &["core", "procedures"]),
    ("fast", &["core", "procedures", "exact"]),
    ("cycle", &["core", "procedures", "fixed"]),
];

fn own_name(package: &Value) -> Option<&str> {
    package["name"].as_str()?.strip_prefix("entrospec-")
}

#[test]
fn dependencies_run_one_way() {
    let output = Command::new(env!("CARGO")).args(["metadata", "--no-deps", "--format-version=1"]).output();
    let metadata: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    for package in metadata["packages"].as_array().unwrap() {
        let Some(name) = own_name(package) else { continue };
        let (_, allowed) = ALLOWED.iter().find(|(listed, _)| *listed == name).expect("every crate is listed");
        let dependencies = package["dependencies"].as_array().unwrap();
        for used in dependencies.iter().filter(|used| used["kind"] != "dev").filter_map(own_name) {
            assert!(allowed.contains(&used), "{name} must not depend on {used}");
        }
    }
}
