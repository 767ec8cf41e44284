//! `gridrun completions`.

use super::ui::{self, pick};
use super::{Failure, Status, usage};
use clap_complete::Shell;

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(ignore_case = true, help = pick(
        "bash, zsh, fish, powershell, elvish 중 하나",
        "bash, zsh, fish, powershell or elvish",
    ))]
    shell: Shell,
}

pub(super) fn run(options: &Options) -> Result<Status, Failure> {
    // Into memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(options.shell, &mut usage::definition(), "gridrun", &mut script);
    ui::print_plain(&String::from_utf8_lossy(&script)).map(|()| Status::Done)
}
