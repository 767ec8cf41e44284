//! Help and usage errors in the user's language, which clap alone gives only in English.

use super::Failure;
use super::commands::{Cli, Command};
use super::ui::{self, pick, say};
use super::{output, problem};
use crate::Problem;
use crate::lang::printable;
use crate::typeset;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches};
use std::error::Error;
use std::ffi::OsString;
use std::path::Path;

/// The command to run, or `None` once help or the version is printed.
pub(super) fn parse(mut arguments: Vec<OsString>) -> Result<Option<Command>, Failure> {
    if arguments.get(1).is_some_and(|word| word == "help") {
        arguments.remove(1);
        arguments.push("--help".into());
    }
    join_title(&mut arguments);
    let error = match definition().try_get_matches_from(&arguments).and_then(|matches| Cli::from_arg_matches(&matches))
    {
        Ok(cli) => {
            note_repeats(&arguments);
            return Ok(Some(cli.command));
        }
        Err(error) => error,
    };
    match error.kind() {
        ErrorKind::DisplayVersion => output::print(&error.to_string()).map(|()| None),
        ErrorKind::DisplayHelp => {
            let named = arguments.iter().skip(2).find_map(|word| Problem::find(word.to_str()?));
            let shapes = named.map(super::generate::shape_list).unwrap_or_default();
            let described = definition().mut_subcommand("gen", |command| command.after_help(shapes));
            let help = described.try_get_matches_from(&arguments).err().unwrap_or(error);
            output::print(&help.render().ansi().to_string()).map(|()| None)
        }
        ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            Err(Failure::Error { report: definition().render_help().ansi().to_string(), advice: Vec::new() })
        }
        _ => {
            let command = definition();
            let name =
                arguments.iter().find_map(|word| command.find_subcommand(word)).map(|command| command.get_name());
            Err(translate(&error, &name.map_or("gridrun".to_owned(), |name| format!("gridrun {name}"))))
        }
    }
}

/// A flag that takes one value keeps only its last, which the user should know.
fn note_repeats(arguments: &[OsString]) {
    let words: Vec<_> = arguments.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--").collect();
    if words.iter().filter(|word| word.starts_with('-')).count() < 2 {
        return;
    }
    let root = definition();
    let command = arguments.iter().find_map(|word| root.find_subcommand(word));
    let flags = command.into_iter().chain([&root]).flat_map(clap::Command::get_arguments);
    for flag in flags.filter(|flag| matches!(flag.get_action(), ArgAction::Set)) {
        let Some(long) = flag.get_long().map(|long| format!("--{long}")) else { continue };
        let short = flag.get_short().map(|short| format!("-{short}"));
        let is_given = |word: &str| {
            word.split('=').next() == Some(&long) || short.as_ref().is_some_and(|short| word.starts_with(short))
        };
        if words.iter().filter(|word| is_given(word)).count() > 1 {
            ui::note(&say!(
                "{long} 옵션이 여러 번 있어서 마지막 값만 사용합니다",
                "{long} is given more than once, so only its last value counts"
            ));
        }
    }
}

/// Lets a title of several words go without quotes: `gridrun solve 아기 상어`. A site's name and a number are
/// joined too, so that the error is about the problem.
fn join_title(arguments: &mut Vec<OsString>) {
    let is_word = |word: &OsString| {
        let letters = word.to_str().map(|word| word.trim_end_matches(['!', ',']));
        letters.is_some_and(|letters| !letters.is_empty() && letters.chars().all(char::is_alphanumeric))
    };
    for start in 2..arguments.len().min(8) {
        let words = arguments[start..].iter().take(4).take_while(|word| is_word(word)).count();
        for end in start + 2..=start + words {
            let title = arguments[start..end].join(" ".as_ref());
            if Problem::find(&title.to_string_lossy()).is_some() {
                arguments.splice(start..end, [title]);
                return;
            }
        }
    }
    if let [_, _, site, number, ..] = &arguments[..]
        && is_word(site)
        && Problem::find(&site.to_string_lossy()).is_none()
        && !Path::new(site).is_dir()
        && !Path::new(number).exists()
        && number.to_string_lossy().parse::<u32>().is_ok()
    {
        let name = arguments[2..4].join(" ".as_ref());
        arguments.splice(2..4, [name]);
    }
}

/// Every command, with its help laid out in the user's language.
pub(super) fn definition() -> clap::Command {
    let flag = |name: &'static str, short, action, help| {
        Arg::new(name).short(short).long(name).action(action).display_order(99).help(help)
    };
    let command = Cli::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .arg(flag("help", 'h', ArgAction::Help, pick("도움말을 보여 줍니다", "Print help")).global(true))
        .arg(flag("version", 'V', ArgAction::Version, pick("버전을 보여 줍니다", "Print the version")));
    localize(command).mut_subcommands(localize)
}

fn localize(command: clap::Command) -> clap::Command {
    let heading = |ko, en| typeset::paint(typeset::BOLD.underline(), pick(ko, en));
    let mut template = format!("{{about}}\n\n{} {{usage}}\n\n", heading("사용법:", "Usage:"));
    if command.has_subcommands() {
        template += &format!("{}\n{{subcommands}}\n\n", heading("명령:", "Commands:"));
    }
    if command.get_positionals().next().is_some() {
        template += &format!("{}\n{{positionals}}\n\n", heading("인자:", "Arguments:"));
    }
    template += &format!("{}\n{{options}}{{after-help}}", heading("옵션:", "Options:"));
    command.help_template(template).mut_args(|arg| {
        // clap would list these under English labels, so each help text gives its own.
        let takes_value = arg.get_action().takes_values();
        arg.hide_possible_values(takes_value).hide_default_value(takes_value)
    })
}

fn translate(error: &clap::Error, command: &str) -> Failure {
    if let Some(unknown) = error.source().and_then(|source| source.downcast_ref::<problem::Unknown>()) {
        return unknown.failure();
    }
    let context = |kind| error.get(kind).map(|value| printable(&value.to_string())).filter(|text| !text.is_empty());
    let [arg, value, prior, subcommand] =
        [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::PriorArg, ContextKind::InvalidSubcommand]
            .map(|kind| context(kind).unwrap_or_default());
    let message = match error.kind() {
        ErrorKind::InvalidSubcommand => say!("없는 명령입니다: {subcommand}", "there is no command {subcommand}"),
        ErrorKind::UnknownArgument => say!("알 수 없는 인자입니다: {arg}", "unexpected argument {arg}"),
        ErrorKind::MissingRequiredArgument => say!("필요한 인자가 빠졌습니다: {arg}", "this is missing: {arg}"),
        ErrorKind::ArgumentConflict => say!("함께 쓸 수 없습니다: {arg}, {prior}", "{arg} cannot be used with {prior}"),
        ErrorKind::InvalidUtf8 => say!("인자에 읽을 수 없는 문자가 있습니다", "an argument is not valid text"),
        ErrorKind::InvalidValue if value.is_empty() => say!("{arg}에 값이 빠졌습니다", "{arg} needs a value"),
        _ => say!("{arg}에 쓸 수 없는 값입니다: {value}", "`{value}` is not a valid value for {arg}"),
    };
    let near = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue]
        .into_iter()
        .find_map(|kind| match error.get(kind)? {
            // Clap lists every near command, with the nearest last.
            ContextValue::Strings(names) => names.last().cloned(),
            _ => context(kind),
        });
    let advice = (error.source().map(ToString::to_string))
        .or(near.map(|near| say!("혹시 {near}인가요?", "did you mean {near}?")))
        .or(context(ContextKind::ValidValue)
            .map(|values| say!("이 중에서 고르세요: {values}", "choose one of: {values}")))
        .or_else(|| arg.contains("<PROBLEM>").then(problem::name_one));
    Failure::new(
        message,
        advice.unwrap_or_else(|| say!("사용법은 `{command} --help`로 볼 수 있습니다", "see `{command} --help`")),
    )
}
