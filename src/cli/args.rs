//! The commands, and the argument types that several of them share.

use super::ui::{pick, say};
use super::{check, completions, export, generate, judge, list, replay, show, solve};
use crate::Problem;
use crate::catalog::fold_name;
use crate::typeset;
use clap::builder::{PossibleValue, TypedValueParser};
use std::ffi::OsStr;
use std::num::NonZeroUsize;
use std::path::PathBuf;

#[derive(clap::Parser)]
#[command(name = "gridrun", bin_name = "gridrun", version, args_override_self = true, about = pick(
    "격자 탐색 연습 문제를 풀고, 과정을 보여 주고, 내 프로그램을 채점합니다",
    "Solve grid-search practice problems, replay the answer, and judge your own program",
))]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[arg(long, global = true, display_order = 90, value_name = "ko|en", value_parser = ["ko", "en"], ignore_case = true, help = pick(
        "메시지의 언어 (기본: GRIDRUN_LANG, 없으면 시스템 언어)",
        "Language of messages (default: GRIDRUN_LANG, else the system's)",
    ))]
    lang: Option<String>,
    #[arg(long, global = true, display_order = 91, value_name = "WHEN", value_parser = ["auto", "always", "never"], help = pick(
        "색 사용: auto, always, never (NO_COLOR도 따릅니다)",
        "Use colour: auto, always or never (NO_COLOR is honoured too)",
    ))]
    color: Option<String>,
}

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(super) enum Command {
    #[command(about = pick("입력의 정답을 출력합니다", "Print the right answer to an input"))]
    Solve(solve::Options),
    #[command(about = pick("입력이 대회의 제한과 형식을 지키는지 검사합니다", "Check an input against the contest's limits and format"))]
    Check(check::Options),
    #[command(about = pick("정답이 나오는 과정을 그림으로 보여 줍니다", "Show step by step why the answer is what it is"))]
    Replay(replay::Options),
    #[command(about = pick("내 프로그램을 채점하고, 틀리면 반례와 이유를 알려 줍니다", "Judge your program, and show where and why it fails"))]
    Judge(judge::Options),
    #[command(about = pick("채점에 쓰는 생성기로 입력을 만듭니다", "Make an input with the judge's generators"))]
    Gen(generate::Options),
    #[command(about = pick("문제 목록을 보여 줍니다", "List the problems"))]
    List(list::Options),
    #[command(about = pick("문제, 해설, 모범 답안을 보여 줍니다", "Show a problem's statement, editorial or model program"))]
    Show(show::Options),
    #[command(about = pick("다른 채점 도구에서 쓰도록 문제를 내보냅니다", "Export a problem for another judge"))]
    Export(export::Options),
    #[command(about = pick("셸 자동 완성 스크립트를 출력합니다", "Print a completion script for a shell"))]
    Completions(completions::Options),
}

#[derive(clap::Args)]
pub(super) struct ProblemArg {
    #[arg(display_order = 0, value_parser = ProblemParser, help = say!("{ids} (번호나 제목도 됩니다)", "{ids} (or its number or title)", ids = problem_ids()))]
    pub problem: Problem,
}

#[derive(clap::Args)]
pub(super) struct InputArgs {
    #[command(flatten)]
    pub of: ProblemArg,
    #[arg(display_order = 1, help = pick(
        "입력 파일. 없거나 -이면 표준 입력(붙여 넣기)",
        "The input; without it, or with -, standard input (paste it)",
    ))]
    pub file: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(super) struct Threads {
    #[arg(long, value_name = "N", value_parser = whole_number(1, 1024), help = pick(
        "동시에 쓸 스레드 수 (기본: 모든 코어)",
        "Threads to use (default: all cores)",
    ))]
    threads: Option<u64>,
}

impl Threads {
    pub(super) fn count(&self) -> usize {
        self.threads
            .map_or_else(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get), |count| count as usize)
    }
}

pub(super) fn whole_number(least: u64, most: u64) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| {
        text.parse().ok().filter(|number| (least..=most).contains(number)).ok_or_else(|| match most {
            u64::MAX => say!("{least} 이상의 정수를 쓰세요", "give a whole number, {least} or more"),
            _ => say!("{least} 이상 {most} 이하의 정수를 쓰세요", "give a whole number from {least} to {most}"),
        })
    }
}

pub(super) fn problem_ids() -> String {
    Problem::all().iter().map(|problem| problem.id()).collect::<Vec<_>>().join(", ")
}

/// The candidate that is most like `name`, if any is close.
pub(super) fn near_miss<T>(name: &str, candidates: impl Iterator<Item = (String, T)>) -> Option<T> {
    let likeness =
        |known: &str| if name.chars().count() > 1 && known.contains(name) { 0.95 } else { strsim::jaro(name, known) };
    let scored = candidates.map(|(known, value)| (likeness(&known), value));
    scored.filter(|&(score, _)| score > 0.7).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, value)| value)
}

#[derive(Clone)]
struct ProblemParser;

impl TypedValueParser for ProblemParser {
    type Value = Problem;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Problem, clap::Error> {
        let find = |name: &str| {
            Problem::find(name).ok_or_else(|| {
                let names = Problem::all().iter().flat_map(|&problem| problem.names().map(move |name| (name, problem)));
                match near_miss(&fold_name(name), names).map(|problem| typeset::paint(typeset::BOLD, problem.id())) {
                    Some(id) => say!("혹시 {id}인가요?", "did you mean {id}?"),
                    None => say!("문제 이름을 먼저 쓰세요: {ids}", "name a problem first: {ids}", ids = problem_ids()),
                }
            })
        };
        find.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Problem::all().iter().map(|problem| PossibleValue::new(problem.id()))))
    }
}
