//! `entrospec man`: manual pages, from the same texts as `--help`.

use std::path::{Path, PathBuf};

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use entrospec_report::table::plain;

use crate::exit::{self, Error, Status};
use crate::unpack::save;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  entrospec man entropy non-iid | man -l -
  entrospec man --out ~/.local/share/man/man1")]
pub struct Args {
    /// The command whose page to print, such as `battery rabbit` [default: the main page]
    command: Vec<String>,
    /// Write its page and those of all its subcommands to this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    let mut root = crate::command().disable_help_subcommand(true);
    root.build();
    let command = args.command.iter().try_fold(&root, |parent, name| subcommand(parent, name))?;
    match &args.out {
        Some(folder) => save_all(command, folder)?,
        None => exit::print(&page(command))?,
    }
    Ok(Status::Pass)
}

fn subcommand<'a>(parent: &'a Command, name: &str) -> Result<&'a Command, Error> {
    parent.find_subcommand(name).ok_or_else(|| {
        let names: Vec<&str> = parent.get_subcommands().map(Command::get_name).collect();
        let choice =
            if names.is_empty() { String::new() } else { format!("; choose from {}", names.join(", ")) };
        Error::BadInput(plain(&format!("`{}` has no command `{name}`{choice}", parent.get_name())))
    })
}

fn save_all(command: &Command, folder: &Path) -> Result<(), Error> {
    save(&folder.join(Man::new(command.clone()).get_filename()), page(command).as_bytes())?;
    command.get_subcommands().try_for_each(|inner| save_all(inner, folder))
}

fn page(command: &Command) -> String {
    let mut page = Vec::new();
    Man::new(command.clone().after_help(None::<&str>))
        .source(concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION")))
        .render(&mut page)
        .expect("memory takes any write");
    String::from_utf8_lossy(&page).into_owned() + &notes_and_examples(command).to_roff()
}

/// `Man` would run the examples together as one paragraph.
fn notes_and_examples(command: &Command) -> Roff {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let (before, rest) = text.split_once("Examples:").or(text.split_once("Example:")).unwrap_or((&text, ""));
    let (examples, after) = rest.split_once("\n\n").unwrap_or((rest, ""));
    let (notes, mut roff) = (format!("{} {after}", before.trim()), Roff::new());
    if !notes.trim().is_empty() {
        roff.control("SH", ["NOTES"]).text([roman(notes.trim())]);
    }
    roff.control("SH", ["EXAMPLES"]).control("nf", []);
    for line in examples.trim().lines() {
        roff.text([roman(line.trim())]);
    }
    roff.control("fi", []);
    roff
}
