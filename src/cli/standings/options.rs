//! The options of `gridrun standings`.

use crate::cli::args::seconds;
use crate::cli::output::Overwrite;
use crate::cli::running::Running;
use crate::cli::ui::pick;
use crate::repository::{Exclusion, Whose};
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Table,
    Markdown,
    Csv,
}

#[derive(clap::Args)]
#[command(after_help = pick(
    "채점기는 샌드박스가 아닙니다. 멤버들의 코드를 내 권한으로 실행하므로 믿을 수 있는 저장소만 채점하세요.",
    "The judge is not a sandbox: it runs the members' code with your rights. Judge only a repository that you trust.",
))]
pub(in crate::cli) struct Options {
    #[arg(help = pick("풀이가 들어 있는 저장소 폴더 (현재 폴더는 .)", "The repository's folder (. for the current one)"))]
    pub(super) folder: PathBuf,
    #[arg(long, value_name = "WHO", value_parser = whose, help = pick(
        "멤버를 정하는 방법: 몇 번째 폴더인지(기본: 1, 한 사람의 저장소로 보이면 none), last(파일이 든 폴더), author(git 작성자), none(한 사람)",
        "Whose a file is: a folder's level (default: 1, or none if it looks like one person's), last (the file's folder), author (from git) or none (one person)",
    ))]
    pub(super) member: Option<Whose>,
    #[arg(long, value_parser = format, conflicts_with = "json", help = pick(
        "표의 형식: table(기본), markdown, csv",
        "The table's format: table (default), markdown or csv",
    ))]
    pub(super) format: Option<Format>,
    #[arg(long, help = pick("프로그램마다 JSON 한 줄로 출력합니다", "Print one line of JSON for each program"))]
    pub(super) json: bool,
    #[arg(short, long, value_name = "FILE", conflicts_with = "dry_run", help = pick(
        "표를 .md나 .csv 파일로도 저장합니다",
        "Also write the table to a .md or .csv file",
    ))]
    pub(super) output: Option<PathBuf>,
    #[arg(long, value_name = "OUT.html", conflicts_with = "dry_run", help = pick(
        "칸을 누르면 반례가 나오는 페이지를 저장합니다",
        "Write a page in which each failure opens to its counterexample",
    ))]
    pub(super) report: Option<PathBuf>,
    #[arg(long, conflicts_with = "dry_run", help = pick(
        "그 페이지를 브라우저로 엽니다 (--report가 없으면 임시 파일)",
        "Open that page in the browser (from a temporary file without --report)",
    ))]
    pub(super) open: bool,
    #[arg(long, help = pick(
        "아무것도 실행하지 않고, 파일마다 찾은 문제와 멤버만 보여 줍니다",
        "Run nothing, and only show each file's problem and member",
    ))]
    pub(super) dry_run: bool,
    #[arg(long, value_name = "GLOB", value_parser = exclusion, help = pick(
        ".gitignore처럼 쓴 패턴에 맞는 파일과 폴더를 뺍니다 (여러 번 쓸 수 있습니다)",
        "Leave out what matches this pattern, written as in .gitignore (may be repeated)",
    ))]
    pub(super) exclude: Vec<Exclusion>,
    #[arg(long, help = pick("건너뛴 파일을 이유와 함께 모두 보여 줍니다", "List every file that was skipped, with the reason"))]
    pub(super) list_skipped: bool,
    #[arg(long, help = pick("저장된 결과를 쓰지 않고 모두 다시 채점합니다", "Judge everything again, whatever the cache holds"))]
    pub(super) rejudge: bool,
    #[arg(long, value_name = "SECONDS", value_parser = seconds(0.0), default_value = "5", help = pick(
        "틀린 프로그램마다 반례를 줄이고 원인을 찾는 데 쓸 시간 (기본: 5, 0이면 판정만)",
        "Time for shrinking and explaining each failure (default: 5; 0 gives the verdicts alone)",
    ))]
    pub(super) explain: Duration,
    #[command(flatten)]
    pub(super) running: Running,
    #[command(flatten)]
    pub(super) overwrite: Overwrite,
}

fn format(name: &str) -> Result<Format, &'static str> {
    match &*name.to_lowercase() {
        "table" => Ok(Format::Table),
        "markdown" | "md" => Ok(Format::Markdown),
        "csv" => Ok(Format::Csv),
        _ => Err(pick(
            "table, markdown, csv 중에서 고르세요. JSON은 --json, HTML은 --report를 쓰세요",
            "choose table, markdown or csv; for JSON use --json, and for HTML --report",
        )),
    }
}

fn whose(text: &str) -> Result<Whose, &'static str> {
    match (&*text.to_lowercase(), text.parse()) {
        ("last", _) => Ok(Whose::Last),
        ("author" | "git", _) => Ok(Whose::Author),
        ("none", _) => Ok(Whose::Owner),
        (_, Ok(level @ 1..)) => Ok(Whose::Level(level)),
        _ => Err(pick(
            "2처럼 몇 번째 폴더인지 쓰거나 last, author, none 중에서 고르세요",
            "give a folder's level, such as 2, or last, author or none",
        )),
    }
}

fn exclusion(pattern: &str) -> Result<Exclusion, &'static str> {
    Exclusion::new(pattern).ok_or(pick(
        "old, \"*.cpp\", \"kim/week1\" 같은 패턴을 쓰세요",
        "give a pattern such as old, \"*.cpp\" or \"kim/week1\"",
    ))
}
