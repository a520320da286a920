//! Examples in `--help`, completions and manual pages, for every command at any depth.

use std::fs;
use std::path::Path;

use clap::Command;

use crate::pages::assert_none;
use crate::shell::{calls, lines, misuse, printed, run};

/// Each command with the words that lead to it.
fn tree(command: &Command) -> Vec<(Vec<String>, Command)> {
    let below = command.get_subcommands().flat_map(|inner| {
        tree(inner).into_iter().map(|(words, leaf)| ([vec![inner.get_name().into()], words].concat(), leaf))
    });
    [(Vec::new(), command.clone())].into_iter().chain(below).collect()
}

fn examples(command: &Command) -> Vec<Vec<String>> {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples = text.split_once("Example").and_then(|(_, rest)| rest.split_once(':'));
    let paragraph = examples.and_then(|(_, rest)| rest.split("\n\n").next()).unwrap_or_default();
    lines(paragraph).iter().flat_map(|line| calls(line)).collect()
}

#[test]
fn every_command_has_an_example_and_every_example_parses() {
    assert_none(tree(&entrospec::command()).iter().flat_map(|(words, command)| {
        let examples = examples(command);
        let has_own = examples.iter().any(|example| example.starts_with(words));
        let lack = (!has_own).then(|| format!("`{}` has no example of its own", words.join(" ")));
        examples.into_iter().filter_map(|example| misuse(&example)).chain(lack)
    }));
}

#[test]
fn every_command_has_a_manual_page() {
    let folder = tempfile::tempdir().unwrap();
    printed(folder.path(), "entrospec man --out man1");
    let page = |name: &str| fs::read_to_string(folder.path().join(format!("man1/{name}.1"))).unwrap();
    let commands = tree(&entrospec::command());
    assert_eq!(folder.path().join("man1").read_dir().unwrap().count(), commands.len());
    for (words, command) in commands {
        let text = page(&[vec!["entrospec".into()], words.clone()].concat().join("-")).replace("\\-", "-");
        assert!(
            text.split_once(".SH EXAMPLES").unwrap().1.contains(&format!("entrospec {}", words.join(" ")))
        );
        let flags =
            command.get_arguments().filter(|flag| !flag.is_hide_set()).filter_map(clap::Arg::get_long);
        assert_none(flags.filter(|flag| !text.contains(&format!("--{flag}"))).map(String::from));
    }
    assert_eq!(printed(folder.path(), "entrospec man entropy non-iid"), page("entrospec-entropy-non-iid"));
    assert_eq!(run(folder.path(), "entrospec man entropy nothing").status.code(), Some(2));
}

#[test]
fn bash_completes_nested_commands_and_their_flags() {
    let completed = |line: &str| {
        let script = format!(
            r#"source <(entrospec completions bash); set +e
            COMP_WORDS=({line}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _entrospec entrospec "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"; printf %s "${{COMPREPLY[*]}}""#
        );
        printed(Path::new("."), &script)
    };
    assert_eq!(completed("entrospec qual"), "qualify");
    assert_eq!(completed("entrospec entropy non"), "non-iid");
    assert_eq!(completed("entrospec battery sp800-22 --nist"), "--nist-report");
    assert_eq!(completed("entrospec entropy non-iid --format sym"), "symbols");
}

#[test]
fn the_other_shells_get_nested_flags_too() {
    for shell in ["zsh", "fish", "powershell", "elvish"] {
        assert!(printed(Path::new("."), &format!("entrospec completions {shell}")).contains("nist-report"));
    }
}
