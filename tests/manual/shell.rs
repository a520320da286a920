//! The `entrospec` commands in shell text: finding, parsing and running them.

use std::path::Path;
use std::process::{Command, Output};

use clap::error::ErrorKind;

const SEPARATORS: [&str; 6] = ["|", "||", "&&", "&", ";", ":::"];
const KEYWORDS: [&str; 5] = ["do", "then", "if", "time", "parallel"];

/// Without the breaks after a backslash.
pub fn lines(script: &str) -> Vec<String> {
    script.replace("\\\n", " ").lines().map(|line| line.trim().into()).collect()
}

/// The arguments of each call in a line. A shell variable, or `parallel`'s braces, stand for 1.
pub fn calls(line: &str) -> Vec<Vec<String>> {
    if !line.contains("entrospec") && !line.contains("cargo run") {
        return Vec::new();
    }
    let words = shlex::split(&line.replace("; ", " ; ").replace("{}", "1"))
        .unwrap_or_else(|| panic!("an open quote in: {line}"));
    let call = |command: &[String]| {
        let is_redirection = |word: &&String| word.trim_start_matches(['1', '2']).starts_with(['<', '>']);
        let words = command
            .iter()
            .skip_while(|word| word.contains('=') || KEYWORDS.contains(&word.as_str()))
            .take_while(|word| !is_redirection(word));
        let words: Vec<String> = words.map(|word| without_variables(word)).collect();
        match &words[..] {
            [program, arguments @ ..] if program == "entrospec" => Some(arguments.to_vec()),
            [program, verb, rest @ ..] if program == "cargo" && verb == "run" => {
                rest.iter().position(|word| word == "--").map(|at| rest[at + 1..].to_vec())
            }
            _ => None,
        }
    };
    words.split(|word| SEPARATORS.contains(&word.as_str())).filter_map(call).collect()
}

fn without_variables(word: &str) -> String {
    let is_in_name = |letter: char| letter.is_alphanumeric() || "_{}".contains(letter);
    let parts = word.split('$').enumerate();
    let rests =
        parts.map(|(index, part)| if index == 0 { part } else { part.trim_start_matches(is_in_name) });
    rests.collect::<Vec<_>>().join("1")
}

/// Why the command would refuse these arguments, if it would.
pub fn misuse(arguments: &[String]) -> Option<String> {
    let words = ["entrospec"].into_iter().chain(arguments.iter().map(String::as_str));
    let error = entrospec::command().try_get_matches_from(words).err()?;
    let is_answer = matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion);
    (!is_answer).then(|| format!("`{}`: {}", arguments.join(" "), error.to_string().lines().next().unwrap()))
}

/// Runs a script with the command on its path, and stops at the first failure.
pub fn run(folder: &Path, script: &str) -> Output {
    let own = Path::new(env!("CARGO_BIN_EXE_entrospec")).with_file_name("");
    let inherited = std::env::var_os("PATH").unwrap_or_default();
    let path = std::env::join_paths([own].into_iter().chain(std::env::split_paths(&inherited))).unwrap();
    let mut shell = Command::new("bash");
    shell.args(["-eo", "pipefail", "-c", script]).current_dir(folder).env("PATH", path).output().unwrap()
}

/// What a script that must succeed prints.
#[track_caller]
pub fn printed(folder: &Path, script: &str) -> String {
    let output = run(folder, script);
    assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn calls_are_found_wherever_a_shell_would_find_them() {
    let line =
        "for i in 1 2; do cat x | A=b entrospec qualify - --seed $i 2> log; done && cargo run -- man # no";
    assert_eq!(calls(line), [vec!["qualify", "-", "--seed", "1"], vec!["man"]]);
    assert!(calls("cd entrospec").is_empty());
    assert!(misuse(&calls("entrospec qualify --clam 2")[0]).is_some());
}
