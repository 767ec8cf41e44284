//! A right program has no divergence, however it keeps its state. These tests build and run real programs.

use super::{Alignment, Divergence, Recording, record, witnesses};
use crate::Problem;
use crate::judge::Tester;
use crate::system::Usage;
use crate::testing::task;
use crate::toolchain::{self, Build, BuildOptions, Error, Submission};
use std::path::Path;
use std::time::Duration;

#[derive(Default)]
struct Seen {
    /// Runs whose watched copy printed the same, and of them those in which some array was followed.
    watched: usize,
    followed: usize,
    claims: Vec<String>,
}

/// Takes each small run in turn for the counterexample. `None` if the language's tool is missing.
fn watch_right_program(problem: Problem, name: &str, bytes: &[u8]) -> Option<Seen> {
    let (task, never) = (task(problem), &|| false);
    let (submission, options) = (
        Submission::Source { name: name.into(), bytes: bytes.into() },
        BuildOptions { warm: true, ..BuildOptions::default() },
    );
    let program =
        match toolchain::build(&submission, Usage { cpu: Duration::from_secs(10), memory: 512 << 20 }, &options, never)
        {
            Ok(Build::Ready(program)) => program,
            Err(Error::NoTool(..)) if std::env::var_os("CI").is_none() => return None,
            _ => panic!("{name} does not build"),
        };
    let Some(probed) = program.probed(&program.tree().unwrap(), never).unwrap() else { return Some(Seen::default()) };
    let pool = program.pool(1).unwrap();
    let tester = Tester::new(task, &program, &pool, never, &|_| ());
    let trials = witnesses(&tester, &task.suite().unwrap()[0], never).unwrap();
    let recordings: Vec<Recording> = record(&tester, &probed, &trials, never).unwrap().into_iter().flatten().collect();
    let mut seen = Seen { watched: recordings.len(), ..Seen::default() };
    for (index, run) in recordings.iter().enumerate() {
        // A wrong program passes fewer inputs, and mostly the small ones.
        for count in [usize::MAX, 4] {
            let others = recordings.iter().enumerate().filter(|other| other.0 != index).map(|other| other.1);
            let alignment = Alignment::of(&Vec::from_iter([run].into_iter().chain(others.take(count))));
            seen.followed += usize::from(count == usize::MAX && !alignment.stops.is_empty());
            seen.claims.extend(Divergence::of(&alignment, run, &probed).map(|claim| {
                let (phase, number, cell) = (claim.checkpoint.phase.when.1, claim.checkpoint.number, &claim.cells[0]);
                format!(
                    "{name}, run {index}, {count} others: {phase} {number} {:?} {} {cell:?}",
                    claim.course, claim.variable
                )
            }));
        }
    }
    Some(seen)
}

/// Finding nothing would prove nothing if no array were followed, so those of `also_followed` must be too.
fn check_models(extension: &str, also_followed: &[&str]) {
    let mut followed = Vec::new();
    for &problem in Problem::all() {
        let model = problem.definition().lesson().models.iter().find(|model| model.0 == extension).unwrap().1;
        let Some(seen) = watch_right_program(problem, &format!("{}.{extension}", problem.id()), model.as_bytes())
        else {
            return;
        };
        assert_eq!(seen.claims, [""; 0]);
        assert!(seen.watched >= 8, "{} was watched in {} runs", problem.id(), seen.watched);
        followed.extend((2 * seen.followed > seen.watched).then_some(problem.id()));
    }
    for id in ["shark", "sprint", "maze"].iter().chain(also_followed) {
        assert!(followed.contains(id), "only {followed:?} are followed");
    }
}

#[test]
fn no_python_model_diverges() {
    check_models("py", &["wall"]);
}

#[test]
fn no_cpp_model_diverges() {
    check_models("cpp", &["dust", "migration", "tomatoes"]);
}

#[test]
fn no_java_model_diverges() {
    check_models("java", &["dust", "migration", "tomatoes"]);
}

/// `RIGHT_PROGRAMS` names a folder that has a folder of accepted programs for each problem.
#[test]
#[ignore = "needs programs that are no part of the project"]
fn no_right_program_diverges() {
    let (folder, mut claims, mut counts) = (std::env::var("RIGHT_PROGRAMS").unwrap(), Vec::new(), [0; 3]);
    for &problem in Problem::all() {
        for path in std::fs::read_dir(Path::new(&folder).join(problem.id()))
            .into_iter()
            .flatten()
            .map(|file| file.unwrap().path())
        {
            let seen = watch_right_program(problem, path.to_str().unwrap(), &std::fs::read(&path).unwrap()).unwrap();
            println!(
                "{}: {} watched, {} followed, {} claims",
                path.display(),
                seen.watched,
                seen.followed,
                seen.claims.len()
            );
            counts =
                [counts[0] + 1, counts[1] + usize::from(seen.watched > 0), counts[2] + usize::from(seen.followed > 0)];
            claims.extend(seen.claims);
        }
    }
    println!("programs, watched, followed: {counts:?}\n{}", claims.join("\n"));
    assert!(counts[0] > 0 && claims.is_empty());
}
