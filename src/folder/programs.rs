//! A folder's programs at work: each is built when it is first needed, and runs under generous limits.

use super::contents::{CaseSource, Folder, Layout, Program};
use super::fault::{Ending, Fault, Origin, Part};
use super::files::{LARGEST_FILE, TESTLIB, with_plain_line_ends};
use super::parallel::in_parallel;
use crate::cache::Cache;
use crate::exec::{IsCancelled, Outcome};
use crate::lang::Text;
use crate::system::{Exit, Usage};
use crate::toolchain::{Call, Helper};
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// After Ctrl-C a run may go on this long, since the case that is shown must still be checked.
const GRACE: Duration = Duration::from_secs(1);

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

impl Progress {
    /// The work that begins, and its number of steps. `None` if the same work goes on.
    pub(crate) fn stage(self) -> Option<(Text, usize)> {
        match self {
            Self::Step => None,
            Self::Building { programs } => Some((
                Text("문제의 프로그램을 빌드하는 중 (처음 한 번만)", "building the problem's programs (only once)"),
                programs,
            )),
            Self::MakingCases { cases } => {
                Some((Text("테스트를 만드는 중 (처음 한 번만)", "making the tests (only once)"), cases))
            }
        }
    }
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
    reference: OnceLock<Result<&'a Program, Fault>>,
}

impl<'a> Programs<'a> {
    pub(crate) fn new(folder: &'a Folder, context: Context<'a>) -> Self {
        let all = [&folder.references, &folder.generators, &folder.validators, &folder.checkers].into_iter().flatten();
        let built = all.chain(folder.case_programs()).map(|program| (&*program.file, OnceLock::new())).collect();
        Self { folder, context, built, reference: OnceLock::new() }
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
            // testlib takes seconds to optimise, which a generator does not repay, nor a validator of small inputs.
            let has_large_cases = folder.layout == Layout::Kattis || folder.case_programs().next().is_some();
            let busy = folder.validators.iter().filter(|_| has_large_cases);
            let is_optimised = busy.chain(&folder.references).chain(&folder.checkers).any(|other| other.file == *file);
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

    pub(super) fn run(&self, program: &Program, call: Call, limit: Option<Duration>) -> Result<Outcome, Fault> {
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

    pub(super) fn failure(&self, program: &Program, on: &Origin, outcome: &Outcome, limit: Option<Duration>) -> Fault {
        Fault::Failed {
            file: program.file.clone(),
            on: on.clone(),
            ending: Ending::of(outcome, self.limits(program, limit)),
        }
    }

    /// What a program printed, if it ended well.
    pub(super) fn output(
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

    /// The first that works on this computer, which may lack one's compiler or library.
    pub(crate) fn reference(&self) -> Result<&'a Program, Fault> {
        let choose = || {
            let mut first_fault = None;
            for reference in &self.folder.references {
                match self.try_out(reference) {
                    Ok(()) => return Ok(reference),
                    Err(fault) => first_fault.get_or_insert(fault),
                };
            }
            Err(first_fault.unwrap_or(Fault::Missing(Part::Reference, self.folder.layout)))
        };
        self.reference.get_or_init(choose).clone()
    }

    /// An old Kattis package's `.py` may be Python 2, which shows only when it runs.
    fn try_out(&self, reference: &Program) -> Result<(), Fault> {
        self.helper(reference)?;
        let first =
            self.folder.cases.first().and_then(|case| case.file()).filter(|_| self.folder.layout == Layout::Kattis);
        let Some(file) = first else { return Ok(()) };
        let call = Call { input: &self.folder.files().text(file)?, ..Call::default() };
        self.output(reference, call, &Origin::File(file.to_owned()), None).map(drop)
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
