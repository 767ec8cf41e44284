//! The argument that names a problem, and what to say when it names none.

use super::Failure;
use super::args::near_miss;
use super::ui::{pick, say};
use crate::Problem;
use crate::catalog::fold_name;
use crate::lang::{clipped, printable};
use crate::typeset;
use clap::builder::{PossibleValue, TypedValueParser};
use std::ffi::OsStr;
use std::path::Path;

/// The fewest digits of a problem's number. `shark2` and `main1` are slips of another kind.
const NUMBER_DIGITS: usize = 3;

pub(super) fn name_one() -> String {
    say!(
        "shark 같은 문제 이름을 먼저 쓰세요. 목록은 `gridrun list`로 볼 수 있습니다",
        "name a problem first, such as shark; `gridrun list` shows them all"
    )
}

#[derive(Clone)]
pub(super) struct Parser;

impl TypedValueParser for Parser {
    type Value = Problem;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Problem, clap::Error> {
        let find = |name: &str| Problem::find(name).ok_or_else(|| Unknown(name.to_owned()));
        find.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Problem::all().iter().map(|problem| PossibleValue::new(problem.id()))))
    }
}

/// What stood in the problem's place.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct Unknown(String);

impl Unknown {
    pub(super) fn failure(&self) -> Failure {
        let (name, shown) = (self.0.as_str(), clipped(&printable(&self.0), 80));
        let no_name =
            |advice| Failure::new(say!("문제 이름이 아닙니다: {shown}", "`{shown}` is not a problem's name"), advice);
        let folded = fold_name(name);
        let is_number = !folded.is_empty() && folded.chars().all(char::is_numeric);
        let is_path = Path::new(name).extension().is_some() && !name.contains("://") || Path::new(name).exists();
        if folded.is_empty() || is_path && !is_number {
            return no_name(name_one());
        }
        let number = name.split(|c: char| !c.is_numeric()).find(|digits| digits.chars().count() >= NUMBER_DIGITS);
        let bold = |problem: Problem| typeset::paint(typeset::BOLD, problem.id());
        if let Some(id) = number.and_then(Problem::find).map(bold) {
            return no_name(say!("번호만 쓰거나 이 이름을 쓰세요: {id}", "write the number alone, or {id}"));
        }
        // A number that is like a built-in one is another problem, not a slip.
        if !is_number && number.is_none() {
            let names = Problem::all().iter().flat_map(|&problem| problem.names().map(move |name| (name, problem)));
            if let Some(id) = near_miss(&folded, names).map(bold) {
                return no_name(say!("혹시 {id}인가요?", "did you mean {id}?"));
            }
        }
        not_built_in(&shown)
    }
}

fn not_built_in(name: &str) -> Failure {
    let how_to_add = pick(
        "문제를 추가하려면 gridrun의 소스 코드(Rust)를 고쳐야 합니다. 방법은 소스의 docs/adding-a-problem.md에 있습니다",
        "a problem is added in gridrun's Rust source; docs/adding-a-problem.md there says how",
    );
    Failure::new(
        say!("gridrun에 내장되지 않은 문제입니다: {name}", "the problem {name} is not built in"),
        pick("내장된 문제는 `gridrun list`로 볼 수 있습니다", "`gridrun list` shows those that are"),
    )
    .advise(how_to_add.to_owned())
}
