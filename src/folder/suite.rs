//! A folder's suite: its fixed cases and then seeded ones, each held against the folder's own programs. It is made once.

use super::contents::{Case, CaseSource, Flags, Folder, Layout, Program};
use super::fault::{Difference, Fault, Origin};
use super::parallel::in_parallel;
use super::programs::{Programs, Progress};
use crate::cache::Key;
use crate::problem::{Ruling, significant_lines};
use crate::system::Usage;
use crate::toolchain;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

/// testcase-ac checks each generator with the seeds below this.
pub(super) const SEEDS: u64 = 100;
/// With many generators, each gets its share of so many cases.
const MOST_GENERATED: u64 = 300;
/// Cases are generated so many at a time, until they have so many bytes together.
const BATCH: usize = 20;
const MOST_GENERATED_BYTES: usize = 16 << 20;

#[derive(Serialize, Deserialize)]
pub(super) struct Solved {
    pub origin: Origin,
    /// Its index among the folder's fixed cases.
    pub fixed: Option<usize>,
    pub input: String,
    pub answer: String,
    /// What the reference used.
    pub usage: Usage,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Suite {
    pub cases: Vec<Solved>,
    pub reference: Option<String>,
    /// The most time that an accepted program took.
    pub slowest: Option<Duration>,
    /// The generators that gave two inputs for one seed.
    pub unsteady: Vec<String>,
}

/// A fixed case's files, as far as it has them.
struct Texts {
    input: Option<String>,
    answer: Option<String>,
}

impl Programs<'_> {
    pub(super) fn suite(&self) -> Result<Suite, Fault> {
        let (folder, cache) = (self.folder, self.context.cache);
        let texts = folder.texts()?;
        let key = folder.key(&texts);
        if let Some(suite) = cache.get(&key).and_then(|kept| serde_json::from_slice(&kept).ok()) {
            return Ok(suite);
        }
        let suite = self.make_suite(&texts)?;
        serde_json::to_vec(&suite).into_iter().for_each(|json| cache.put(&key, &json));
        Ok(suite)
    }

    fn make_suite(&self, texts: &[Texts]) -> Result<Suite, Fault> {
        let (folder, threads) = (self.folder, self.context.threads);
        let generators = if folder.references.is_empty() { &[] } else { &folder.generators[..] };
        let slowest_first = folder.checkers.iter().chain(&folder.validators).chain(generators);
        self.build(slowest_first.chain(folder.references.first()).chain(folder.case_programs()));
        let reference = folder.references.first().map(|_| self.reference()).transpose()?;
        let seeds = SEEDS.min(MOST_GENERATED.div_ceil(generators.len().max(1) as u64));
        (self.context.progress)(Progress::MakingCases { cases: texts.len() + generators.len() * seeds as usize });
        let mut cases = in_parallel(&Vec::from_iter(texts.iter().enumerate()), threads, |&(index, texts)| {
            self.counted(|| self.fixed(index, texts, reference))
        })?;
        let mut generated = self.generated(0..seeds)?;
        let differs = |generator: &&Program| {
            let origin = Origin::of(generator, Some(0));
            let first = generated.iter().find(|case| case.origin == origin);
            first.is_some_and(|first| self.generate_valid(generator, 0).is_ok_and(|again| again != first.input))
        };
        let unsteady = generators.iter().filter(differs).map(|generator| generator.file.clone()).collect();
        // Of equal cases the first stays, which should be the sample.
        let is_sample = |case: &Solved| case.fixed.is_some_and(|index| folder.cases[index].is_sample);
        cases.sort_by_key(|case| (case.input.len(), !is_sample(case)));
        // A single generator makes the largest input, and a wrong program should fail a small one first.
        let is_printed = |index: usize| matches!(folder.cases[index].source, CaseSource::Program(_));
        generated.splice(0..0, cases.extract_if(.., |case| case.fixed.is_some_and(is_printed)));
        generated.sort_by_key(|case| case.input.len());
        cases.extend(generated);
        let mut seen = HashSet::new();
        let is_new = cases.iter().map(|case| seen.insert((&case.input, folder.flags_of(case.fixed).output.clone())));
        let is_new: Vec<bool> = is_new.collect();
        let cases: Vec<Solved> =
            cases.into_iter().zip(is_new).filter_map(|(case, is_new)| is_new.then_some(case)).collect();
        let slowest = self.slowest_accepted(&cases);
        // An interrupted run must not be kept as a measurement.
        self.check_cancelled()?;
        Ok(Suite { cases, slowest, reference: reference.map(|reference| reference.file.clone()), unsteady })
    }

    fn check_cancelled(&self) -> Result<(), Fault> {
        match (self.context.is_cancelled)() {
            true => Err(Fault::Tool(String::new(), Arc::new(toolchain::Error::Interrupted))),
            false => Ok(()),
        }
    }

    fn counted(&self, make: impl Fn() -> Result<Solved, Fault>) -> Result<Solved, Fault> {
        self.check_cancelled()?;
        make().inspect(|_| (self.context.progress)(Progress::Step))
    }

    fn fixed(&self, index: usize, texts: &Texts, reference: Option<&Program>) -> Result<Solved, Fault> {
        let case = &self.folder.cases[index];
        let (origin, flags) = (case.file().map_or(Origin::Given, |file| Origin::File(file.to_owned())), &*case.flags);
        let input = match &case.source {
            CaseSource::Program(program) => self.require_valid(&self.generate(program, None)?, flags, &origin)?,
            _ => self.require_valid(texts.input.as_deref().unwrap_or_default(), flags, &origin)?,
        };
        let Some((answer, answer_file)) = texts.answer.clone().zip(case.answer.clone()) else {
            return Ok(Solved { fixed: Some(index), ..self.solved(input, flags, origin)? });
        };
        // In a Kattis package, the answer file need not be a right output.
        if self.folder.layout != Layout::Kattis {
            self.require_accepted(&input, &answer, flags, &origin)?;
        }
        let Some(reference) = reference else {
            return Ok(Solved { origin, fixed: Some(index), input, answer, usage: Usage::default() });
        };
        let (output, usage) = self.solve(&input, &origin, None)?;
        let difference = match (self.check([&input, &answer, &output], flags, &origin)?, self.folder.checkers.first()) {
            (Ruling::Right, _) => return Ok(Solved { origin, fixed: Some(index), input, answer, usage }),
            (Ruling::Wrong(Some(said)), Some(checker)) => Difference::Refused { checker: checker.file.clone(), said },
            _ => first_difference(&answer, &output),
        };
        Err(Fault::Contradicts { reference: reference.file.clone(), answer: answer_file, difference })
    }

    fn solved(&self, input: String, flags: &Flags, origin: Origin) -> Result<Solved, Fault> {
        let (answer, usage) = self.solve(&input, &origin, None)?;
        self.require_accepted(&input, &answer, flags, &origin)?;
        Ok(Solved { origin, fixed: None, input, answer, usage })
    }

    /// A case from each generator for each seed, or fewer if they are large. Without a reference there are none.
    pub(super) fn generated(&self, seeds: Range<u64>) -> Result<Vec<Solved>, Fault> {
        let (folder, flags, mut cases) = (self.folder, self.folder.flags(), Vec::<Solved>::new());
        let generators = folder.generators.iter().filter(|_| !folder.references.is_empty());
        let draws: Vec<_> = seeds.flat_map(|seed| generators.clone().map(move |generator| (generator, seed))).collect();
        for batch in draws.chunks(BATCH) {
            cases.extend(in_parallel(batch, self.context.threads, |&(generator, seed)| {
                self.counted(|| {
                    self.solved(self.generate_valid(generator, seed)?, &flags, Origin::of(generator, Some(seed)))
                })
            })?);
            if cases.iter().map(|case| case.input.len() + case.answer.len()).sum::<usize>() > MOST_GENERATED_BYTES {
                break;
            }
        }
        Ok(cases)
    }
}

fn first_difference(expected: &str, output: &str) -> Difference {
    let (right, got) = (significant_lines(expected), significant_lines(output));
    let same = right.iter().zip(&got).take_while(|(right, got)| right == got).count();
    let [expected, got] = [right, got].map(|lines| lines.get(same).copied().unwrap_or_default().to_owned());
    Difference::Lines { line: same + 1, expected, got }
}

impl Folder {
    /// The hash of all in the folder that a verdict rests on.
    pub(crate) fn fingerprint(&self) -> Result<String, Fault> {
        self.obstacle.clone().map_or(Ok(()), Err)?;
        Ok(self.key(&self.texts()?).add([u8::from(self.has_every_validator)]).name())
    }

    fn texts(&self) -> Result<Vec<Texts>, Fault> {
        let of_case = |case: &Case| {
            let input = if let CaseSource::File(file) = &case.source { Some(self.files().text(file)?) } else { None };
            Ok(Texts { input, answer: case.answer.as_ref().map(|file| self.files().text(file)).transpose()? })
        };
        self.cases.iter().map(of_case).collect()
    }

    fn key(&self, texts: &[Texts]) -> Key {
        let mut key = Key::new("suites");
        key.add(format!("{:?} {:?} {}", self.layout, self.time, self.memory_mb));
        for (case, Texts { input, answer }) in self.cases.iter().zip(texts) {
            key.add(format!("{:?} {:?} {:?}", case.file(), case.answer, case.flags));
            [input, answer].into_iter().fold(&mut key, |key, text| key.add(text.as_deref().unwrap_or_default()));
        }
        let all = [&self.references, &self.generators, &self.validators, &self.checkers].into_iter().flatten();
        all.chain(self.case_programs()).for_each(|program| program.code.add_to(key.add(&program.file)));
        key
    }
}
