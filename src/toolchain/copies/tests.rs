//! A copy that the compiler refuses loses edits without a word, so the models show that few are lost.

use crate::Problem;
use crate::system::Usage;
use crate::toolchain::{Build, BuildOptions, Submission, build};
use std::time::Duration;

#[test]
#[ignore = "builds every model several times"]
fn a_models_copy_holds_most_of_its_edits() {
    let (mut short, never) = (Vec::new(), &|| false);
    for &problem in Problem::all() {
        for (extension, model) in problem.definition().lesson().models.iter().filter(|model| model.0 != "py") {
            let name = format!("{}.{extension}", problem.id());
            let submission = Submission::Source { name: name.clone(), bytes: model.as_bytes().into() };
            let limits = Usage { cpu: Duration::from_secs(10), memory: 512 << 20 };
            let Ok(Build::Ready(program)) = build(&submission, limits, &BuildOptions::default(), never) else {
                panic!("{name} does not build")
            };
            let tree = program.tree().unwrap();
            let edits = tree.edits(never);
            let held =
                program.switched(&tree, &edits, never).unwrap().map_or(0, |copy| copy.held.len() + copy.alone.len());
            println!("{name}: {held} of {}", edits.len());
            // In C++, a constant in a choice of values costs all the edits of its line.
            let percent = if *extension == "cpp" { 75 } else { 95 };
            short.extend((100 * held < percent * edits.len()).then_some(name));
        }
    }
    assert_eq!(short, [""; 0]);
}
