//! `gridrun completions`.

use super::failure::{Failure, Status};
use super::output;
use clap_complete::Shell;

pub(super) fn run(shell: Shell, mut definition: clap::Command) -> Result<Status, Failure> {
    // The script goes into memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut definition, "gridrun", &mut script);
    output::print_plain(&String::from_utf8_lossy(&script)).map(|()| Status::Done)
}
