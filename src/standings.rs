//! Judges a repository's solutions, and keeps each result in the cache as soon as it is known.

use crate::assess::{Assessment, Settings, assess};
use crate::cache::Key;
use crate::folder::{Context, Folder, FolderTask};
use crate::judge::{Error, Verdict};
use crate::lang::{Lang, printable};
use crate::present::Report;
use crate::problem::{Mistakes, NoMistakes, Task};
use crate::repository::{Known, Named, Solution};
use crate::toolchain::languages::Language;
use crate::toolchain::{self, Submission};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::HashMap;
use std::time::Duration;

/// A result in words.
#[derive(Serialize, Deserialize)]
pub(crate) struct Worded {
    /// The JSON of `judge`.
    pub report: Value,
    pub gist: Option<String>,
}

/// What the cache keeps. A change to it needs another number in [`FORMAT`].
#[derive(Serialize, Deserialize)]
struct Record {
    ko: Worded,
    en: Worded,
    /// The time that its explanation was given.
    explain: Duration,
    /// The file's name, if a message quotes it. Otherwise a renamed file has the same result.
    quoted_name: Option<String>,
}

const FORMAT: &str = "verdict 1";

pub(crate) struct Judge<'a> {
    settings: Settings<'a>,
    context: Context<'a>,
    lang: Lang,
    /// False judges everything again.
    trusts_cache: bool,
    /// By the language's name. `None` where its tool is missing.
    tools: HashMap<&'static str, Option<String>>,
    /// What every result's key starts with.
    common: Option<Key>,
    /// How many results came from the cache.
    pub recalled: usize,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(
        solutions: &[Solution],
        settings: Settings<'a>,
        context: Context<'a>,
        lang: Lang,
        trusts_cache: bool,
    ) -> Self {
        let mut tools = HashMap::new();
        for language in solutions.iter().filter_map(|solution| Language::of(&solution.path, settings.build.pypy)) {
            tools
                .entry(language.name)
                .or_insert_with(|| toolchain::tool_identity(language, settings.is_interrupted).ok());
        }
        Self { common: common_key(&settings), settings, context, lang, trusts_cache, tools, recalled: 0 }
    }

    /// Hands on the result of each solution to one problem. After an interrupt, only the cache gives any verdicts.
    pub(crate) fn judge<E>(
        &mut self,
        known: &Known,
        solutions: &[Solution],
        mut on_result: impl FnMut(&Solution, Worded) -> Result<(), E>,
    ) -> Result<(), E> {
        let (context, lang) = (self.context, self.lang);
        let mut judge_all = |task: &dyn Task, suite: Option<String>| {
            solutions
                .iter()
                .try_for_each(|solution| on_result(solution, self.result(known, task, suite.as_deref(), solution)))
        };
        match &known.problem {
            Named::BuiltIn(problem) => judge_all(&*problem.task(), Some(known.id.clone())),
            Named::Folder(path) => match Folder::read(path) {
                Ok(folder) => {
                    let suite = folder.fingerprint().ok().map(|hash| format!("{hash} {}", path.display()));
                    judge_all(&FolderTask::new(&folder, context), suite)
                }
                Err(fault) => {
                    let assessment = Assessment::not_judged(Error::Task(fault.in_folder(path)));
                    let result = |solution| word(known, &NoMistakes, &assessment, lang).about(solution);
                    solutions.iter().try_for_each(|solution| on_result(solution, result(solution)))
                }
            },
        }
    }

    fn result(&mut self, known: &Known, task: &dyn Task, suite: Option<&str>, solution: &Solution) -> Worded {
        let worded = |assessment: &Assessment, lang| word(known, task.mistakes(), assessment, lang);
        let submission = match Submission::read(&solution.path) {
            Ok(submission) => submission,
            Err(error) => return worded(&Assessment::not_judged(error.into()), self.lang).about(solution),
        };
        let name = printable(&solution.path.file_name().unwrap_or_default().to_string_lossy());
        let key = self.key(suite, &submission);
        if let Some(record) = key.as_ref().and_then(|key| self.recall(key, &name)) {
            self.recalled += 1;
            return self.lang.pick(record.ko, record.en).about(solution);
        }
        let assessment = match (self.settings.is_interrupted)() {
            true => Assessment::not_judged(toolchain::Error::Interrupted.into()),
            false => assess(task, &submission, &self.settings, |_| ()),
        };
        let [ko, en] = Lang::ALL.map(|lang| worded(&assessment, lang));
        let is_quoted = ko.report.to_string().contains(json!(name).to_string().trim_matches('"'));
        // An explanation that was cut short is made again by a run that wants one.
        let explain = if (self.settings.is_interrupted)() { Duration::ZERO } else { self.settings.explain };
        let record = Record { ko, en, explain, quoted_name: is_quoted.then_some(name) };
        // What stood in the way of a verdict may be gone next time.
        if let Some(key) = key.filter(|_| assessment.judgement.verdict != Verdict::NotJudged) {
            serde_json::to_vec(&record).into_iter().for_each(|json| self.context.cache.put(&key, &json));
        }
        self.lang.pick(record.ko, record.en).about(solution)
    }

    fn recall(&self, key: &Key, name: &str) -> Option<Record> {
        let record: Record =
            serde_json::from_slice(&self.context.cache.get(key).filter(|_| self.trusts_cache)?).ok()?;
        let fits = record.explain >= self.settings.explain && record.quoted_name.as_ref().is_none_or(|own| own == name);
        fits.then_some(record)
    }

    /// `None` where something that decides the result is not known.
    fn key(&self, suite: Option<&str>, submission: &Submission) -> Option<Key> {
        let Submission::Source { name, bytes } = submission else { return None };
        let tool = self.tools.get(submission.language(&self.settings.build)?.name)?.as_ref()?;
        let mut key = self.common.clone()?;
        key.add(suite?).add(tool).add(name.rsplit('.').next()?).add(bytes);
        Some(key)
    }
}

/// gridrun's own file stands for the built-in suites and for the judge, which can change within a version.
fn common_key(settings: &Settings) -> Option<Key> {
    let own = std::env::current_exe().and_then(|path| path.metadata()).ok()?;
    let mut key = Key::new("verdicts");
    key.add(FORMAT).add(format!("{} {:?} {:?}", own.len(), own.modified().ok()?, settings.build));
    Some(key)
}

fn word(known: &Known, mistakes: &dyn Mistakes, assessment: &Assessment, lang: Lang) -> Worded {
    let report = Report::new(&known.id, "", mistakes, assessment, lang);
    Worded { report: json!(report), gist: report.gist }
}

impl Worded {
    fn about(mut self, solution: &Solution) -> Self {
        if let Value::Object(fields) = &mut self.report {
            fields.insert("program".to_owned(), solution.path.to_string_lossy().into());
            fields.shift_insert(0, "member".to_owned(), solution.member.clone().into());
        }
        self
    }
}
