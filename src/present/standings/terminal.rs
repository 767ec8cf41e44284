//! Standings as text for a terminal.

use super::{Attempt, Row, Standings, verdict_of};
use crate::judge::Verdict;
use crate::lang::printable;
use crate::present::words::verdict_name;
use crate::typeset::{self, ACCENT, BAD, BOLD, COLUMNS, DIM, GOOD, paint, width};

impl Standings {
    pub(crate) fn terminal(&self) -> String {
        let rows = self.rows();
        let table = if let [only] = &rows[..] { self.checklist(only) } else { self.blocks(&rows) };
        let failures = self.attempts().filter(|(_, attempt)| attempt.verdict != Verdict::Accepted);
        let mut notes: String = failures
            .map(|(problem, attempt)| {
                let (file, id, verdict) =
                    (printable(&attempt.program), printable(&problem.id), verdict_name(attempt.verdict, self.lang));
                let gist = attempt.gist.iter().map(|gist| typeset::wrap(gist, "  ") + "\n");
                format!("- {file} ({id}): {verdict}\n{}", gist.collect::<String>())
            })
            .collect();
        if self.attempts().any(|(_, attempt)| attempt.counterexample.is_some()) {
            let advice = self.lang.pick(
                "반례를 보려면 `--report 현황.html`을 붙이거나 `gridrun judge 문제 파일`을 실행하세요.",
                "For the counterexamples, add `--report standings.html`, or run `gridrun judge PROBLEM FILE`.",
            );
            notes += &(paint(DIM, typeset::wrap(advice, "")) + "\n");
        }
        format!("{table}\n{notes}{}\n", paint(BOLD, self.summary()))
    }

    fn painted(&self, cell: &[Attempt]) -> String {
        let style = match verdict_of(cell) {
            None => return String::new(),
            Some(Verdict::Accepted) => GOOD,
            Some(Verdict::NotJudged) => ACCENT,
            Some(_) => BAD,
        };
        paint(style, self.name_of(cell))
    }

    fn checklist(&self, row: &Row) -> String {
        let lines = self.problems.values().zip(&row.cells).map(|(problem, cell)| {
            let mark = if verdict_of(cell) == Some(Verdict::Accepted) { "[x]" } else { "[ ]" };
            vec![format!("{mark} {}", printable(&problem.id)), printable(&problem.title), self.painted(cell)]
        });
        let heading = [self.lang.pick("문제", "problem"), self.lang.pick("제목", "title"), &row.member];
        typeset::table(&heading, &lines.collect::<Vec<_>>())
    }

    /// The problems are split among tables that each fit the screen.
    fn blocks(&self, rows: &[Row]) -> String {
        let column = |heading: &str, cell: &dyn Fn(&Row) -> String| {
            [heading.to_owned()].into_iter().chain(rows.iter().map(cell)).collect()
        };
        let [member, solved] = self.member_headings();
        let members: Vec<String> = column(member, &|row| row.member.clone());
        let problems = self
            .problems
            .values()
            .enumerate()
            .map(|(at, problem)| column(&printable(&problem.id), &|row| self.painted(row.cells[at])));
        let wide = |column: &Vec<String>| column.iter().map(|cell| width(cell) + 2).max().unwrap_or(0);
        let mut blocks = vec![vec![members.clone(), column(solved, &|row| row.solved.to_string())]];
        for problem in problems {
            match blocks.last_mut() {
                Some(block) if block.iter().chain([&problem]).map(wide).sum::<usize>() <= COLUMNS => {
                    block.push(problem)
                }
                _ => blocks.push(vec![members.clone(), problem]),
            }
        }
        let tables = blocks.iter().map(|block| {
            let lines = (1..=rows.len()).map(|row| block.iter().map(|column| column[row].clone()).collect());
            typeset::table(&block.iter().map(|column| &*column[0]).collect::<Vec<_>>(), &lines.collect::<Vec<_>>())
        });
        tables.collect::<Vec<_>>().join("\n")
    }
}
