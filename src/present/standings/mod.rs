//! Members by problems, in each format. One person's standings are a checklist, with a row for each problem.

mod csv;
mod markdown;
mod page;
mod terminal;

use super::words::verdict_name;
use crate::judge::Verdict;
use crate::lang::{Lang, clipped, printable, tr};
use serde::Deserialize;
use serde_json::Value;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Thousands of results are kept, so each text of one has only so many characters.
const KEPT_CHARS: usize = 4000;

/// One program's result: the part of a report's JSON that is shown.
#[derive(Deserialize)]
pub(crate) struct Attempt {
    pub verdict: Verdict,
    program: String,
    counterexample: Option<Case>,
    hints: Vec<String>,
    compiler_message: Option<String>,
    stderr: Option<String>,
    passed: usize,
    runs: usize,
    /// The path within the repository, since pages get shared.
    #[serde(skip)]
    file: String,
    #[serde(skip)]
    gist: Option<String>,
}

#[derive(Deserialize)]
struct Case {
    input: String,
    expected: String,
    got: String,
}

impl Attempt {
    /// `is_by_title` says that no number names its problem.
    pub(crate) fn new(
        report: &Value,
        gist: Option<String>,
        file: String,
        is_by_title: bool,
        lang: Lang,
    ) -> serde_json::Result<Self> {
        let mut attempt = Self { file, gist, ..Self::deserialize(report)? };
        let texts =
            attempt.counterexample.iter_mut().flat_map(|case| [&mut case.input, &mut case.expected, &mut case.got]);
        texts.chain(&mut attempt.hints).for_each(|text| *text = clipped(text, KEPT_CHARS));
        if is_by_title && attempt.passed == 0 && attempt.counterexample.is_some() {
            let caution = tr!(
                lang,
                "제목만 보고 문제를 정했습니다. 제목이 같은 다른 문제라면 파일 이름에 번호를 쓰세요.",
                "Only its title says which problem it solves. If that is another of the same title, put the number in its name."
            );
            attempt.gist =
                Some(attempt.gist.iter().fold(caution.clone(), |caution, gist| format!("{caution} ({gist})")));
            attempt.hints.insert(0, caution);
        }
        Ok(attempt)
    }

    /// The best attempt gives a cell its verdict. One that was not judged may be right.
    fn merit(&self) -> (bool, bool, usize) {
        (self.verdict == Verdict::Accepted, self.verdict == Verdict::NotJudged, self.passed)
    }
}

pub(crate) struct Problem {
    pub id: String,
    pub title: String,
}

impl Problem {
    fn label(&self) -> String {
        printable(&if self.title == self.id { self.id.clone() } else { format!("{} ({})", self.title, self.id) })
    }
}

pub(crate) struct Standings {
    /// The repository's.
    name: String,
    /// By an index that gives their order.
    problems: BTreeMap<usize, Problem>,
    /// Each member's attempts at each problem, the best first.
    members: BTreeMap<String, BTreeMap<usize, Vec<Attempt>>>,
    lang: Lang,
}

struct Row<'a> {
    /// Safe to print.
    member: String,
    solved: usize,
    /// The attempts at each problem.
    cells: Vec<&'a [Attempt]>,
}

impl Standings {
    pub(crate) fn new(
        name: &str,
        members: impl Iterator<Item = String>,
        problems: BTreeMap<usize, Problem>,
        lang: Lang,
    ) -> Self {
        Self {
            name: printable(name),
            problems,
            members: members.map(|member| (member, BTreeMap::new())).collect(),
            lang,
        }
    }

    pub(crate) fn add(&mut self, member: &str, problem: usize, attempt: Attempt) {
        let cell = self.members.entry(member.to_owned()).or_default().entry(problem).or_default();
        cell.insert(cell.partition_point(|other| other.merit() >= attempt.merit()), attempt);
    }

    /// Whoever has solved most comes first.
    fn rows(&self) -> Vec<Row<'_>> {
        let rows = self.members.iter().map(|(member, attempts)| {
            let cells: Vec<&[Attempt]> =
                self.problems.keys().map(|index| attempts.get(index).map_or(&[][..], |cell| cell)).collect();
            let solved = cells.iter().filter(|cell| verdict_of(cell) == Some(Verdict::Accepted)).count();
            Row { member: printable(member), solved, cells }
        });
        let mut rows: Vec<Row> = rows.collect();
        rows.sort_by_key(|row| Reverse(row.solved));
        rows
    }

    fn attempts(&self) -> impl Iterator<Item = (&Problem, &Attempt)> {
        let cells = self.members.values().flatten().filter_map(|(index, cell)| Some((self.problems.get(index)?, cell)));
        cells.flat_map(|(problem, cell)| cell.iter().map(move |attempt| (problem, attempt)))
    }

    fn member_headings(&self) -> [&'static str; 2] {
        [self.lang.pick("멤버", "member"), self.lang.pick("맞은 문제", "solved")]
    }

    /// The verdict's name, or nothing for a missing solution.
    fn name_of(&self, cell: &[Attempt]) -> &'static str {
        verdict_of(cell).map_or("", |verdict| verdict_name(verdict, self.lang))
    }

    fn summary(&self) -> String {
        let (rows, lang, problems) = (self.rows(), self.lang, self.problems.len());
        let count = |verdict| self.attempts().filter(|(_, attempt)| attempt.verdict == verdict).count();
        let (all, accepted, unjudged) = (self.attempts().count(), count(Verdict::Accepted), count(Verdict::NotJudged));
        let mut text = match &rows[..] {
            [Row { solved, .. }] => {
                tr!(lang, "{problems}문제 중 {solved}문제를 풀었습니다. ", "{solved} of {problems} problems solved. ")
            }
            _ => String::new(),
        };
        text += &tr!(lang, "프로그램 {all}개 중 {accepted}개가 맞았습니다.", "Programs accepted: {accepted} of {all}.");
        if unjudged > 0 {
            text += &tr!(lang, " {unjudged}개는 채점하지 못했습니다.", " Not judged: {unjudged}.");
        }
        text
    }
}

fn verdict_of(cell: &[Attempt]) -> Option<Verdict> {
    cell.first().map(|best| best.verdict)
}
