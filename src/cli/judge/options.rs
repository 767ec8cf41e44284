//! The options of `gridrun judge`.

use crate::cli::args::{Explain, ProblemArg, seconds};
use crate::cli::output::Overwrite;
use crate::cli::running::Running;
use crate::cli::ui::pick;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
#[command(after_help = pick(
    "채점기는 샌드박스가 아닙니다. 내 프로그램과 문제 폴더의 프로그램을 내 권한으로 실행하므로 믿을 수 있는 코드만 채점하세요.",
    "The judge is not a sandbox: it runs the program, and those of a problem's folder, with your rights. Judge only code that you trust.",
))]
pub(in crate::cli) struct Options {
    #[command(flatten)]
    pub(super) of: ProblemArg,
    #[arg(display_order = 1, value_name = "SOURCE", required_unless_present = "cmd", help = pick(
        "소스 파일(Python, C, C++, Java, JavaScript, Rust)이나 폴더",
        "Source files (Python, C, C++, Java, JavaScript, Rust) or folders",
    ))]
    pub(super) sources: Vec<PathBuf>,
    #[arg(long, value_name = "COMMAND", conflicts_with = "sources", value_parser = command_line, help = pick(
        "소스 대신 이 명령을 실행합니다 (여러 번 쓸 수 있습니다)",
        "Run this command instead of a source (may be repeated)",
    ))]
    pub(super) cmd: Vec<String>,
    #[arg(long, help = pick("프로그램마다 JSON 한 줄로 출력합니다", "Print one line of JSON for each program"))]
    pub(super) json: bool,
    #[arg(long, value_name = "FILE_OR_FOLDER", help = pick(
        "내장 케이스 대신 이 파일이나 폴더의 모든 입력으로 채점합니다 (여러 번 쓸 수 있습니다)",
        "Judge on every input in this file or folder instead of the suite (may be repeated)",
    ))]
    pub(super) input: Vec<PathBuf>,
    #[arg(long, help = pick("--input의 입력에 이어 내장 케이스로도 채점합니다", "Run the suite too, after the inputs of --input"))]
    pub(super) suite: bool,
    #[arg(long, value_name = "CASE", help = pick(
        "한 줄로 쓴 이 입력을 먼저 시도한 뒤 나머지를 채점합니다 (여러 번 쓸 수 있습니다)",
        "Try this input, written on one line, before all others (may be repeated)",
    ))]
    pub(super) first: Vec<String>,
    #[arg(long, conflicts_with_all = ["cmd", "report", "open"], help = pick(
        "파일을 저장할 때마다 다시 채점합니다 (Ctrl-C로 끝냅니다)",
        "Judge again on each save, until Ctrl-C",
    ))]
    pub(super) watch: bool,
    #[command(flatten)]
    pub(super) explain: Explain,
    #[arg(long, help = pick(
        "고치는 방법을 찾았으면 줄 번호와 함께 고친 줄도 보여 줍니다",
        "If a small fix is found, show the change and not only its line",
    ))]
    pub(super) show_fix: bool,
    #[arg(long, value_name = "OUT.html", help = pick(
        "내 코드와 배열을 올바른 실행과 나란히 보여 주는 페이지를 저장합니다",
        "Write a page with your code and its arrays beside the right run",
    ))]
    pub(super) report: Option<PathBuf>,
    #[arg(long, help = pick(
        "그 페이지를 브라우저로 엽니다 (--report가 없으면 임시 파일)",
        "Open that page in the browser (from a temporary file without --report)",
    ))]
    pub(super) open: bool,
    #[arg(long, value_name = "SECONDS", value_parser = seconds(0.0), help = pick(
        "모두 맞으면 이 시간 동안 새 케이스로 계속합니다",
        "If all pass, go on with fresh cases for this long",
    ))]
    pub(super) search: Option<Duration>,
    #[arg(long, value_name = "DIR", help = pick(
        "반례와 정답을 .in, .out 파일로 저장합니다",
        "Keep the failing input and the right answer as .in and .out",
    ))]
    pub(super) save: Option<PathBuf>,
    #[command(flatten)]
    pub(super) running: Running,
    #[command(flatten)]
    pub(super) overwrite: Overwrite,
}

fn command_line(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() {
        Err(pick("실행할 명령을 쓰세요", "give the command to run"))
    } else {
        Ok(text.to_owned())
    }
}
