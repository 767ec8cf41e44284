//! The argument types that several commands share.

use super::problem::{self, Named};
use super::ui::{pick, say};
use encoding_rs::Encoding;
use std::num::NonZeroUsize;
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
        "사용할 스레드 수 (기본: 모든 코어)",
        "Threads to use (default: all cores)",
    ))]
    threads: Option<u64>,
}

impl Threads {
    pub(super) fn count(&self) -> usize {
        self.threads.map_or_else(all_cores, |count| count as usize)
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
