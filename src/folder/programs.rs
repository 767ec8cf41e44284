//! A folder's programs at work: each is built when it is first needed, and is called as its layout says.

use super::compare;
use super::contents::{CaseSource, Flags, Folder, Layout, Program};
use super::fault::{Ending, Fault, Origin, Part};
use super::files::{LARGEST_FILE, TESTLIB, last_part, with_plain_line_ends};
use super::parallel::in_parallel;
use crate::cache::Cache;
use crate::exec::{IsCancelled, Outcome};
use crate::problem::{Ruling, significant_lines};
use crate::system::{Exit, Usage};
use crate::toolchain::{Call, Helper};
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// After Ctrl-C a run may go on this long, since the case that is shown must still be checked.
const GRACE: Duration = Duration::from_secs(1);
/// The exit codes for "right" and for "wrong". In testlib, 2 is "wrongly printed".
const TESTLIB_CODES: (i32, &[i32]) = (0, &[1, 2]);
const KATTIS_CODES: (i32, &[i32]) = (42, &[43]);

#[derive(Clone, Copy)]
pub(crate) enum Progress {
    Building {
        programs: usize,
    },
    MakingCases {
        cases: usize,
    },
    /// One more program or case is done.
    Step,
}

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub cache: &'a Cache,
    pub threads: usize,
    pub is_cancelled: IsCancelled<'a>,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

pub(crate) struct Programs<'a> {
    pub(super) folder: &'a Folder,
    pub(super) context: Context<'a>,
    /// By file.
    built: HashMap<&'a str, OnceLock<Result<Helper, Fault>>>,
}

/// What a validator made of an input.
pub(crate) enum Admission<'a> {
    /// The text as it passed. It may have lost white space at the ends of its lines.
    Valid(String),
    Invalid {
        validator: &'a str,
        said: String,
    },
}

impl<'a> Programs<'a> {
    pub(crate) fn new(folder: &'a Folder, context: Context<'a>) -> Self {
        let all = [&folder.references, &folder.generators, &folder.validators, &folder.checkers].into_iter().flatten();
        let built = all.chain(folder.case_programs()).map(|program| (&*program.file, OnceLock::new())).collect();
        Self { folder, context, built }
    }

    /// Builds these side by side. What goes wrong shows when a program is run.
    pub(crate) fn build(&self, programs: impl IntoIterator<Item = &'a Program>) {
        let programs: Vec<&Program> = programs.into_iter().collect();
        (self.context.progress)(Progress::Building { programs: programs.len() });
        let _ = in_parallel(&programs, self.context.threads, |program| {
            let _ = self.helper(program);
            (self.context.progress)(Progress::Step);
            Ok::<(), ()>(())
        });
    }

    fn helper(&self, program: &Program) -> Result<&Helper, Fault> {
        let (Program { file, code }, folder) = (program, self.folder);
        let build = || {
            // A generator or a validator works for milliseconds, and testlib takes seconds to optimise.
            let is_optimised = folder.references.iter().chain(&folder.checkers).any(|other| other.file == *file);
            let Context { cache, is_cancelled, .. } = self.context;
            let built = Helper::build(code, is_optimised, folder.helper_limits().memory, cache, is_cancelled);
            let lacks_testlib = code.companions.iter().all(|(name, _)| name != TESTLIB);
            built.map_err(|error| Fault::Tool(file.clone(), Arc::new(error)))?.map_err(|said| {
                match said.contains(TESTLIB) {
                    true if lacks_testlib => Fault::NoTestlib(file.clone()),
                    _ => Fault::NotBuilt { file: file.clone(), said },
                }
            })
        };
        let built = self.built.get(&**file).ok_or_else(|| Fault::UnknownLanguage(file.clone()))?;
        built.get_or_init(build).as_ref().map_err(Fault::clone)
    }

    fn run(&self, program: &Program, call: Call, limit: Option<Duration>) -> Result<Outcome, Fault> {
        let (helper, started) = (self.helper(program)?, Instant::now());
        let call = Call { cpu_limit: self.limits(program, limit).cpu, output_limit: LARGEST_FILE, ..call };
        let is_cancelled = || (self.context.is_cancelled)() && started.elapsed() > GRACE;
        helper.run(&call, &is_cancelled).map_err(|error| Fault::Tool(program.file.clone(), Arc::new(error)))
    }

    fn limits(&self, program: &Program, cpu: Option<Duration>) -> Usage {
        let (usual, stated) = (self.folder.helper_limits(), self.folder.stated_limits(None));
        let allowed = program.code.language().map_or(stated, |language| language.allowance(stated));
        Usage { cpu: cpu.unwrap_or(usual.cpu.max(2 * allowed.cpu)), ..usual }
    }

    fn failure(&self, program: &Program, on: &Origin, outcome: &Outcome, limit: Option<Duration>) -> Fault {
        Fault::Failed {
            file: program.file.clone(),
            on: on.clone(),
            ending: Ending::of(outcome, self.limits(program, limit)),
        }
    }

    /// What a program printed, if it ended well.
    fn output(
        &self,
        program: &Program,
        call: Call,
        on: &Origin,
        limit: Option<Duration>,
    ) -> Result<(String, Usage), Fault> {
        let outcome = self.run(program, call, limit)?;
        // A thread that dies leaves the exit code at 0.
        if outcome.excess.is_some() || outcome.exit != Exit::Code(0) || outcome.errors.contains("Exception in thread") {
            return Err(self.failure(program, on, &outcome, limit));
        }
        Ok((with_plain_line_ends(&outcome.output), outcome.usage))
    }

    /// The first that builds on this computer, which may lack one's compiler or library.
    pub(crate) fn reference(&self) -> Result<&'a Program, Fault> {
        let mut first_fault = None;
        for reference in &self.folder.references {
            match self.helper(reference) {
                Ok(_) => return Ok(reference),
                Err(fault) => first_fault.get_or_insert(fault),
            };
        }
        Err(first_fault.unwrap_or(Fault::Missing(Part::Reference, self.folder.layout)))
    }

    pub(crate) fn solve(&self, input: &str, on: &Origin, limit: Option<Duration>) -> Result<(String, Usage), Fault> {
        self.output(self.reference()?, Call { input, ..Call::default() }, on, limit)
    }

    /// What a generator prints for a seed, or a single generator without one.
    pub(super) fn generate(&self, generator: &Program, seed: Option<u64>) -> Result<String, Fault> {
        let (word, on) = (seed.map(|seed| seed.to_string()), Origin::of(generator, seed));
        let call = Call { arguments: &Vec::from_iter(word.as_deref()), ..Call::default() };
        Ok(self.output(generator, call, &on, None)?.0)
    }

    /// A generated input that the validators accept.
    pub(crate) fn generate_valid(&self, generator: &Program, seed: u64) -> Result<String, Fault> {
        self.require_valid(
            &self.generate(generator, Some(seed))?,
            &self.folder.flags(),
            &Origin::of(generator, Some(seed)),
        )
    }

    pub(super) fn require_valid(&self, text: &str, flags: &Flags, on: &Origin) -> Result<String, Fault> {
        match self.admit(text, flags, on)? {
            Admission::Valid(text) => Ok(text),
            Admission::Invalid { validator, said } => {
                Err(Fault::Invalid { input: on.clone(), validator: validator.to_owned(), said })
            }
        }
    }

    /// A validator is strict about white space, which people and editors are not. So the tidied text may pass in its place.
    pub(crate) fn admit(&self, text: &str, flags: &Flags, on: &Origin) -> Result<Admission<'a>, Fault> {
        let ended = if text.is_empty() || text.ends_with('\n') { text.to_owned() } else { format!("{text}\n") };
        let tidied = significant_lines(text)
            .into_iter()
            .skip_while(|line| line.is_empty())
            .map(|line| format!("{line}\n"))
            .collect();
        let (mut forms, mut refusal) = (vec![ended, tidied], None);
        forms.dedup();
        for form in forms {
            match self.refusal(&form, flags, on, None)? {
                None => return Ok(Admission::Valid(form)),
                Some((validator, said)) => refusal = Some(Admission::Invalid { validator, said }),
            }
        }
        Ok(refusal.unwrap_or(Admission::Valid(String::new())))
    }

    /// The first validator that refuses the text, and its words.
    pub(super) fn refusal(
        &self,
        input: &str,
        flags: &Flags,
        on: &Origin,
        limit: Option<Duration>,
    ) -> Result<Option<(&'a str, String)>, Fault> {
        for validator in &self.folder.validators {
            let names = [last_part(&validator.file), validator.name(), ""];
            let own = names.into_iter().find_map(|name| flags.input.get(name)).into_iter().flatten();
            let arguments: Vec<&str> = own.map(String::as_str).collect();
            let outcome = self.run(validator, Call { arguments: &arguments, input, ..Call::default() }, limit)?;
            if outcome.excess.is_some() {
                return Err(self.failure(validator, on, &outcome, limit));
            } else if outcome.exit != Exit::Code(self.codes().0) {
                return Ok(Some((&validator.file, Helper::remark(&outcome))));
            }
        }
        Ok(None)
    }

    fn codes(&self) -> (i32, &'static [i32]) {
        if self.folder.layout == Layout::Kattis { KATTIS_CODES } else { TESTLIB_CODES }
    }

    pub(super) fn check(
        &self,
        [input, expected, output]: [&str; 3],
        flags: &Flags,
        on: &Origin,
    ) -> Result<Ruling, Fault> {
        let (output, layout) = (with_plain_line_ends(output), self.folder.layout);
        if self.folder.checkers.is_empty() {
            return Ok(compare::is_same(layout, &flags.output, expected, &output).into());
        }
        let [tidy_output, tidy_expected] = [&output, expected].map(|text| significant_lines(text).join("\n"));
        let mut arguments = vec!["case.in", "case.ans", "feedback/"];
        arguments.extend(flags.output.iter().map(String::as_str));
        let kattis_files = [("case.in", input), ("case.ans", expected)];
        let testlib_files = [("case.in", input), ("case.out", &tidy_output), ("case.ans", &tidy_expected)];
        for checker in &self.folder.checkers {
            let (arguments, input, files, message_file): (&[_], _, &[_], _) = match layout {
                Layout::Kattis => (&arguments, &*output, &kattis_files, "feedback/judgemessage.txt"),
                _ => (&["case.in", "case.out", "case.ans", "result.txt"], "", &testlib_files, "result.txt"),
            };
            let call = Call { arguments, input, files, message_file: Some(message_file), ..Call::default() };
            let (outcome, (right, wrong)) = (self.run(checker, call, None)?, self.codes());
            match outcome.exit {
                _ if outcome.excess.is_some() || Helper::has_thrown(&outcome) => {}
                Exit::Code(code) if code == right => continue,
                Exit::Code(code) if wrong.contains(&code) => return Ok(Ruling::Wrong(Some(Helper::remark(&outcome)))),
                _ => {}
            }
            return Err(self.failure(checker, on, &outcome, None));
        }
        Ok(Ruling::Right)
    }

    /// A checker that refused everything would fail every learner.
    pub(super) fn require_accepted(&self, input: &str, answer: &str, flags: &Flags, on: &Origin) -> Result<(), Fault> {
        match (self.check([input, answer, answer], flags, on)?, self.folder.checkers.first()) {
            (Ruling::Wrong(said), Some(checker)) => Err(Fault::RefusesAnswer {
                checker: checker.file.clone(),
                on: on.clone(),
                said: said.unwrap_or_default(),
            }),
            _ => Ok(()),
        }
    }
}

impl Origin {
    pub(super) fn of(generator: &Program, seed: Option<u64>) -> Self {
        let file = generator.file.clone();
        if let Some(seed) = seed { Self::Seed { generator: file, seed } } else { Self::File(file) }
    }
}

impl Folder {
    pub(super) fn case_programs(&self) -> impl Iterator<Item = &Program> {
        self.cases
            .iter()
            .filter_map(|case| if let CaseSource::Program(program) = &case.source { Some(program) } else { None })
    }
}
