//! A busy machine slows some runs down. The programs here do that to themselves, and must be told the same.

use super::explaining::explained_with;
use super::{CASE, if_judged};
use crate::support::Folder;
use serde_json::json;

/// Uses 0.3 s: more than an explanation gives a run that it expects not to end.
const DAWDLE: (&str, &str) =
    ("int n;", "#include <ctime>\nint n;\nvoid dawdle() { while (std::clock() < CLOCKS_PER_SEC * 3 / 10) {} }");
const PRINT: &str = r#"std::cout << readAndHunt() << "\n";"#;

fn dawdling_when(condition: &str) -> String {
    format!("{PRINT}\nif ({condition}) dawdle();")
}

#[test]
fn a_slow_run_is_no_second_fault_of_a_wrong_program() {
    let print = dawdling_when("n == 6 && grid[0][0] == 0 && grid[0][1] == 0 && grid[1][0] == 0");
    let edits = [DAWDLE, (PRINT, &print), ("> level) continue", ">= level) continue")];
    let Some(report) = explained_with(&[], "shark", &edits, &["wrong-answer"]) else { return };
    assert_eq!(report["mistakes"], json!(["equal-blocks"]), "{report}");
}

#[test]
fn a_slow_run_is_no_second_fault_of_an_endless_program() {
    let print = dawdling_when("n == 2 && grid[0][1] == 3 && grid[1][0] == 3");
    let edits = [DAWDLE, (PRINT, &print), ("grid[r][c] > 0 && ", "dist[r][c] > 0 && ")];
    let Some(report) = explained_with(&["--time-limit", "1"], "shark", &edits, &["time-limit"]) else { return };
    assert_eq!(report["mistakes"], json!(["empty-is-prey"]), "{report}");
}

#[test]
fn a_second_fault_that_never_ends_is_told_as_such() {
    let print = format!("{PRINT}\nfor (volatile bool stuck = n == 4; stuck;) {{}}");
    let edits = [(PRINT, &*print), ("> level) continue", ">= level) continue")];
    explained_with(&[], "shark", &edits, &["equal-blocks explains", "another fault too", "(time-limit)"]);
}

#[test]
fn a_slow_run_is_not_fragile_reading() {
    let source =
        "import sys, time\nif sys.stdin.read().endswith(' \\n'):\n    while time.process_time() < 1: pass\nprint(3)";
    let folder = Folder::new();
    folder.write("a.py", source).write("case", CASE);
    let Some(ran) = if_judged(folder.run(&["judge", "shark", "a.py", "--input", "case", "--json"])) else { return };
    assert_eq!(ran.expect(0, &["accepted"]).json()[0]["hints"], json!([]));
}
