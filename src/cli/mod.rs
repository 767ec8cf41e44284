//! The command line: one file for each command. Only this layer prints, colours and picks a language.

mod args;
mod check;
mod completions;
mod export;
mod failure;
mod generate;
mod input;
mod judge;
mod list;
mod output;
mod replay;
mod show;
mod solve;
mod ui;
mod usage;

use crate::judge::supervisor;
use args::Command;
use failure::Failure;
use std::process::ExitCode;

/// How a command that did its job ended.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    /// The file or the program was found wanting.
    Rejected = 1,
    Error = 2,
}

/// Runs the command line.
pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    if arguments.get(1).is_some_and(|word| word == supervisor::ARGUMENT) {
        supervisor::serve();
        return ExitCode::SUCCESS;
    }
    ui::set_up(&arguments);
    let status = usage::parse(arguments).and_then(|command| command.map_or(Ok(Status::Done), run));
    ExitCode::from(status.unwrap_or_else(Failure::report) as u8)
}

fn run(command: Command) -> Result<Status, Failure> {
    match command {
        Command::Solve(options) => solve::run(&options),
        Command::Check(options) => check::run(&options),
        Command::Replay(options) => replay::run(&options),
        Command::Gen(options) => generate::run(&options),
        Command::Judge(options) => judge::run(&options),
        Command::List(options) => list::run(&options),
        Command::Show(options) => show::run(&options),
        Command::Export(options) => export::run(&options),
        Command::Completions(options) => completions::run(&options),
    }
}
