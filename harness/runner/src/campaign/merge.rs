//! Puts shards together into the record that one run would have given.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use entrospec_core::record::{Record, Unread};
use serde::Deserialize;

use super::shard::{Outcome, SCHEMA, Shard, ShardId, set_words};
use crate::records;

const MOST_NAMED: usize = 10;

/// A shard's file, or those in a folder, each with its name.
pub fn shard_files(path: &Path) -> Result<Vec<(String, Shard)>, String> {
    let mut files: Vec<PathBuf> = vec![path.into()];
    if path.is_dir() {
        let entries = fs::read_dir(path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        files = entries.map_err(|error| format!("{}: {error}", path.display()))?;
        let is_shard = |name: &str| name.starts_with("shard-") && name.ends_with(".json");
        files.retain(|file| file.file_name().is_some_and(|name| is_shard(&name.to_string_lossy())));
        files.sort();
    }
    if files.is_empty() {
        return Err(format!("{}: it holds no finished shard (shard-I-of-N.json)", path.display()));
    }
    let read = |file: PathBuf| {
        let (name, json) = (file.display().to_string(), records::read_json(&file)?);
        if json["schema"] != SCHEMA {
            return Err(format!("{name}: not a shard, which `qualify --shard I/N --out DIR` writes"));
        }
        let shard =
            Shard::deserialize(json).map_err(|error| format!("{name}: {:.200}", error.to_string()))?;
        Ok((name, shard))
    };
    files.into_iter().map(read).collect()
}

/// Refuses shards that are missing, doubled, or not of one campaign on the same captures.
pub fn merge(shards: Vec<(String, Shard)>) -> Result<Record, String> {
    check_whole(&shards)?;
    let plan = shards[0].1.plan.clone();
    // Each capture's outcome in the shard that owns it.
    let mut owned = BTreeMap::new();
    for (name, shard) in &shards {
        let own = shard.captures.iter().filter(|(index, _)| shard.shard.owns(*index));
        owned.extend(own.map(|(index, outcome)| (*index, (name, outcome))));
    }
    for (name, shard) in &shards {
        for (index, outcome) in &shard.captures {
            let Some(((owner, theirs), capture)) = owned.get(index).zip(plan.captures.get(*index)) else {
                return Err(format!("{name} is damaged, or another shard is: capture {index} has no result"));
            };
            if outcome.info() != theirs.info() {
                return Err(format!("{name} and {owner} did not read the same {capture}; run both again"));
            }
        }
    }
    let (mut captures, mut unread) = (Vec::new(), Vec::new());
    for (index, name) in plan.captures.iter().enumerate() {
        match owned.get(&index).map(|&(_, outcome)| outcome.clone()) {
            Some(Outcome::Assessed(assessment)) => captures.push(*assessment),
            Some(Outcome::Unread(error)) => unread.push(Unread { name: name.clone(), error }),
            _ => return Err(format!("no shard holds the result for {name}")),
        }
    }
    let parts = shards.into_iter().flat_map(|(_, shard)| shard.set_parts).collect();
    let words = set_words(captures.iter().map(|assessment| &assessment.capture));
    let set = if unread.is_empty() { plan.set.conclude(words, parts)? } else { None };
    Ok(Record::of_campaign(plan.run, captures, set, unread))
}

fn check_whole(shards: &[(String, Shard)]) -> Result<(), String> {
    let (first_name, first) = shards.first().ok_or("there is no shard")?;
    let mut names = BTreeMap::new();
    for (name, shard) in shards {
        let (ours, theirs) = (&shard.plan, &first.plan);
        let mismatches = [
            ("number of shards", shard.shard.count != first.shard.count),
            ("list of captures", ours.captures != theirs.captures),
            ("flags", ours.run.arguments != theirs.run.arguments),
            ("profile", ours.run.documents != theirs.run.documents),
            ("implementation", ours.run.implementation != theirs.run.implementation),
            ("version of entrospec", ours != theirs),
        ];
        if let Some((what, _)) = mismatches.into_iter().find(|&(_, differs)| differs) {
            return Err(format!("{name} and {first_name} are of different campaigns: not the same {what}"));
        }
        if let Some(other) = names.insert(shard.shard.number, name) {
            return Err(format!("shard {} is given twice: {other} and {name}", shard.shard));
        }
    }
    let count = first.shard.count;
    let missing = (1..=count).filter(|number| !names.contains_key(number));
    let named: Vec<String> =
        missing.take(MOST_NAMED).map(|number| ShardId { number, count }.to_string()).collect();
    match count - names.len() {
        0 => Ok(()),
        1 => Err(format!("shard {} is missing; run it, and merge again", named[0])),
        all => {
            Err(format!("{all} shards are missing, first {}; run them, and merge again", named.join(", ")))
        }
    }
}
