//! A job that gridrun could not do: what went wrong, where, and what to do about it.

use super::ui::{self, say};
use crate::judge::Verdict;
use crate::lang::io_cause;
use crate::paste::InputError;
use crate::typeset;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use std::io;
use std::path::Path;

/// How a command ended, as its exit code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Done = 0,
    /// The file or the program was found wanting.
    Rejected = 1,
    Error = 2,
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Accepted => Self::Done,
            Verdict::NotJudged => Self::Error,
            _ => Self::Rejected,
        }
    }
}

pub(super) enum Failure {
    /// Whoever read the output has gone, which is no error.
    ClosedPipe,
    Error {
        report: String,
        advice: Vec<String>,
    },
}

impl Failure {
    pub(super) fn new(message: impl AsRef<str>, advice: impl Into<String>) -> Self {
        let report = format!(
            "{} {}",
            typeset::paint(typeset::BAD, ui::pick("오류:", "error:")),
            typeset::paint(typeset::BOLD, message.as_ref())
        );
        Self::Error { report, advice: vec![advice.into()] }
    }

    pub(super) fn advise(mut self, more: String) -> Self {
        if let Self::Error { advice, .. } = &mut self {
            advice.push(more);
        }
        self
    }

    pub(super) fn output(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::ClosedPipe;
        }
        Self::new(
            say!(
                "결과를 출력하지 못했습니다: {error}",
                "cannot write the result: {error}",
                error = io_cause(ui::lang(), &error)
            ),
            ui::pick("디스크에 빈 공간이 있는지 확인하세요", "check that the disk is not full"),
        )
    }

    pub(super) fn unreadable(path: &Path, error: &io::Error) -> Self {
        let name = ui::shown(path);
        if path.is_dir() {
            Self::new(
                say!("파일이 아니라 폴더입니다: {name}", "{name} is a folder, not a file"),
                ui::pick("그 안의 파일 이름을 쓰세요", "name a file inside it"),
            )
        } else if error.kind() == io::ErrorKind::NotFound {
            Self::new(
                say!("파일이 없습니다: {name}", "there is no file {name}"),
                ui::pick(
                    "이름과 현재 폴더를 확인하세요. 공백이 있는 이름은 따옴표로 감싸세요",
                    "check the name and the current folder; put a name with spaces in quotes",
                ),
            )
        } else {
            Self::new(
                say!(
                    "{name} 파일을 열 수 없습니다: {error}",
                    "cannot open {name}: {error}",
                    error = io_cause(ui::lang(), error)
                ),
                ui::pick("읽기 권한을 확인하세요", "check that you may read it"),
            )
        }
    }

    /// Shows the line, and marks the place in it.
    pub(super) fn input(name: &str, error: &InputError) -> Self {
        let (message, advice) = (error.message(ui::lang()), error.advice(ui::lang()));
        let (Some(line), Some(column)) = (error.line(), error.column()) else {
            return Self::new(format!("{name}: {message}"), advice);
        };
        let case = error.case().map(|case| say!("{case}번 케이스: ", "case {case}: ")).unwrap_or_default();
        let mut failure = Self::new(format!("{name}:{line}:{column}: {case}{message}"), advice);
        if let (Self::Error { report, .. }, Some(excerpt)) = (&mut failure, error.excerpt()) {
            let mark = AnnotationKind::Primary.span(excerpt.marked.clone());
            let snippet = Snippet::source(&excerpt.text).line_start(line as usize).annotation(mark);
            *report += &format!("\n{}", Renderer::styled().render(&[Group::with_level(Level::ERROR).element(snippet)]));
        }
        failure
    }

    pub(super) fn report(self) -> Status {
        let Self::Error { report, advice } = self else { return Status::Done };
        ui::tell(&report);
        for line in advice {
            ui::tell(&format!("{} {line}", typeset::paint(typeset::ACCENT, ui::pick("도움말:", "help:"))));
        }
        Status::Error
    }
}
