//! A folder as the judge's [`Task`].

use super::contents::{Flags, Folder, Unused};
use super::fault::{Fault, Origin, Part};
use super::prepared::{Known, Prepared, input};
use super::programs::{Context, Programs};
use super::shrink;
use super::suite::SEEDS;
use crate::problem::{Basis, Candidates, Draw, Input, Ruling, Task, TaskError};
use crate::schema::Effort;
use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

/// A fresh input costs three processes, so a request gets no more than this.
const MOST_FRESH: u64 = 60;
/// A shrunk input may be illegal in a way that its validator misses, and may then keep the reference busy for ever.
/// So the reference gets only this much, and twice its slowest run.
const TIME_ON_SHRUNK: Duration = Duration::from_secs(1);

pub(crate) struct FolderTask<'a> {
    pub programs: Programs<'a>,
    prepared: OnceLock<Result<Prepared, Fault>>,
    /// Generated inputs beyond the suite's, the same on every run.
    spare: OnceLock<Vec<Input>>,
    /// The answers that the user gave with their own inputs.
    given: Mutex<HashMap<String, String>>,
    /// Whether each shrunk input was valid, by its hash. Shrinking comes upon the same text again and again.
    validity: (RandomState, Mutex<HashMap<u64, bool>>),
}

pub(crate) struct Test {
    pub input: String,
    pub answer: String,
    pub flags: Arc<Flags>,
    pub is_sample: bool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> FolderTask<'a> {
    pub(crate) fn new(folder: &'a Folder, context: Context<'a>) -> Self {
        let (prepared, spare, given, validity) = Default::default();
        Self { programs: Programs::new(folder, context), prepared, spare, given, validity }
    }

    pub(crate) fn folder(&self) -> &'a Folder {
        self.programs.folder
    }

    /// For a folder without a reference, which can judge no other input than those whose answers it is told.
    pub(crate) fn learn(&self, input: &str, answer: &str) {
        lock(&self.given).insert(input.to_owned(), answer.to_owned());
    }

    /// Known once the suite is made.
    pub(crate) fn unsteady_generators(&self) -> &[String] {
        self.prepared.get().and_then(|prepared| prepared.as_ref().ok()).map_or(&[], |prepared| &prepared.unsteady)
    }

    /// The suite, which is never empty.
    pub(crate) fn tests(&self) -> Result<Vec<Test>, Fault> {
        self.require_cases()?;
        let is_sample = |origin: &Origin| {
            let mut samples = self.folder().cases.iter().filter(|case| case.is_sample);
            matches!(origin, Origin::File(file) if samples.any(|case| case.file() == Some(file)))
        };
        let with_details = |input: &Input| {
            let Known { origin, flags } = self.known(input);
            let answer = input.known_output().unwrap_or_default().to_owned();
            Test { input: input.text().to_owned(), answer, flags, is_sample: is_sample(&origin) }
        };
        Ok(self.prepared()?.inputs.iter().map(with_details).collect())
    }

    fn require_cases(&self) -> Result<(), Fault> {
        let folder = self.folder();
        let is_unanswered =
            |(why, _): &(Unused, _)| matches!(why, Unused::NoAnswer | Unused::GeneratorWithoutReference);
        let missing = if folder.unused.iter().any(is_unanswered) { Part::Reference } else { Part::Cases };
        if self.prepared()?.inputs.is_empty() { Err(Fault::Missing(missing, folder.layout)) } else { Ok(()) }
    }

    fn prepared(&self) -> Result<&Prepared, Fault> {
        self.prepared.get_or_init(|| Prepared::new(&self.programs)).as_ref().map_err(Fault::clone)
    }

    fn known(&self, input: &Input) -> Known {
        let given = || Known { origin: Origin::Given, flags: self.folder().flags() };
        input.parsed::<Known>().cloned().unwrap_or_else(given)
    }

    fn located<T>(&self, result: Result<T, Fault>) -> Result<T, TaskError> {
        result.map_err(|fault| fault.in_folder(&self.folder().path))
    }

    fn limit_on(&self, origin: &Origin) -> Option<Duration> {
        let slowest = self.prepared().map_or(Duration::ZERO, |prepared| prepared.slowest);
        (*origin == Origin::Shrunk).then_some(TIME_ON_SHRUNK + 2 * slowest)
    }

    /// By the reference, or else by a fixed case or the user.
    pub(crate) fn answer(&self, text: &str) -> Result<String, Fault> {
        if !self.folder().references.is_empty() {
            return Ok(self.programs.solve(text, &Origin::Given, None)?.0);
        }
        let same = self.prepared()?.inputs.iter().find(|input| input.text().trim_end() == text.trim_end());
        let fixed = same.and_then(Input::known_output).map(str::to_owned);
        fixed.or(lock(&self.given).get(text).cloned()).ok_or(Fault::Missing(Part::Reference, self.folder().layout))
    }

    /// A shrunk input counts only if the validators accept it, and the reference and the checker get through it.
    fn vet(&self, shrunk: &Input, Known { origin, flags }: &Known) -> Result<bool, Fault> {
        let (text, limit) = (shrunk.text(), self.limit_on(origin));
        let vetted = self.programs.refusal(text, flags, origin).and_then(|refusal| {
            if refusal.is_none() {
                let (answer, _) = self.programs.solve(text, origin, limit)?;
                self.programs.require_accepted(text, &answer, flags, origin)?;
                shrunk.clone().with_expected(&answer);
            }
            Ok(refusal.is_none())
        });
        match vetted {
            Err(Fault::Failed { .. } | Fault::RefusesAnswer { .. }) => Ok(false),
            Err(_) if (self.programs.context.is_cancelled)() => Ok(false),
            vetted => vetted,
        }
    }
}

impl Task for FolderTask<'_> {
    fn prepare(&self, needs_cases: bool) -> Result<(), TaskError> {
        self.located(if needs_cases { self.require_cases() } else { self.prepared().map(drop) })
    }

    fn is_built_in(&self) -> bool {
        false
    }

    fn basis(&self) -> Option<Basis> {
        self.prepared().ok().map(|prepared| prepared.basis.clone())
    }

    fn limits(&self) -> (Duration, u64) {
        let limits = self.prepared().map_or(self.folder().stated_limits(None), |prepared| prepared.limits);
        (limits.cpu, limits.memory >> 20)
    }

    fn sides(&self) -> RangeInclusive<usize> {
        1..=usize::MAX
    }

    /// One short number may ask for any amount of work.
    fn small_side(&self) -> usize {
        0
    }

    fn read(&self, text: &str) -> Result<Input, TaskError> {
        Ok(input(text, Origin::Given, self.folder().flags()))
    }

    fn suite(&self) -> Result<&[Input], TaskError> {
        self.located(self.prepared()).map(|prepared| &prepared.inputs[..])
    }

    /// A generator cannot be asked for a size, so a request for one gets the same spare inputs each time.
    fn fresh(&self, draw: &Draw) -> Result<Vec<Input>, TaskError> {
        let seeds = MOST_FRESH.min(draw.count as u64).div_ceil(self.folder().generators.len().max(1) as u64);
        let from = |first: u64| Ok::<_, Fault>(self.folder().inputs(self.programs.generated(first..first + seeds)?));
        let drawn = match draw.sides {
            // Nobody has checked the generator with these seeds, and the search for a fix can do without them.
            Some(_) => Ok(self.spare.get_or_init(|| from(SEEDS).unwrap_or_default()).clone()),
            // Many generators read their seed as an `int`.
            None => from(draw.seed % (1 << 24) * MOST_FRESH),
        };
        if (self.programs.context.is_cancelled)() { Ok(Vec::new()) } else { self.located(drawn) }
    }

    /// The suite's inputs have passed already. Without a validator, nothing speaks against the user's own.
    fn is_valid(&self, input: &Input) -> Result<bool, TaskError> {
        let known = self.known(input);
        match known.origin {
            Origin::File(_) | Origin::Seed { .. } => Ok(true),
            Origin::Given => self
                .located(self.programs.refusal(input.text(), &known.flags, &known.origin))
                .map(|refusal| refusal.is_none()),
            Origin::Shrunk => {
                let hash = self.validity.0.hash_one(input.text());
                let before = lock(&self.validity.1).get(&hash).copied();
                let is_valid = self.located(before.map_or_else(|| self.vet(input, &known), Ok))?;
                lock(&self.validity.1).insert(hash, is_valid);
                Ok(is_valid)
            }
        }
    }

    fn solve(&self, input: &Input) -> Result<String, TaskError> {
        self.located(self.answer(input.text()))
    }

    fn check(&self, input: &Input, expected: &str, output: &str) -> Result<Ruling, TaskError> {
        let Known { origin, flags } = self.known(input);
        self.located(self.programs.check([input.text(), expected, output], &flags, &origin))
    }

    fn has_many_answers(&self) -> bool {
        self.prepared().is_ok_and(|prepared| prepared.has_many_answers)
    }

    fn smaller<'b>(&'b self, failing: &'b Input, effort: Effort, start: usize) -> Candidates<'b> {
        let flags = self.known(failing).flags;
        let texts =
            self.folder().can_shrink().then(|| shrink::smaller(failing.text(), effort, start)).into_iter().flatten();
        Box::new(texts.map(move |(place, text)| (place, input(&text, Origin::Shrunk, Arc::clone(&flags)))))
    }
}
