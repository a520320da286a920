//! `entrospec convert`, as users run it.

use std::fs;

use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin_cmd;
use entrospec_core::capture::Format;

use super::{MIB, random};

fn convert(folder: &tempfile::TempDir, arguments: &str) -> Command {
    let mut command = cargo_bin_cmd!("entrospec");
    command.current_dir(folder).arg("convert").args(arguments.split(' '));
    command
}

#[track_caller]
fn fails(command: &mut Command, cause: &str) {
    let output = command.assert().code(2).get_output().clone();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn convert_goes_through_every_form_and_back() {
    let (folder, data) = (tempfile::tempdir().unwrap(), random(200_000));
    for (_, form, _) in Format::ALL {
        convert(&folder, &format!("- --to {form} -o {form}")).write_stdin(data.clone()).assert().success();
        let width = if form == "decimal" { " --bits 8" } else { "" };
        convert(&folder, &format!("{form} --format {form}{width}")).assert().success().stdout(data.clone());
    }
    for (arguments, text) in [
        ("--to hex", "8102f304\n"),
        ("--to decimal --bits 16", "33026\n62212\n"),
        ("--to dieharder", "type: d\ncount: 1\nnumbit: 32\n2164454148\n"),
        ("--to bits --mask 3", "01101100\n"),
        ("--to hex --manipulate flip-m8", "8306fb14\n"),
    ] {
        convert(&folder, &format!("- {arguments}"))
            .write_stdin([0x81, 0x02, 0xf3, 0x04])
            .assert()
            .stdout(text);
    }
}

#[cfg(unix)]
#[test]
fn a_fifo_is_read_and_written_in_place() {
    let (folder, data) = (tempfile::tempdir().unwrap(), random(3 * MIB));
    assert!(std::process::Command::new("mkfifo").arg(folder.path().join("fifo")).status().unwrap().success());
    std::thread::scope(|scope| {
        scope.spawn(|| convert(&folder, "- --to hex -o fifo").write_stdin(data.clone()).assert().success());
        convert(&folder, "fifo").assert().success().stdout(data.clone());
    });
}

#[test]
fn convert_loses_nothing_when_it_fails() {
    let folder = tempfile::tempdir().unwrap();
    let kept = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("nine"), "010000011\n").unwrap();
    fs::write(folder.path().join("old"), "precious").unwrap();
    fails(&mut convert(&folder, "nine -o old"), "--drop-tail");
    fails(&mut convert(&folder, "nine --to bits -o ./nine"), "the capture itself");
    assert_eq!((kept("old"), kept("nine")), ("precious".into(), "010000011\n".into()));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    convert(&folder, "nine -o old --drop-tail").assert().success();
    assert_eq!(kept("old"), "A");
}

#[test]
fn bad_paths_and_flags_are_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("runs")).unwrap();
    fs::write(folder.path().join("blank"), "").unwrap();
    for (arguments, cause) in [
        ("runs", "runs: this is a folder"),
        ("blank", "blank: the capture is empty"),
        ("absent", "absent: "),
        ("--to hex", "name a capture"),
        ("blank --source e", "not both"),
        ("blank --set p=1", "--set is for --source"),
        ("blank --bits 513", "513"),
        ("blank --format base64", "possible values"),
        ("--source e --bytes 8 -o absent/e", "absent/e: "),
    ] {
        fails(&mut convert(&folder, arguments), cause);
    }
}
