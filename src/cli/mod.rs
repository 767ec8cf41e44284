//! The command line: one file for each command. Only this layer prints, colours and picks a language.

mod args;
mod check;
mod commands;
mod completions;
mod export;
mod failure;
mod folder;
mod generate;
mod input;
mod judge;
mod list;
mod new;
mod output;
mod problem;
mod progress;
mod replay;
mod running;
mod serve;
mod shell;
mod show;
mod solve;
mod standings;
mod ui;
mod usage;

use crate::exec::supervisor;
use failure::{Failure, Status};
use std::process::ExitCode;

/// Runs the command line.
pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    if arguments.get(1).is_some_and(|word| word == supervisor::ARGUMENT) {
        supervisor::serve();
        return ExitCode::SUCCESS;
    }
    ui::set_up(&arguments);
    problem::set_up(&arguments);
    let status = usage::parse(arguments)
        .and_then(|command| command.map_or(Ok(Status::Done), |command| command.run(usage::definition)));
    ExitCode::from(status.unwrap_or_else(Failure::report) as u8)
}
