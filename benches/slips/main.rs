//! How often `gridrun judge` leads to the faulty line, and how long it takes.
//!
//! `cargo bench --bench slips -- planted [COUNT]` plants so many slips in the models of each language.
//! `cargo bench --bench slips -- real FOLDER` judges the programs that `FOLDER/labels.jsonl` lists, each with its
//! `problem`, its `file` and its faulty `lines`. `SEED` seeds the slips, and `GRIDRUN` names another binary.

mod planting;

use planting::{KINDS, pick, slips};
use rand_pcg::Pcg32;
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

const LANGUAGES: [(&str, &str); 3] = [("python", "py"), ("cpp", "cpp"), ("java", "java")];
const USUAL_COUNT: usize = 35;

struct Judged {
    report: Value,
    seconds: f64,
}

impl Judged {
    fn of(problem: &str, file: &Path) -> Self {
        let started = Instant::now();
        let output = gridrun(&["judge", problem, &file.to_string_lossy(), "--json"]);
        Self { report: serde_json::from_str(&output).expect("a report"), seconds: started.elapsed().as_secs_f64() }
    }

    fn hints(&self) -> Vec<&str> {
        self.report["hints"].as_array().into_iter().flatten().filter_map(|hint| hint.as_str()?.lines().next()).collect()
    }

    fn has_fix(&self) -> bool {
        !self.report["fix"].is_null()
    }

    fn names(&self, line: u64) -> bool {
        let pattern =
            regex_lite::Regex::new(&format!(r"(?i)\bline {line}\b")).expect("a pattern written in the source");
        self.hints().iter().any(|hint| pattern.is_match(hint))
    }
}

fn gridrun(args: &[&str]) -> String {
    let binary = env::var("GRIDRUN").unwrap_or_else(|_| env!("CARGO_BIN_EXE_gridrun").to_owned());
    let output = Command::new(binary).args(["--lang", "en"]).args(args).output().expect("gridrun starts");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

fn main() {
    let words: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["real", folder] => real(Path::new(folder)),
        [] | ["planted"] => planted(USUAL_COUNT),
        ["planted", count] => planted(count.parse().expect("a number of slips")),
        _ => panic!("give `planted [COUNT]` or `real FOLDER`"),
    }
}

fn planted(count: usize) {
    let seed = env::var("SEED").map_or(1, |seed| seed.parse().expect("a number as SEED"));
    let (folder, mut rows) = (tempfile::tempdir().expect("a temporary folder"), Vec::new());
    let mut kinds = BTreeMap::new();
    for (stream, (language, extension)) in (0..).zip(LANGUAGES) {
        let (mut rng, mut results) = (Pcg32::new(seed, stream), Vec::new());
        while results.len() < count {
            let (kind, problem) =
                (KINDS[results.len() % KINDS.len()], pick(gridrun::Problem::all(), &mut rng).expect("a problem").id());
            let all = slips(&gridrun(&["show", problem, "--solution", language]), kind, language == "python");
            let (Some(slip), file) = (pick(&all, &mut rng), folder.path().join(format!("Main.{extension}"))) else {
                continue;
            };
            fs::write(&file, &slip.source).expect("a temporary file");
            let judged = Judged::of(problem, &file);
            let verdict = judged.report["verdict"].as_str().unwrap_or_default();
            if matches!(verdict, "accepted" | "compile-error") {
                continue;
            }
            let is_found = judged.has_fix() || judged.names(slip.line as u64);
            let (mark, text) =
                (if is_found { "found" } else { "MISSED" }, slip.source.lines().nth(slip.line - 1).unwrap_or_default());
            eprintln!(
                "{mark} {:.1} s {problem}.{extension}:{} {kind:?} {verdict}: {}\n    {}",
                judged.seconds,
                slip.line,
                text.trim(),
                judged.hints().join("\n    ")
            );
            kinds.entry(kind).or_insert_with(Vec::new).push(is_found);
            results.push((is_found, judged.has_fix(), judged.seconds));
        }
        results.sort_by(|one, other| one.2.total_cmp(&other.2));
        let (found, fixed) = (results.iter().filter(|one| one.0).count(), results.iter().filter(|one| one.1).count());
        rows.push(format!(
            "| {language} | {count} | {found} ({}%) | {fixed} | {:.1} s |",
            100 * found / count,
            results[count / 2].2
        ));
    }
    println!(
        "| Language | Slips | Led to a line | With a fix | Median time |\n|---|--:|--:|--:|--:|\n{}\n",
        rows.join("\n")
    );
    println!("| Slip | Planted | Led to a line |\n|---|--:|--:|");
    for (kind, results) in kinds {
        println!("| {kind:?} | {} | {} |", results.len(), results.iter().filter(|&&is_found| is_found).count());
    }
}

/// Whether a hint gives the true cause or phase takes a reader, so each program's hints are printed with its label.
fn real(folder: &Path) {
    let labels = fs::read_to_string(folder.join("labels.jsonl")).expect("labels.jsonl in the folder");
    let mut counts = BTreeMap::<&str, usize>::new();
    for label in labels.lines().map(|line| serde_json::from_str::<Value>(line).expect("a line of JSON")) {
        let [problem, file, cause] = ["problem", "file", "cause"].map(|key| label[key].as_str().unwrap_or_default());
        let judged = Judged::of(problem, &folder.join(file));
        let mut lines = label["lines"].as_array().into_iter().flatten().filter_map(Value::as_u64);
        println!(
            "{file} {} {:.1} s, lines {}: {cause}\n    {}",
            judged.report["verdict"],
            judged.seconds,
            label["lines"],
            judged.hints().join("\n    ")
        );
        for (name, holds) in [
            ("programs", true),
            ("with a fix", judged.has_fix()),
            ("with a faulty line named", lines.any(|line| judged.names(line))),
            ("with a divergence", !judged.report["divergence"].is_null()),
            ("with a named mistake", judged.report["mistakes"].as_array().is_some_and(|ids| !ids.is_empty())),
        ] {
            *counts.entry(name).or_default() += usize::from(holds);
        }
    }
    counts.iter().for_each(|(name, count)| println!("{count} {name}"));
}
