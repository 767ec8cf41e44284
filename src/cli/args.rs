//! The argument types that several commands share.

use super::ui::{pick, say};
use crate::Problem;
use crate::catalog::fold_name;
use crate::typeset;
use clap::builder::{PossibleValue, TypedValueParser};
use encoding_rs::Encoding;
use std::ffi::OsStr;
use std::num::NonZeroUsize;

#[derive(clap::Args)]
pub(super) struct ProblemArg {
    #[arg(display_order = 0, value_parser = ProblemParser, help = say!("{ids} (번호나 제목도 됩니다)", "{ids} (or its number or title)", ids = problem_ids()))]
    pub problem: Problem,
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

pub(super) fn encoding_named(name: &str) -> Result<&'static Encoding, &'static str> {
    crate::paste::encoding_named(name.as_bytes()).ok_or(pick(
        "cp949, utf-8, utf-16le 같은 인코딩 이름을 쓰세요",
        "name an encoding such as cp949, utf-8 or utf-16le",
    ))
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
