//! The argument types that several commands share.

use super::Failure;
use super::problem::{self, Named};
use super::ui::{self, pick, say};
use crate::lang::io_cause;
use encoding_rs::Encoding;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

#[derive(clap::Args)]
pub(super) struct ProblemArg {
    #[arg(display_order = 0, value_parser = problem::Parser, help = pick(
        "문제의 이름, 번호, 제목 (예: shark, 16236) 또는 문제 폴더. 목록은 `gridrun list`",
        "A problem's name, number or title, such as shark or 16236, or a problem's folder; see `gridrun list`",
    ))]
    pub problem: Named,
}

#[derive(clap::Args)]
pub(super) struct Threads {
    #[arg(long, value_name = "N", value_parser = whole_number(1, 1024), help = pick(
        "사용할 스레드 수 (기본: 모든 코어, solve는 최대 6개)",
        "Threads to use (default: all cores; solve uses at most 6)",
    ))]
    threads: Option<u64>,
}

impl Threads {
    pub(super) fn count(&self) -> usize {
        self.threads.map_or_else(all_cores, |count| count as usize)
    }
}

#[derive(clap::Args)]
pub(super) struct Explain {
    #[arg(long, value_name = "SECONDS", value_parser = seconds(0.0), help = pick(
        "반례를 줄이고 원인을 찾는 데 쓸 시간 (기본: 30, 0이면 판정만)",
        "Time for shrinking and explaining a failure (default: 30; 0 gives the verdict alone)",
    ))]
    explain: Option<Duration>,
}

impl Explain {
    pub(super) fn time(&self) -> Duration {
        self.explain.unwrap_or(Duration::from_secs(30))
    }
}

pub(super) fn all_cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

pub(super) fn whole_number(least: u64, most: u64) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| {
        text.parse().ok().filter(|number| (least..=most).contains(number)).ok_or_else(|| match most {
            u64::MAX => say!("{least} 이상의 정수를 쓰세요", "give a whole number, {least} or more"),
            _ => say!("{least} 이상 {most} 이하의 정수를 쓰세요", "give a whole number from {least} to {most}"),
        })
    }
}

pub(super) fn seconds(least: f64) -> impl Fn(&str) -> Result<Duration, String> + Clone {
    move |text| {
        let seconds = text.parse().ok().filter(|seconds| (least..=86_400.0).contains(seconds));
        seconds
            .map(Duration::from_secs_f64)
            .ok_or_else(|| say!("{least} 이상 86400 이하의 초를 쓰세요", "give seconds, from {least} to 86400"))
    }
}

pub(super) fn encoding_named(name: &str) -> Result<&'static Encoding, &'static str> {
    crate::paste::encoding_named(name.as_bytes()).ok_or(pick(
        "cp949, utf-8, utf-16le 같은 인코딩 이름을 쓰세요",
        "name an encoding such as cp949, utf-8 or utf-16le",
    ))
}

/// The candidate that is most like `name`, if any is close.
pub(super) fn near_miss<T>(name: &str, candidates: impl Iterator<Item = (String, T)>) -> Option<T> {
    let likeness =
        |known: &str| if name.chars().count() > 1 && known.contains(name) { 0.95 } else { strsim::jaro(name, known) };
    let scored = candidates.map(|(known, value)| (likeness(&known), value));
    scored.filter(|&(score, _)| score > 0.7).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, value)| value)
}

/// The folder of learners' programs, and that of `--problems`. `advice` is for a file in the first one's place.
pub(super) fn check_folders(folder: &Path, advice: &str) -> Result<(), Failure> {
    let name = ui::shown(folder);
    if folder.is_file() {
        return Err(Failure::new(say!("폴더가 아니라 파일입니다: {name}", "{name} is a file, not a folder"), advice));
    }
    if let Err(error) = folder.read_dir() {
        let cause = io_cause(ui::lang(), &error);
        return Err(Failure::new(
            say!("{name} 폴더를 열 수 없습니다 ({cause})", "cannot open the folder {name} ({cause})"),
            pick(
                "경로와 현재 폴더를 확인하세요. GitHub의 저장소는 먼저 clone하세요",
                "check the path and the current folder; clone a repository from GitHub first",
            ),
        ));
    }
    problem::problems_folder().filter(|root| !root.is_dir()).map(ui::shown).map_or(Ok(()), |root| {
        Err(Failure::new(
            say!("문제를 찾을 폴더가 없습니다: {root}", "there is no folder {root} to find problems in"),
            problem::check_problems_folder(),
        ))
    })
}
