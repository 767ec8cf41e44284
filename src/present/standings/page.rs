//! Standings as one page without a script. Each cell opens to its programs' results.

use super::{Attempt, Problem, Row, Standings, verdict_of};
use crate::judge::Verdict;
use crate::lang::{printable_block, tr};
use crate::present::words::{tests_run, verdict_name};
use html_escape::encode_text;

/// Text from anywhere, with its line breaks.
fn safe(text: &str) -> String {
    encode_text(&printable_block(text)).into_owned()
}

fn class(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "accepted",
        Verdict::NotJudged => "undecided",
        _ => "rejected",
    }
}

impl Standings {
    /// `notes` stand below the table.
    pub(crate) fn page(&self, notes: &[String]) -> String {
        let (rows, problems, lang) = (self.rows(), Vec::from_iter(self.problems.values()), self.lang);
        let cell = |row: usize, column: usize| {
            self.cell(&format!("cell-{row}-{column}"), &rows[row], column, problems[column])
        };
        let heading = |scope, html: &str| format!(r#"<th scope="{scope}">{html}</th>"#);
        let label = |problem: &Problem| format!("{} <small>{}</small>", safe(&problem.title), safe(&problem.id));
        let (top, lines): (Vec<String>, Vec<String>) = match &rows[..] {
            [only] => (
                vec![lang.pick("문제", "problem").to_owned(), safe(&only.member)],
                (0..problems.len()).map(|column| heading("row", &label(problems[column])) + &cell(0, column)).collect(),
            ),
            _ => (
                self.member_headings()
                    .map(String::from)
                    .into_iter()
                    .chain(problems.iter().copied().map(label))
                    .collect(),
                Vec::from_iter(rows.iter().enumerate().map(|(at, Row { member, solved, .. })| {
                    let cells: String = (0..problems.len()).map(|column| cell(at, column)).collect();
                    format!("{}<td>{solved}</td>{cells}", heading("row", &safe(member)))
                })),
            ),
        };
        format!(
            include_str!("page.html"),
            lang = lang.code(),
            title = safe(&tr!(lang, "{name} 풀이 현황", "Standings of {name}", name = self.name)),
            style = include_str!("style.css"),
            summary = self.summary(),
            advice =
                lang.pick("칸을 누르면 반례와 이유가 나옵니다.", "Click a cell for its counterexample and the reason."),
            top = top.iter().map(|html| heading("col", html)).collect::<String>(),
            lines = lines.iter().map(|line| format!("<tr>{line}</tr>\n")).collect::<String>(),
            notes = notes.iter().map(|note| format!("<li>{}</li>", safe(note))).collect::<String>(),
        )
    }

    fn cell(&self, id: &str, row: &Row, column: usize, problem: &Problem) -> String {
        let attempts = row.cells[column];
        let Some(verdict) = verdict_of(attempts) else { return "<td></td>".to_owned() };
        let count = if attempts.len() > 1 { format!(" <small>+{}</small>", attempts.len() - 1) } else { String::new() };
        format!(
            r#"<td><button class="{class}" popovertarget="{id}">{name}{count}</button><div popover id="{id}">
<header><h2>{title}</h2><button popovertarget="{id}" popovertargetaction="hide">{close}</button></header>{details}</div></td>"#,
            class = class(verdict),
            name = self.name_of(attempts),
            title = safe(&format!("{} · {}", row.member, problem.label())),
            close = self.lang.pick("닫기", "Close"),
            details = attempts.iter().map(|attempt| self.details(attempt)).collect::<String>(),
        )
    }

    fn details(&self, attempt: &Attempt) -> String {
        let (lang, Attempt { verdict, passed, runs, .. }) = (self.lang, attempt);
        let figure = |ko, en, text: &str| {
            let text = if text.trim().is_empty() {
                format!("<i>{}</i>", lang.pick("(없음)", "(nothing)"))
            } else {
                safe(text)
            };
            format!("<figure><figcaption>{}</figcaption><pre>\n{text}</pre></figure>", lang.pick::<&str>(ko, en))
        };
        let case = attempt.counterexample.iter().flat_map(|case| {
            [
                figure("반례", "input", &case.input),
                figure("정답", "expected", &case.expected),
                figure("출력", "got", &case.got),
            ]
        });
        let message = attempt.compiler_message.iter().map(|message| figure("컴파일러", "compiler", message));
        let stderr = attempt.stderr.iter().filter(|text| !text.trim().is_empty());
        let stderr = stderr.map(|text| figure("표준 에러 출력", "standard error", text));
        let tests = (*runs > 0 && *verdict != Verdict::NotJudged)
            .then(|| tests_run(*passed, *runs, attempt.counterexample.is_some(), lang));
        format!(
            r#"<section><h3 class="{class}">{name}</h3><p>{about}</p><div>{case}</div>{others}<ul>{hints}</ul></section>"#,
            class = class(*verdict),
            name = verdict_name(*verdict, lang),
            about = safe(&[attempt.file.clone()].into_iter().chain(tests).collect::<Vec<_>>().join(" · ")),
            case = case.collect::<String>(),
            others = message.chain(stderr).collect::<String>(),
            hints = attempt.hints.iter().map(|hint| format!("<li>{}</li>", safe(hint))).collect::<String>(),
        )
    }
}
