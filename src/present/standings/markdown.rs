//! Standings as GitHub's Markdown.

use super::{Attempt, Standings, verdict_of};
use crate::judge::Verdict;

/// More problems than this go on in another table.
const MOST_COLUMNS: usize = 18;

impl Standings {
    pub(crate) fn markdown(&self) -> String {
        let rows = self.rows();
        let labels: Vec<String> = self.problems.values().map(|problem| escaped(&problem.label())).collect();
        let tables: Vec<String> = match &rows[..] {
            [only] => {
                let heading = vec![self.lang.pick("문제", "problem").to_owned(), escaped(&only.member)];
                vec![table(
                    heading,
                    labels.into_iter().zip(&only.cells).map(|(label, cell)| vec![label, self.marked(cell)]),
                )]
            }
            _ => Vec::from_iter(labels.chunks(MOST_COLUMNS).enumerate().map(|(block, labels)| {
                let lines = rows.iter().map(|row| {
                    let cells =
                        row.cells.iter().skip(block * MOST_COLUMNS).take(MOST_COLUMNS).map(|cell| self.marked(cell));
                    [escaped(&row.member), row.solved.to_string()].into_iter().chain(cells).collect()
                });
                table([&self.member_headings().map(String::from), labels].concat(), lines)
            })),
        };
        format!("{}\n{}\n", tables.join("\n"), self.summary())
    }

    fn marked(&self, cell: &[Attempt]) -> String {
        match verdict_of(cell) {
            None => String::new(),
            Some(Verdict::Accepted) => "✅".to_owned(),
            Some(Verdict::NotJudged) => format!("❔ {}", self.name_of(cell)),
            Some(_) => format!("❌ {}", self.name_of(cell)),
        }
    }
}

fn table(heading: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    let rule = (0..heading.len()).map(|column| if column == 0 { "---" } else { ":-:" }.to_owned()).collect();
    [heading, rule].into_iter().chain(rows).map(|cells| format!("| {} |\n", cells.join(" | "))).collect()
}

/// GitHub also makes something of `$`, `:smile:`, `@name`, `#1` and `www.`.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in html_escape::encode_text(text).chars() {
        escaped.extend(r"\`*_[]|~$:@#.".contains(c).then_some('\\').into_iter().chain([c]));
    }
    escaped
}
