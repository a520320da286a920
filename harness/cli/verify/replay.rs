//! Runs a record's command again, on the files as they were found.

use std::ffi::OsString;
use std::fs;
use std::path::{Component, Path, PathBuf};

use entrospec_core::record::Record;
use serde_json::Value;

use super::locate::{FILE_FLAGS, Input};
use crate::audit::is_outside_library;
use crate::invocation;

const COMMANDS: [&str; 4] = ["qualify", "battery", "entropy", "audit"];

/// Whether the record judges some input, and so has a verdict that follows from its sections.
pub fn is_of_input(record: &Record) -> bool {
    let command = record.run.command.split(' ').next().unwrap_or_default();
    !record.captures.is_empty() && (COMMANDS.contains(&command) || command == "monitor")
}

/// Why the record cannot be made again, if so. A command that it names is never run.
pub fn obstacle(record: &Record, inputs: &[Input]) -> Option<String> {
    let run = &record.run;
    let flags = [&FILE_FLAGS[..], &["profile"]].concat();
    Some(match run.arguments.first() {
        None => "the record does not hold its flags".into(),
        Some(command) if !COMMANDS.contains(&command.as_str()) => format!("`{command}` is never run again"),
        _ if run.argument("exec").is_some() || run.argument("library").is_some_and(is_outside_library) => {
            "the noise came from another program, and was not kept".into()
        }
        _ if run.argument("source").is_some() && !run.is_on_seeded_source() => {
            "its source cannot be replayed".into()
        }
        _ if inputs.iter().any(|input| input.flag.is_none() && input.sha256.is_none()) => {
            "its input was no single file, or was not read to its end".into()
        }
        _ => {
            format!("`{}` is not known to be safe to run", invocation::first_unsafe(&run.arguments, &flags)?)
        }
    })
}

/// The new record, with every path as the stored one has it.
pub fn recompute(stored: &Record, inputs: &[Input], implementation: &str) -> Result<Value, String> {
    let scratch = tempfile::tempdir().map_err(|error| error.to_string())?;
    let mut renamed = restore_documents(stored, scratch.path()).map_err(|error| error.to_string())?;
    let own_document = renamed.first().cloned();
    let found = |input: &Input| input.found.as_ref().map(|(path, _)| path.clone()).unwrap_or_default();
    let argument = |text: &String| -> OsString {
        let (flag, value) = text.split_once('=').filter(|_| text.starts_with("--")).unwrap_or(("", text));
        let input = inputs.iter().find(|input| input.flag.is_some() && input.flag == flag.strip_prefix("--"));
        let document =
            own_document.iter().find(|(_, name)| name == value && ["", "--profile"].contains(&flag));
        match input.map(found).or(document.map(|(path, _)| path.clone())) {
            Some(path) if flag.is_empty() => path.into(),
            Some(path) => OsString::from_iter([format!("{flag}=").into(), OsString::from(path)]),
            None => text.into(),
        }
    };
    let arguments = stored.run.arguments.iter().map(argument).collect();
    let mut captures: Vec<OsString> =
        inputs.iter().filter(|input| input.flag.is_none()).map(|input| found(input).into()).collect();
    // A capture that was not read still had its share of the false-alarm rate.
    captures.extend(stored.unread.iter().map(|_| scratch.path().join("not read then").into()));
    let mut record =
        invocation::record_of(arguments, implementation, &captures).map_err(|error| error.to_string())?;

    // Two names may lead to one file, so the captures take theirs by place.
    for (ours, theirs) in record.captures.iter_mut().zip(&stored.captures) {
        if captures.iter().any(|path| *path.to_string_lossy() == ours.capture.name) {
            ours.capture.name.clone_from(&theirs.capture.name);
        }
    }
    let record = Record::of_campaign(record.run, record.captures, record.set, stored.unread.clone());
    renamed.extend(
        inputs.iter().filter(|input| input.flag.is_some()).map(|input| (found(input), input.name.clone())),
    );
    renamed.sort_by_key(|(path, _)| std::cmp::Reverse(path.as_os_str().len()));
    let mut json = serde_json::to_value(record).expect("records have string keys");
    rename(&mut json, &renamed);
    if stored.run.argument("samples").or(stored.run.argument("histogram")) == Some("-") {
        json["captures"][0]["name"] = "standard input".into();
    }
    Ok(json)
}

/// Writes the user's own profile and batteries from the record. Returns the paths that stand for their names.
fn restore_documents(record: &Record, folder: &Path) -> std::io::Result<Vec<(PathBuf, String)>> {
    let Some((first, batteries)) = record.run.documents.split_first().filter(|(first, _)| !first.built_in)
    else {
        return Ok(Vec::new());
    };
    let beside = folder.join("profile");
    let (mut text, mut renamed) =
        (first.text.clone(), vec![(beside.join(".recorded.yaml"), first.name.clone())]);
    let mut files = Vec::new();
    for (number, battery) in batteries.iter().enumerate() {
        if Path::new(&battery.name)
            .components()
            .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        {
            files.push((beside.join(&battery.name), &battery.text));
        } else if !renamed[1..].iter().any(|(_, name)| *name == battery.name) {
            // Nothing is written outside the folder, so the profile is pointed at the copy.
            let path = folder.join(format!("battery-{number}.yaml"));
            text = text.replace(&battery.name, &path.to_string_lossy());
            renamed.push((path.clone(), battery.name.clone()));
            files.push((path, &battery.text));
        }
    }
    for (path, text) in files.into_iter().chain([(renamed[0].0.clone(), &text)]) {
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)?;
    }
    Ok(renamed)
}

fn rename(json: &mut Value, renamed: &[(PathBuf, String)]) {
    match json {
        Value::String(text) => {
            renamed.iter().for_each(|(path, name)| *text = text.replace(&*path.to_string_lossy(), name));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| rename(item, renamed)),
        Value::Object(fields) => fields.values_mut().for_each(|field| rename(field, renamed)),
        _ => {}
    }
}
