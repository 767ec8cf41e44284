//! The options for how a program is built and run, which `judge` and `standings` share.

use super::args::{Threads, seconds, whole_number};
use super::ui::pick;
use crate::toolchain::BuildOptions;
use std::time::Duration;

#[derive(clap::Args)]
pub(super) struct Running {
    #[arg(long, value_name = "SECONDS", value_parser = seconds(0.001), help = pick(
        "실행 한 번의 CPU 시간 제한 (기본: 문제의 제한에 언어별 추가 시간)",
        "CPU time for one run (default: the problem's, with the language's allowance)",
    ))]
    pub(super) time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = whole_number(4, 1 << 20), help = pick(
        "메모리 제한 (기본: 문제의 제한에 언어별 추가 메모리)",
        "Memory for one run (default: the problem's, with the language's allowance)",
    ))]
    pub(super) memory_limit: Option<u64>,
    #[command(flatten)]
    pub(super) threads: Threads,
    #[arg(long, help = pick("Python 파일을 PyPy로 실행합니다", "Run Python files with PyPy"))]
    pub(super) pypy: bool,
    #[arg(long, help = pick(
        "채점 사이트처럼 테스트마다 새 프로세스로 실행합니다 (Java와 Python은 느려집니다)",
        "Start a new process for every run, as a contest site does (slower for Java and Python)",
    ))]
    pub(super) cold: bool,
    #[arg(from_global)]
    pub(super) encoding: Option<&'static encoding_rs::Encoding>,
}

impl Running {
    pub(super) fn build(&self) -> BuildOptions {
        let Self { pypy, encoding, time_limit, memory_limit, cold, .. } = *self;
        BuildOptions { pypy, encoding, time_limit, memory_mb: memory_limit, warm: !cold, ..BuildOptions::default() }
    }
}
