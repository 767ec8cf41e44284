//! A folder's statement and editorial, as Markdown.

use super::contents::{Folder, TimeLimit, in_language};
use super::fault::{Fault, Part};
use crate::lang::{Lang, clipped, tr};

/// A longer sample would bury the statement.
const LONGEST_SAMPLE: usize = 4000;

/// In a fence that is longer than any run of backticks in the text.
fn fenced(text: &str) -> String {
    let fence = "`".repeat(text.split(|c| c != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
    format!("{fence}\n{}\n{fence}\n", text.trim_end())
}

impl Folder {
    /// Markdown stays, LaTeX is shown as it is written, and any other file is only named.
    fn markdown(&self, file: &str, lang: Lang) -> Result<String, Fault> {
        Ok(match file.rsplit('.').next() {
            Some("md") => self.files().text(file)?.trim_end().to_owned() + "\n",
            Some("tex" | "txt") => fenced(&self.files().text(file)?),
            _ => tr!(
                lang,
                "이 파일을 여세요:\n\n{path}",
                "Open this file:\n\n{path}",
                path = fenced(&self.path.join(file).to_string_lossy())
            ),
        })
    }

    /// The statement alone, or else where it is to be found.
    pub(crate) fn description(&self, lang: Lang) -> Result<String, Fault> {
        let text = in_language(&self.statements, lang).map(|file| self.markdown(file, lang)).transpose()?;
        let link = self.link.as_ref().map(|link| tr!(lang, "원문: {link}\n", "Original: {link}\n"));
        Ok(text.into_iter().chain(link).collect::<Vec<_>>().join("\n"))
    }

    pub(crate) fn missing_statement(&self) -> Option<Fault> {
        self.statements.is_empty().then_some(Fault::Missing(Part::Statement, self.layout))
    }

    /// With the title and the limits.
    pub(crate) fn task(&self, lang: Lang) -> Result<String, Fault> {
        let description = self.description(lang)?;
        let text = if description.starts_with("# ") {
            description
        } else {
            format!("# {}\n\n{description}", self.title(lang))
        };
        let time = match self.time {
            TimeLimit::Stated(time) => tr!(lang, "{seconds}초", "{seconds} s", seconds = time.as_secs_f64()),
            TimeLimit::Multiple(factor) => {
                tr!(
                    lang,
                    "가장 느린 정답 코드 실행 시간의 {factor}배",
                    "{factor} times the slowest accepted program's time"
                )
            }
        };
        Ok(format!("{}\n\n## {}\n\n- {time}, {} MB\n", text.trim_end(), lang.pick("제한", "Limits"), self.memory_mb))
    }

    /// The input and the output of each, as far as they are files.
    pub(crate) fn samples(&self) -> Result<Vec<[Option<String>; 2]>, Fault> {
        let text = |file: Option<&str>| file.map(|file| self.files().text(file)).transpose();
        let samples = self.cases.iter().filter(|case| case.is_sample);
        samples.map(|case| Ok([text(case.file())?, text(case.answer.as_deref())?])).collect()
    }

    /// The task, and then the samples.
    pub(crate) fn statement(&self, lang: Lang) -> Result<String, Fault> {
        let mut text = self.task(lang)?;
        for (number, sample) in (1..).zip(self.samples()?) {
            text += &format!("\n## {} {number}\n", lang.pick("예제", "Example"));
            for (label, part) in [lang.pick("입력", "Input"), lang.pick("출력", "Output")].into_iter().zip(sample) {
                text.extend(part.map(|part| format!("\n{label}:\n\n{}", fenced(&clipped(&part, LONGEST_SAMPLE)))));
            }
        }
        Ok(text)
    }

    pub(crate) fn editorial(&self, lang: Lang) -> Result<String, Fault> {
        self.markdown(in_language(&self.editorials, lang).ok_or(Fault::Missing(Part::Editorial, self.layout))?, lang)
    }
}
