//! Whether a program that is too slow in CPython would pass with `--pypy`.

use super::finding::UnderPyPy;
use crate::exec::{Excess, IsCancelled, Pool};
use crate::judge::{self, Error, Plan, Progress, Tester};
use crate::problem::Input;
use crate::toolchain::{self, Program};

/// `None` if PyPy refuses the source. The pool comes first, to be dropped before its program.
type Built = Result<Option<(Pool, Program)>, Error>;

pub(crate) struct PyPy<'a> {
    /// What the verdict was judged on.
    pub plan: &'a Plan,
    /// Builds the same source for PyPy, with so many runners.
    pub build: &'a (dyn Fn(usize, IsCancelled) -> Built + Sync),
}

impl PyPy<'_> {
    /// Judges the plan, and then the `slow` inputs that it lacks. `None` if that `is_over` too soon.
    pub(super) fn judge(&self, cpython: &Tester, slow: [&Input; 2], is_over: IsCancelled) -> Option<UnderPyPy> {
        match self.try_to_judge(cpython, slow, is_over) {
            Ok(found) => Some(found),
            Err(Error::Program(toolchain::Error::Interrupted)) => None,
            Err(Error::Program(toolchain::Error::NoTool(_))) => Some(UnderPyPy::Missing),
            Err(error) => (!is_over()).then_some(UnderPyPy::NotJudged(error)),
        }
    }

    fn try_to_judge(&self, cpython: &Tester, slow: [&Input; 2], is_over: IsCancelled) -> Result<UnderPyPy, Error> {
        // One core is left to CPython's longer run.
        let runners = cpython.pool.size().saturating_sub(1).max(1);
        let Some((pool, program)) = &(self.build)(runners, is_over)? else {
            return if is_over() { Err(toolchain::Error::Interrupted.into()) } else { Ok(UnderPyPy::Refused) };
        };
        let progress = |progress| {
            if matches!(progress, Progress::Ran) {
                (cpython.progress)(progress);
            }
        };
        let tester = Tester::new(cpython.task, program, pool, is_over, &progress);
        let plan = Plan { own_inputs: self.plan.own_inputs.clone(), search: None, ..*self.plan };
        let mut judgement = judge::judge(&tester, &plan, &mut |_| ());
        judgement.error.take().map_or(Ok(()), Err)?;
        let (mut trials, mut slowest, limit) = (judgement.trials, judgement.usage.cpu, tester.limits().cpu);
        for input in slow {
            if trials.iter().all(|trial| trial.passed() && trial.input != *input) {
                let trial = tester.run_cold(input, is_over)?.ok_or(toolchain::Error::Interrupted)?;
                slowest = slowest.max(trial.outcome.usage.cpu);
                trials.push(trial);
            }
        }
        Ok(match trials.pop_if(|last| !last.passed()) {
            None => UnderPyPy::Passes { runs: judgement.passed, slowest, limit },
            Some(failure) if failure.outcome.excess == Some(Excess::Cpu) => UnderPyPy::TooSlow { limit },
            Some(failure) => UnderPyPy::Fails(Box::new(failure)),
        })
    }
}
