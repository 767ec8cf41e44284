//! Faults that the suite must catch by design.

use super::{PATIENT, if_judged, model};
use crate::support::{Folder, root};

#[test]
fn a_program_that_keeps_only_the_first_three_prey_is_rejected_on_the_least_grid() {
    for (problem, start) in [("shark", "5\n"), ("battlefield", "1\n5\n")] {
        let source = model(problem, "py").replace("min(prey)", "min(prey[:3])");
        let folder = Folder::new();
        let arguments = [&["judge", problem, "a.py", "--json", "--time-limit", "60"], PATIENT].concat();
        let Some(ran) = if_judged(folder.write("a.py", source).run(&arguments)) else { return };
        let report = ran.expect(1, &[]).json().remove(0);
        assert_eq!(report["verdict"], "wrong-answer");
        assert!(report["counterexample"]["input"].as_str().unwrap().starts_with(start), "{report}");
    }
}

#[test]
fn a_taxi_that_misses_a_tie_on_a_low_tank_is_rejected_in_either_order_of_directions() {
    let first_found = "next((distance[cell], cell) for cell in distance if cell in goals)";
    let source = std::fs::read_to_string(root().join("src/catalog/taxi/programs/model.py"))
        .unwrap()
        .replace("min(waiting)", &format!("min(waiting) if 2 * min(waiting)[0] <= fuel else {first_found}"));
    for source in [source.replace("(0, -1), (0, 1)", "(0, 1), (0, -1)"), source] {
        let folder = Folder::new();
        let arguments = ["judge", "taxi", "a.py", "--json", "--time-limit", "60", "--explain", "0"];
        let Some(ran) = if_judged(folder.write("a.py", source).run(&arguments)) else { return };
        assert_eq!(ran.expect(1, &[]).json()[0]["verdict"], "wrong-answer");
    }
}
