//! `entrospec unpack`

use std::fs;

use crate::pages::ROOT;
use crate::shell::{printed, run};

#[test]
fn it_writes_the_files_of_the_checkout() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        "entrospec unpack ./spec/ vectors impls --out all
        for part in spec vectors impls/external; do diff -r -x __pycache__ '{ROOT}'/$part all/$part; done
        entrospec unpack --list impls/external/verilog/rct.v"
    );
    assert_eq!(printed(folder.path(), &script), "impls/external/verilog/rct.v\n");
}

#[test]
fn it_keeps_an_edited_file_and_then_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let edited = folder.path().join("spec/profiles/thesis.yaml");
    printed(
        folder.path(),
        "entrospec unpack spec/profiles/thesis.yaml; entrospec unpack spec/profiles/thesis.yaml",
    );
    fs::write(&edited, "mine").unwrap();
    for path in ["spec/profiles", "spec/prof", "../spec"] {
        assert_eq!(run(folder.path(), &format!("entrospec unpack {path}")).status.code(), Some(2));
    }
    assert_eq!(fs::read_to_string(&edited).unwrap(), "mine");
    assert_eq!(edited.with_file_name("").read_dir().unwrap().count(), 1);
}
