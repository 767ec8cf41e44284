//! A source file as a learner saved it, made into one that the tools take. Line numbers never change.

use super::languages::{Family, Language};
use crate::input::decode_text;
use crate::lang::{Lang, printable, tr};
use regex_lite::{Captures, Regex};
use std::path::{Component, Path, PathBuf};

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
    pub input_files: Vec<PathBuf>,
    /// The first line that opens a file which no judge can supply.
    pub unsuppliable: Option<usize>,
    /// What a contest site would not take.
    pub notes: Vec<String>,
}

/// How many folders up a supplied input file may lie.
pub(super) const DEPTH: usize = 3;

impl Source {
    pub(super) fn new(name: &str, bytes: &[u8], language: &Language, lang: Lang) -> Self {
        let original = decode_text(bytes).replace("\r\n", "\n").replace('\r', "\n");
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

    fn find_input_files(&mut self, strings: &[(usize, String)], lang: Lang) {
        let opens = regex(
            r"open|ifstream|FileInputStream|FileReader|File\s*\(|Paths?\.(get|of)|Path\(|readFileSync|createReadStream|read_to_string",
        );
        let is_data = regex(r"(?i)\.(txt|in|inp|dat)$");
        let writes = regex(r#"stdout|ofstream|FileWriter|FileOutputStream|PrintStream|writeFile|["'][wa][bt+]?["']"#);
        let lines: Vec<(&str, &str)> = self.code.lines().zip(self.original.lines()).collect();
        for (number, literal) in strings {
            let Some(&(code, whole)) = lines.get(number - 1) else { continue };
            let is_path = is_data.is_match(literal)
                || opens.is_match(code) && (literal.contains("input") || literal.len() > 3 && literal.contains('/'));
            if !is_path || literal.ends_with("dev/stdin") || literal.contains(['\n', '\0']) || writes.is_match(whole) {
                continue;
            }
            let path = literal.replace("\\\\", "\\");
            // `__dirname + "/input.txt"` and `f"{folder}/input.txt"` are beside the program.
            let is_joined = code.contains('+') || path.starts_with(['{', '$']);
            let path = if is_joined {
                path.rsplit('}').next().unwrap_or(&path).trim_start_matches(['/', '\\'])
            } else {
                &path
            };
            if !stays_near(path) {
                self.unsuppliable.get_or_insert(*number);
            } else if !self.input_files.iter().any(|known| known == Path::new(path)) {
                self.input_files.push(path.into());
                if self.code.contains("ONLINE_JUDGE") || self.original.contains("dev/stdin") {
                    continue;
                }
                self.notes.push(tr!(
                    lang,
                    "{number}번째 줄이 {path} 파일을 읽어서 그 이름으로도 입력을 주었습니다. 제출하기 전에는 이 줄을 지우고 표준 입력을 읽으세요.",
                    "Line {number} reads {path}, so each case was supplied under that name too. Before a submission, remove the line and read standard input.",
                    path = printable(path),
                ));
            }
        }
    }

    /// On Windows it would print its prompt into the answer.
    fn drop_pause(&mut self, lang: Lang) {
        let pause = r#"(?i)(std::)?system[ \t]*\([ \t]*"pause[^"\n]*"[ \t]*\)"#;
        if regex(pause).is_match(&self.text) && self.code.contains("system") {
            self.replace(pause, "(void)0");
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
            regex(r"[{}]|\bvoid\s+main\s*\(|(\bpublic\s+(?:\w+\s+)?)?\b(?:class|enum|interface|record)\s+([^\s{<(]+)")
                .captures_iter(&self.code)
        {
            match (&found[0], found.get(2)) {
                ("{", _) => depth += 1,
                ("}", _) => depth -= 1,
                (_, Some(name)) if depth == 0 => {
                    current = Some(name.as_str().to_owned());
                    public = public.or(found.get(1).and(current.clone()));
                }
                (_, None) if depth == 1 => main = main.or(current.clone()),
                _ => {}
            }
        }
        let package = regex(r"(?m)^[ \t]*package\s+[^;\n]+;").find(&self.code).map(|found| found.range());
        if let Some(range) = package.clone() {
            self.text.replace_range(range, "");
        }
        if package.is_some() || main.as_ref().is_some_and(|name| name != "Main") {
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
        self.main_class = main;
    }
}

fn stays_near(path: &str) -> bool {
    let has_drive = path.chars().nth(1) == Some(':');
    let ups = Path::new(path).components().filter(|part| *part == Component::ParentDir).count();
    !has_drive && !path.starts_with(['/', '\\', '~']) && ups <= DEPTH && Path::new(path).file_name().is_some()
}

/// The code with comments and the insides of strings blanked byte for byte, and each string with its line.
fn split(text: &str, family: Family) -> (String, Vec<(usize, String)>) {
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
            strings.push((line, literal.as_str().to_owned()));
        }
        let last = piece[0].len() - 1;
        let kept = |(at, byte): (usize, u8)| {
            if byte == b'\n' || literal.is_some() && (at == 0 || at == last) { char::from(byte) } else { ' ' }
        };
        piece[0].bytes().enumerate().map(kept).collect::<String>()
    });
    (code.into_owned(), strings)
}
