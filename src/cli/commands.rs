//! The list of commands, and the flags that all of them take.

use super::args::encoding_named;
use super::failure::{Failure, Status};
use super::ui::pick;
use super::{check, export, generate, judge, list, new, replay, serve, show, solve, standings};
use clap_complete::Shell;
use encoding_rs::Encoding;

#[derive(clap::Parser)]
#[command(name = "gridrun", bin_name = "gridrun", version, args_override_self = true, about = pick(
    "코딩 테스트의 격자 문제를 풀고, 과정을 보여 주고, 내 프로그램을 채점합니다",
    "Solve grid problems of coding tests, replay the answer, and judge your own program",
))]
pub(super) struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[arg(long, global = true, display_order = 90, value_name = "ko|en", value_parser = ["ko", "en"], ignore_case = true, help = pick(
        "메시지 언어 (기본: GRIDRUN_LANG, 없으면 시스템 언어)",
        "Language of messages (default: GRIDRUN_LANG, else the system's)",
    ))]
    lang: Option<String>,
    #[arg(long, global = true, display_order = 91, value_name = "WHEN", value_parser = ["auto", "always", "never"], help = pick(
        "색상 출력: auto, always, never (NO_COLOR 환경 변수도 지원)",
        "Use colour: auto, always or never (NO_COLOR is honoured too)",
    ))]
    color: Option<String>,
    #[arg(long, global = true, display_order = 92, value_name = "NAME", value_parser = encoding_named, help = pick(
        "UTF-8이 아니고 BOM도 없는 파일의 인코딩 (예: cp949)",
        "The encoding of files that are not UTF-8 and have no byte-order mark, such as cp949",
    ))]
    encoding: Option<&'static Encoding>,
    #[arg(long, global = true, display_order = 89, value_name = "DIR", help = pick(
        "문제 폴더를 이름으로 찾을 폴더 (기본: GRIDRUN_PROBLEMS). 그 안의 코드를 실행합니다",
        "Where to look for a problem's folder by its name (default: GRIDRUN_PROBLEMS). Its code is run",
    ))]
    problems: Option<std::path::PathBuf>,
}

#[derive(clap::Subcommand)]
pub(super) enum Command {
    #[command(about = pick("브라우저에서 문제를 읽고, 제출하고, 반례를 봅니다", "Practise in the browser: read, submit, and see where it fails"))]
    Serve(serve::Options),
    #[command(about = pick("입력의 정답을 출력합니다", "Print the right answer to an input"))]
    Solve(solve::Options),
    #[command(about = pick("입력이 대회의 제한과 형식을 지키는지 검사합니다", "Check an input against the contest's limits and format"))]
    Check(check::Options),
    #[command(about = pick("정답이 나오는 과정을 그림으로 보여 줍니다", "Show step by step why the answer is what it is"))]
    Replay(replay::Options),
    #[command(about = pick("내 프로그램을 채점하고, 틀리면 반례와 이유를 알려 줍니다", "Judge your program, and show where and why it fails"))]
    Judge(judge::Options),
    #[command(about = pick("스터디 저장소의 풀이를 모두 채점해서 멤버별 현황표를 만듭니다", "Judge a study group's repository, and show who has solved what"))]
    Standings(standings::Options),
    #[command(about = pick("채점에 쓰는 생성기로 입력을 만듭니다", "Make an input with the judge's generators"))]
    Gen(generate::Options),
    #[command(about = pick("문제 목록을 보여 줍니다", "List the problems"))]
    List(list::Options),
    #[command(about = pick("문제, 해설, 모범 답안을 보여 줍니다", "Show a problem's statement, editorial or model program"))]
    Show(show::Options),
    #[command(about = pick("다른 채점 도구에서 쓰도록 문제를 내보냅니다", "Export a problem for another judge"))]
    Export(export::Options),
    #[command(about = pick("고쳐서 내 문제로 만들 예시 문제 폴더를 만듭니다", "Write an example problem, to edit into your own"))]
    New(new::Options),
    #[command(about = pick("셸 자동 완성 스크립트를 출력합니다", "Print a completion script for a shell"))]
    Completions {
        #[arg(ignore_case = true, help = pick("bash, zsh, fish, powershell, elvish 중 하나", "bash, zsh, fish, powershell or elvish"))]
        shell: Shell,
    },
}

impl Command {
    /// `definition` is the whole command line, which a completion script describes.
    pub(super) fn run(self, definition: fn() -> clap::Command) -> Result<Status, Failure> {
        match self {
            Self::Serve(options) => serve::run(&options),
            Self::Solve(options) => solve::run(&options),
            Self::Check(options) => check::run(&options),
            Self::Replay(options) => replay::run(&options),
            Self::Gen(options) => generate::run(&options),
            Self::Judge(options) => judge::run(&options),
            Self::Standings(options) => standings::run(&options),
            Self::List(options) => list::run(&options),
            Self::Show(options) => show::run(&options),
            Self::Export(options) => export::run(&options),
            Self::New(options) => new::run(&options),
            Self::Completions { shell } => super::completions::run(shell, definition()),
        }
    }
}
