//! The pieces that the wording of every finding shares.

use super::report::Counterexample;
use crate::judge::{Trial, Verdict};
use crate::lang::{Lang, clipped, nth, printable, tr};
use crate::problem::significant_lines;

/// An output within a sentence is cut to so many characters.
const BRIEF_CHARS: usize = 40;

/// A finding in words: what was seen, which a table can show alone, and what to do about it.
pub(crate) struct Hint {
    pub(super) fact: String,
    pub(super) advice: Option<String>,
    /// An input of its own, to be drawn after the words.
    pub case: Option<Counterexample>,
}

impl Hint {
    pub(super) fn new(fact: String, advice: String) -> Self {
        Self { fact, advice: Some(advice), case: None }
    }

    pub(super) fn with_case(self, trial: &Trial) -> Self {
        Self { case: Some(trial.into()), ..self }
    }

    pub(crate) fn text(&self) -> String {
        self.advice.as_ref().map_or_else(|| self.fact.clone(), |advice| format!("{} {advice}", self.fact))
    }
}

/// In JSON a hint is one text, with its case on the lines below it.
impl serde::Serialize for Hint {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let case = self.case.iter().map(|case| format!("\n{}", case.input.trim_end()));
        serializer.serialize_str(&[self.text()].into_iter().chain(case).collect::<String>())
    }
}

impl From<String> for Hint {
    fn from(fact: String) -> Self {
        Self { fact, advice: None, case: None }
    }
}

/// A [`Hint`] from the fact in Korean and English, and then the advice in both.
macro_rules! hint {
    ($lang:expr, $ko:literal, $en:literal; $ko_advice:literal, $en_advice:literal $(,)?) => {
        $crate::present::words::Hint::new(
            $crate::lang::tr!($lang, $ko, $en),
            $crate::lang::tr!($lang, $ko_advice, $en_advice),
        )
    };
}
pub(super) use hint;

pub(crate) fn verdict_name(verdict: Verdict, lang: Lang) -> &'static str {
    let korean = match verdict {
        Verdict::Accepted => "맞았습니다",
        Verdict::WrongAnswer => "틀렸습니다",
        Verdict::RuntimeError => "런타임 에러",
        Verdict::TimeLimit => "시간 초과",
        Verdict::MemoryLimit => "메모리 초과",
        Verdict::OutputLimit => "출력 초과",
        Verdict::CompileError => "컴파일 에러",
        Verdict::NotJudged => "채점 불가",
    };
    lang.pick(korean, verdict.id())
}

/// The verdict's name, with its id where that differs.
pub(super) fn verdict_title(verdict: Verdict, lang: Lang) -> String {
    let (name, id) = (verdict_name(verdict, lang), verdict.id());
    if name == id { name.to_owned() } else { format!("{name} ({id})") }
}

/// "25 of 296 passed" would read as a score, but the rest were never run.
pub(super) fn tests_run(passed: usize, planned: usize, has_failed: bool, lang: Lang) -> String {
    let (failed, at) = (passed + 1, nth(passed + 1));
    match planned {
        _ if has_failed => tr!(lang, "테스트 {planned}개 중 {at}에서 실패", "failed test {failed} of {planned}"),
        1 => tr!(lang, "테스트 1개 통과", "passed 1 test"),
        _ => tr!(lang, "테스트 {planned}개 모두 통과", "passed all {planned} tests"),
    }
}

/// An output on one short line, safe to print.
pub(super) fn brief(output: &str) -> String {
    printable(&clipped(&significant_lines(output).join(" "), BRIEF_CHARS))
}

/// How a run failed, in a few words.
pub(super) fn summary(trial: &Trial, lang: Lang) -> String {
    if trial.verdict != Verdict::WrongAnswer {
        return verdict_name(trial.verdict, lang).to_owned();
    }
    let (right, got) = (brief(&trial.expected), brief(&trial.outcome.output));
    tr!(lang, "정답 {right}, 내 출력 `{got}`", "expected {right}, got `{got}`")
}
