//! The program that a request names or brings.

use super::Site;
use super::refusal::{Refusal, Reply};
use crate::lang::{Lang, clipped, printable, tr};
use crate::present::tool_error;
use crate::toolchain::languages::{Language, SUPPORTED};
use crate::toolchain::{BuildOptions, Error, LARGEST_SOURCE, Submission};
use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

/// No disk allows a longer name.
const LONGEST_NAME: usize = 255;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", tag = "from")]
pub(super) enum Asked {
    File {
        name: String,
        pypy: bool,
    },
    Paste {
        name: String,
        code: String,
        pypy: bool,
    },
    /// It comes as bytes, since it may be in any encoding.
    Drop {
        name: String,
        bytes: Vec<u8>,
        pypy: bool,
    },
    History {
        id: String,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Origin {
    File,
    Paste,
    Drop,
    /// An earlier submission, judged again.
    History,
}

#[derive(Clone)]
pub(super) struct Program {
    pub origin: Origin,
    /// For a file of the folder, its path there. It gives the language, and is never opened.
    pub name: String,
    pub bytes: Vec<u8>,
    pub pypy: bool,
    pub encoding: Option<&'static Encoding>,
}

impl Program {
    pub(super) fn new(site: &Site, asked: Asked, lang: Lang) -> Reply<Self> {
        let build = site.options.build;
        let (origin, name, bytes, pypy, encoding) = match asked {
            Asked::History { id } => return Ok(Self { origin: Origin::History, ..site.history.read(&id, lang)?.1 }),
            Asked::Paste { name, code, pypy } => (Origin::Paste, name, code.into(), pypy, Some(encoding_rs::UTF_8)),
            Asked::Drop { name, bytes, pypy } => (Origin::Drop, name, bytes, pypy, build.encoding),
            Asked::File { name, pypy } => (Origin::File, name.clone(), read(site, &name, lang)?, pypy, build.encoding),
        };
        let program = Self { origin, name, bytes, pypy: pypy || build.pypy, encoding };
        let name = program.shown_name();
        if program.language().is_none() || program.file_name().chars().count() > LONGEST_NAME {
            let known = SUPPORTED.get(lang);
            return Err(Refusal::unusable(tr!(
                lang,
                "채점할 수 있는 소스 파일이 아닙니다: {name} ({known}).",
                "{name} is no source file that can be judged ({known})."
            )));
        }
        if program.bytes.len() > LARGEST_SOURCE {
            return Err(Refusal::too_large(about(&name, &Error::TooLarge, lang)));
        }
        if program.bytes.trim_ascii().is_empty() {
            return Err(Refusal::unusable(tr!(
                lang,
                "아직 빈 파일입니다: {name}. 코드를 쓰고 저장하세요.",
                "{name} is still empty. Write your code, and save it."
            )));
        }
        Ok(program)
    }

    pub(super) fn shown_name(&self) -> String {
        shown_name(&self.name)
    }

    fn file_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or_default()
    }

    pub(super) fn language(&self) -> Option<&'static str> {
        Language::of(self.file_name().as_ref(), self.pypy).map(|language| language.name)
    }

    pub(super) fn submission(&self) -> Submission {
        Submission::Source { name: self.file_name().to_owned(), bytes: self.bytes.clone() }
    }

    pub(super) fn build(&self, site: &Site) -> BuildOptions {
        BuildOptions { pypy: self.pypy, encoding: self.encoding, ..site.options.build }
    }
}

fn shown_name(name: &str) -> String {
    printable(&clipped(name, LONGEST_NAME))
}

fn read(site: &Site, name: &str, lang: Lang) -> Reply<Vec<u8>> {
    let shown = shown_name(name);
    match site.files.read(name) {
        Some(Ok(Submission::Source { bytes, .. })) => Ok(bytes),
        Some(Err(error)) => Err(Refusal::unusable(about(&shown, &error, lang))),
        _ => Err(Refusal::not_found(tr!(
            lang,
            "이 폴더에 없는 파일입니다: {shown}. 다른 파일을 고르세요.",
            "This folder has no file {shown}. Choose another."
        ))),
    }
}

fn about(name: &str, error: &Error, lang: Lang) -> String {
    let (fact, advice) = tool_error(error, lang);
    format!("{name}: {fact} {advice}")
}
