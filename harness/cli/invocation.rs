//! This run's command line as a record keeps it, and running the program again from such arguments.

use std::ffi::OsString;
use std::process::{Command as Process, Stdio};

use clap::parser::ValueSource;
use clap::{Arg, Command};
use entrospec_core::record::Record;

use crate::exit::{Error, Status};

/// Flags that change no result, or that a record holds in a field of their own.
const UNRECORDED: [&str; 10] =
    ["json", "out", "threads", "memory", "shard", "impl", "nist-report", "save-network", "dot", "bif"];

fn command() -> Command {
    let mut command = crate::command();
    command.build();
    command
}

/// The subcommand, then its flags in one order and spelling, without the captures.
pub fn arguments() -> Vec<String> {
    let root = command();
    let Ok(all) = root.clone().try_get_matches() else { return Vec::new() };
    let (mut command, mut matches, mut arguments) = (&root, &all, Vec::new());
    while let Some((name, inner)) = matches.subcommand() {
        command = command.find_subcommand(name).expect("it was just matched");
        matches = inner;
        arguments.push(name.to_string());
    }
    for argument in command.get_arguments() {
        let id = argument.get_id().as_str();
        if matches.value_source(id) != Some(ValueSource::CommandLine) {
            continue;
        }
        let values = matches.get_raw(id).into_iter().flatten().map(|value| value.to_string_lossy());
        match argument.get_long() {
            Some(flag) if UNRECORDED.contains(&flag) => {}
            Some(flag) if argument.get_action().takes_values() => {
                arguments.extend(values.map(|value| format!("--{flag}={value}")));
            }
            Some(flag) => arguments.push(format!("--{flag}")),
            None if id == "battery" => arguments.extend(values.map(String::from)),
            None => {}
        }
    }
    arguments
}

/// Of a record's arguments, which anyone may have written, the first that is not known to only read and compute.
/// `files` are the flags whose files the caller has checked.
pub fn first_unsafe<'a>(arguments: &'a [String], files: &[&str]) -> Option<&'a str> {
    let root = command();
    let mut command = &root;
    let mut rest = arguments;
    while let Some((inner, after)) =
        rest.split_first().and_then(|(name, after)| Some((command.find_subcommand(name)?, after)))
    {
        (command, rest) = (inner, after);
    }
    let names_a_place = |argument: &Arg| {
        let mut names = argument.get_value_names().into_iter().flatten();
        names.any(|name| ["FILE", "DIR", "PATH", "CMD", "CAPTURE"].iter().any(|place| name.contains(place)))
    };
    let is_safe = |text: &str| match text.strip_prefix("--").and_then(|flag| flag.split('=').next()) {
        Some(flag) => command.get_arguments().any(|argument| {
            argument.get_long() == Some(flag)
                && !UNRECORDED.contains(&flag)
                && (files.contains(&flag) || !names_a_place(argument))
                && argument.get_action().takes_values() == text.contains('=')
        }),
        None => command.get_name() == "custom" && !text.starts_with('-'),
    };
    rest.iter().map(String::as_str).find(|text| !is_safe(text))
}

/// Runs this program, and returns the record that it prints. Its progress and errors go to standard error.
pub fn record_of(
    arguments: Vec<OsString>,
    implementation: &str,
    captures: &[OsString],
) -> Result<Record, Error> {
    let broken = |error: std::io::Error| Error::Broken(format!("cannot run entrospec again: {error}"));
    let output = Process::new(std::env::current_exe().map_err(broken)?)
        .args(arguments)
        .args(["--json".into(), format!("--impl={implementation}")])
        .args([format!("--threads={}", rayon::current_num_threads()), "--".into()])
        .args(captures)
        .stdin(Stdio::inherit())
        .stderr(Stdio::inherit())
        .output()
        .map_err(broken)?;
    serde_json::from_slice(&output.stdout).map_err(|_| match output.status.code() {
        Some(code) if code == Status::BadInput as i32 => {
            Error::BadInput("it gave no record, for that reason".into())
        }
        _ => Error::Broken(format!("it gave no record, and ended with {}", output.status)),
    })
}
