//! A source file as a learner saved it, made into one that the tools take. Line numbers never change.

use super::languages::{Family, Language};
use super::opened_files::{self, Opened};
use crate::lang::{Lang, printable, tr};
use regex_lite::{Captures, Regex};
use std::ops::Range;

const PACKAGE: &str = "submitted";

pub(super) fn regex(pattern: &'static str) -> Regex {
    Regex::new(pattern).expect("a pattern written in the source is valid")
}

pub(super) struct Source {
    /// The file's own name, and its text as the user sees it.
    pub name: String,
    pub original: String,
    /// The copy that is built.
    pub file_name: String,
    pub text: String,
    /// The text without comments, and with nothing between the quotes of a string.
    pub code: String,
    pub main_class: Option<String>,
    /// The names under which it wants its input, below the folder that it runs in.
    pub input_files: Vec<String>,
    /// The first line that opens a file which no judge can supply.
    pub unsuppliable: Option<usize>,
    /// What a contest site would not take.
    pub notes: Vec<String>,
}

impl Source {
    pub(super) fn new(name: &str, bytes: &[u8], language: &Language, lang: Lang) -> Self {
        let encoding = if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::EUC_KR };
        let original = encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        let (code, strings) = split(&original, language.family);
        let mut source = Self {
            name: printable(name),
            file_name: format!("main.{}", language.extensions[0]),
            text: original.clone(),
            original,
            code,
            main_class: None,
            input_files: Vec::new(),
            unsuppliable: None,
            notes: Vec::new(),
        };
        source.find_input_files(&strings, lang);
        match language.family {
            // The copy is UTF-8, whatever the first lines declare.
            Family::Python => source.replace(r"\A(.*\n)?([ \t]*#.*coding[:=][ \t]*)[-\w.]+", "${1}${2}utf-8"),
            Family::C => source.drop_pause(lang),
            Family::Java => source.find_main_class(lang),
            Family::JavaScript if regex(r"(?m)^\s*import[\s{*]").is_match(&source.code) => {
                source.file_name = "main.mjs".to_owned()
            }
            Family::JavaScript | Family::Rust => {}
        }
        if cfg!(windows) && matches!(language.family, Family::Python | Family::JavaScript) {
            source.replace(r#"["'`]/dev/stdin["'`]"#, "0");
        }
        source
    }

    fn replace(&mut self, pattern: &'static str, with: &str) {
        self.text = regex(pattern).replace_all(&self.text, with).into_owned();
    }

    /// A line of the user's file, from 1, safe to print.
    pub(super) fn line(&self, number: usize) -> String {
        let line = self.original.lines().nth(number.saturating_sub(1)).unwrap_or_default();
        printable(&crate::lang::clipped(line.trim(), 120))
    }

    /// The number of the first line whose code matches.
    pub(super) fn line_with(&self, pattern: &'static str) -> Option<usize> {
        regex(pattern).find(&self.code).map(|found| self.code[..found.start()].matches('\n').count() + 1)
    }

    fn find_input_files(&mut self, literals: &[Literal], lang: Lang) {
        // Such a program most likely opens the file only on its author's machine.
        let has_switch = self.code.contains("ONLINE_JUDGE") || self.original.contains("dev/stdin");
        for Opened { line, path } in opened_files::find(&self.original, &self.code, literals) {
            let Some(path) = path else {
                self.unsuppliable.get_or_insert(line);
                continue;
            };
            if !has_switch && !self.input_files.contains(&path) {
                self.notes.push(tr!(
                    lang,
                    "{line}번째 줄이 {path} 파일을 읽어서 그 이름으로도 입력을 주었습니다. 제출하기 전에는 이 줄을 지우고 표준 입력을 읽으세요.",
                    "Line {line} reads {path}, so each case was supplied under that name too. Before a submission, remove the line and read standard input.",
                    path = printable(&path),
                ));
            }
            self.input_files.push(path);
        }
    }

    /// On Windows it would print its prompt into the answer.
    fn drop_pause(&mut self, lang: Lang) {
        let pause = r#"(?i)((std)?::)?system[ \t]*\([ \t]*"pause[^"\n]*"[ \t]*\)"#;
        if regex(pause).is_match(&self.text) && self.code.contains("system") {
            self.replace(pause, "0");
            self.notes.push(tr!(
                lang,
                "system(\"pause\")는 빼고 실행했습니다. 제출하기 전에 지우세요.",
                "It ran without system(\"pause\"). Remove that before a submission."
            ));
        }
    }

    fn find_main_class(&mut self, lang: Lang) {
        let (mut depth, mut current, mut public, mut main) = (0, None, None, None);
        for found in
            regex(r"[{}]|\bvoid\s+main\s*\([^)]*String|(\bpublic\s+(?:\w+\s+)?)?\b(?:class|enum|interface|record)\s+([^\s{<(]+)")
                .captures_iter(&self.code)
        {
            match (&found[0], found.get(2)) {
                ("{", _) => depth += 1,
                ("}", _) => depth -= 1,
                (_, Some(name)) if depth == 0 => {
                    current = Some(name.as_str().to_owned());
                    public = public.or(found.get(1).and(current.clone()));
                }
                (_, None) if depth == 1 && (main.is_none() || current == public) => main = current.clone(),
                _ => {}
            }
        }
        let has_package = self.rename_package();
        if has_package || main.as_ref().is_some_and(|name| name != "Main") {
            self.notes.push(tr!(
                lang,
                "채점 사이트에 낼 때는 클래스 이름을 Main으로 하고 package 줄은 없어야 합니다.",
                "A contest site wants the class named Main, and no package line.",
            ));
        }
        // Only an ASCII name is sure to survive as a file's name and an argument.
        let mut portable = |name: String, ascii: &str| {
            if name.chars().all(|c| c.is_ascii_alphanumeric() || "_$".contains(c)) {
                return name;
            }
            let words = regex(r"[\w$\x{80}-\x{9f}\x{a1}-\x{10ffff}]+");
            self.text = words
                .replace_all(
                    &self.text,
                    |word: &Captures| if word[0] == name { ascii.to_owned() } else { word[0].to_owned() },
                )
                .into_owned();
            ascii.to_owned()
        };
        let is_one_class = public == main;
        let main = main.map(|name| portable(name, "Main_"));
        let public = if is_one_class { main.clone() } else { public.map(|name| portable(name, "Public_")) };
        self.file_name = format!("{}.java", public.as_deref().unwrap_or("Main"));
        self.main_class = main.map(|name| if has_package { format!("{PACKAGE}.{name}") } else { name });
    }

    /// Its own name may be no valid folder. It cannot just go, since an editor may import the file's classes through it.
    fn rename_package(&mut self) -> bool {
        let found = regex(r"(?m)^[ \t]*package\s+([^;\n]+);").captures(&self.code).and_then(|found| found.get(1));
        let Some(name) = found else { return false };
        self.text.replace_range(name.range(), PACKAGE);
        for import in ["import", "import static"] {
            self.text =
                self.text.replace(&format!("{import} {}.", name.as_str().trim()), &format!("{import} {PACKAGE}."));
        }
        true
    }
}

/// The inside of a string in the source.
pub(super) struct Literal {
    pub line: usize,
    pub range: Range<usize>,
}

/// The code with comments and the insides of strings blanked byte for byte, and the strings.
fn split(text: &str, family: Family) -> (String, Vec<Literal>) {
    let pieces = regex(match family {
        Family::Python => r#"#.*|(?s:""".*?"""|'''.*?''')|"((?:\\.|[^"\\\n])*)"|'((?:\\.|[^'\\\n])*)'"#,
        Family::JavaScript => r#"//.*|(?s:/\*.*?\*/)|"((?:\\.|[^"\\\n])*)"|'((?:\\.|[^'\\\n])*)'|`([^`]*)`"#,
        _ => r#"//.*|(?s:/\*.*?\*/)|'(?:\\.|[^'\\\n])'|"((?:\\.|[^"\\\n])*)""#,
    });
    let (mut strings, mut line, mut counted) = (Vec::new(), 1, 0);
    let code = pieces.replace_all(text, |piece: &Captures| {
        let literal = piece.iter().skip(1).flatten().next();
        if let Some(literal) = literal {
            line += text[counted..literal.start()].matches('\n').count();
            counted = literal.start();
            strings.push(Literal { line, range: literal.range() });
        }
        let last = piece[0].len() - 1;
        let kept = |(at, byte): (usize, u8)| {
            if byte == b'\n' || literal.is_some() && (at == 0 || at == last) { char::from(byte) } else { ' ' }
        };
        piece[0].bytes().enumerate().map(kept).collect::<String>()
    });
    (code.into_owned(), strings)
}
