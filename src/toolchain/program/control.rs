//! The control: a program that cannot be wrong, built and run as the user's was.

use super::Program;
use crate::exec::{IsCancelled, Job, OUTPUT_LIMIT, Start};
use crate::system::{Exit, Usage};
use crate::toolchain::languages::{Family, PYPY};
use crate::toolchain::{Build, BuildOptions, Error, Failure, Submission, build, messages};
use std::time::Duration;

const ANSWER: &str = "42";
/// The control gets at least these limits, so that one which is set too low can be told from a runtime that is broken.
const LEAST_LIMITS: Usage = Usage { cpu: Duration::from_secs(5), memory: 256 << 20 };

fn text(family: Family) -> &'static str {
    match family {
        Family::Python => "print(42)",
        Family::C => "#include <stdio.h>\nint main(void) { puts(\"42\"); return 0; }",
        Family::Java => "public class Main { public static void main(String[] a) { System.out.println(42); } }",
        Family::JavaScript => "console.log(42)",
        Family::Rust => "fn main() { println!(\"42\"); }",
    }
}

impl Program {
    /// An error if even a right program in this language would fail here. A command has no control.
    pub(crate) fn run_control(&self, is_cancelled: IsCancelled) -> Result<(), Error> {
        let Some(language) = self.source().map(|source| source.language) else { return Ok(()) };
        let (name, bytes) = (format!("control.{}", language.extensions[0]), text(language.family).into());
        let limits = self.limits.max(LEAST_LIMITS);
        let options = BuildOptions {
            pypy: language.name == PYPY.name,
            time_limit: Some(limits.cpu),
            memory_mb: Some(limits.memory >> 20),
            ..BuildOptions::default()
        };
        let control = match build(&Submission::Source { name, bytes }, limits, &options, is_cancelled)? {
            Build::Ready(control) => control,
            Build::Rejected(rejection) => {
                return Err(Error::BrokenTool(language, messages::summary(&rejection.message.unwrap_or_default())));
            }
        };
        let job = Job { input: "", order: "", cpu_limit: limits.cpu, output_limit: OUTPUT_LIMIT, start: Start::Cold };
        let outcome = control.runner(0, 1).run(&job, is_cancelled)?.ok_or(Error::Interrupted)?;
        if outcome.exit != Exit::Code(0) || outcome.output.trim_end() != ANSWER {
            return Err(Error::BrokenRuntime(language, Failure::of(&outcome)));
        }
        let used = outcome.usage;
        if used.cpu > self.limits.cpu || used.memory > self.limits.memory {
            return Err(Error::LimitTooLow { used, limits: self.limits });
        }
        Ok(())
    }
}
