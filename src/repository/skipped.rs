//! All that was passed over in a folder, and why.

use crate::lang::{Lang, Text, io_cause, printable_path, tr};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

/// So many files of one extension are named, and the rest are counted.
const MOST_NAMED: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reason {
    Unreadable(io::ErrorKind),
    Link,
    /// A link that leads out of the folder that is served.
    Outside,
    OtherLanguage,
    Unsure,
    UnknownNumber,
    OtherSite,
    Nameless,
    /// In a folder that is judged as one problem.
    NamesAnother,
    NoSource,
    NoInput,
    AnswerWithoutInput,
    Special,
    Hidden,
    ToolFolder,
    ProblemFolder,
    Ignored,
    Excluded,
}

impl Reason {
    pub(crate) fn unreadable(error: &io::Error) -> Self {
        Self::Unreadable(error.kind())
    }

    fn text(self, lang: Lang) -> String {
        let fixed = match self {
            Self::Unreadable(kind) => {
                let cause = io_cause(lang, &kind.into());
                return tr!(lang, "읽을 수 없음: {cause}", "unreadable: {cause}");
            }
            Self::Link => Text("폴더 링크, 직접 지정하면 채점합니다", "a link to a folder; name it to have it judged"),
            Self::Outside => Text("폴더 밖을 가리키는 링크", "a link that leads out of the folder"),
            Self::OtherLanguage => Text("지원하지 않는 언어로 쓴 풀이", "a solution in a language that gridrun lacks"),
            Self::UnknownNumber => Text("gridrun에 없는 문제 번호", "a problem's number that gridrun lacks"),
            Self::OtherSite => Text("다른 사이트의 문제", "another site's problem"),
            Self::Unsure => Text(
                "어느 문제인지 불확실함, boj16236처럼 번호 하나를 쓰세요",
                "unsure which problem; write one number, as in boj16236",
            ),
            Self::Nameless => {
                Text("경로에 아는 문제의 번호나 제목이 없음", "no known problem's number or title in the path")
            }
            Self::NamesAnother => Text(
                "다른 문제의 풀이로 보임, 직접 지정하면 채점합니다",
                "named for another problem; name it to have it judged",
            ),
            Self::NoSource => Text("지원하는 언어의 소스가 아님", "no source in a known language"),
            Self::NoInput => Text("입력으로 읽히지 않음", "does not read as an input"),
            Self::AnswerWithoutInput => Text("짝이 되는 입력이 없는 출력", "an output without its input"),
            Self::Special => Text("일반 파일이 아님", "no ordinary file"),
            Self::Hidden => Text("숨김", "hidden"),
            Self::ToolFolder => Text("도구가 만든 폴더", "a tool's folder"),
            Self::ProblemFolder => Text("문제 폴더", "a problem's folder"),
            Self::Ignored => Text(".gitignore에 있음", "in .gitignore"),
            Self::Excluded => Text("--exclude로 제외함", "left out by --exclude"),
        };
        fixed.get(lang).to_owned()
    }
}

#[derive(Default)]
pub(crate) struct Skipped(BTreeMap<Reason, BTreeSet<PathBuf>>);

impl Skipped {
    pub(crate) fn add(&mut self, reason: Reason, path: &Path) {
        self.0.entry(reason).or_default().insert(path.to_owned());
    }

    pub(crate) fn has(&self, reason: Reason) -> bool {
        self.0.contains_key(&reason)
    }

    pub(crate) fn paths(&self, reason: Reason) -> impl Iterator<Item = &PathBuf> {
        self.0.get(&reason).into_iter().flatten()
    }

    /// A line for each reason, with some of its files.
    pub(crate) fn lines(&self, lang: Lang) -> Vec<String> {
        self.0.iter().map(|(&reason, paths)| line(reason, &names(paths, lang), lang)).collect()
    }

    /// A line for each reason, with its count.
    pub(crate) fn counts(&self, lang: Lang) -> Vec<String> {
        self.0.iter().map(|(&reason, paths)| line(reason, &tr!(lang, "{n}개", "{n}", n = paths.len()), lang)).collect()
    }

    /// Each of the [`Self::counts`], and all of its files below it.
    pub(crate) fn listing(&self, lang: Lang) -> Vec<String> {
        let files = self.0.values().map(|paths| paths.iter().map(|path| format!("  {}", printable_path(path))));
        self.counts(lang).into_iter().zip(files).flat_map(|(count, files)| [count].into_iter().chain(files)).collect()
    }
}

fn line(reason: Reason, what: &str, lang: Lang) -> String {
    tr!(lang, "건너뜀({why}): {what}", "skipped ({why}): {what}", why = reason.text(lang))
}

/// Shortened for each extension apart, so that a hundred `.class` files cannot hide one `.kt`.
fn names(paths: &BTreeSet<PathBuf>, lang: Lang) -> String {
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    paths.iter().for_each(|path| kinds.entry(path.extension()).or_default().push(printable_path(path)));
    let each = kinds.into_iter().map(|(extension, names)| match extension.filter(|_| names.len() > MOST_NAMED) {
        Some(extension) => tr!(
            lang,
            "{named} 외 .{extension} 파일 {more}개",
            "{named} and {more} more .{extension}",
            named = names[..MOST_NAMED].join(", "),
            more = names.len() - MOST_NAMED,
            extension = printable_path(extension.as_ref()),
        ),
        None => names.join(", "),
    });
    each.collect::<Vec<_>>().join(", ")
}
