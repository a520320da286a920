//! `entrospec completions`

use clap_complete::Shell;

use crate::exit::{self, Error, Status};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  entrospec completions bash > ~/.local/share/bash-completion/completions/entrospec
  entrospec completions zsh > ~/.zfunc/_entrospec
  entrospec completions fish > ~/.config/fish/completions/entrospec.fish")]
pub struct Args {
    /// The shell that will load the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args) -> Result<Status, Error> {
    // The generator panics when a write fails, as to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::command(), env!("CARGO_PKG_NAME"), &mut script);
    exit::print(&String::from_utf8_lossy(&script)).map(|()| Status::Pass)
}
