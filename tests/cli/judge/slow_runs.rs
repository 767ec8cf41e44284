//! A busy machine slows some runs down. The programs here do that to themselves, and must be told the same.

use super::explaining::explained_with;
use super::{CASE, if_judged};
use crate::support::Folder;
use serde_json::{Value, json};

const PRINT: &str = r#"std::cout << readAndHunt() << "\n";"#;
const EQUAL_BLOCKS: (&str, &str) = ("> level) continue", ">= level) continue");

/// Explains a wrong shark program whose run takes `seconds` where `condition` holds at its end.
#[track_caller]
fn explained_though_slow(edits: &[(&str, &str)], condition: &str, seconds: f64, flags: &[&str]) -> Option<Value> {
    let folder = Folder::new();
    let slow = format!(
        "{PRINT}\nif ({condition}) {{ std::ofstream({:?}); while (std::clock() < {seconds} * CLOCKS_PER_SEC) {{}} }}",
        folder.path("was-slow")
    );
    let slowing = [("int n;", "#include <ctime>\n#include <fstream>\nint n;"), (PRINT, &slow)];
    let report = explained_with(flags, "shark", &[edits, &slowing].concat(), &[])?;
    assert_eq!(folder.names(), ["was-slow"]);
    Some(report)
}

#[track_caller]
fn assert_named(report: Option<Value>, verdict: &str, id: &str) {
    if let Some(report) = report {
        assert_eq!(report["verdict"], verdict, "{report}");
        assert_eq!(report["mistakes"], json!([id]), "{report}");
    }
}

#[test]
fn a_slow_run_is_no_second_fault_of_a_wrong_program() {
    let several = "n == 6 && grid[0][0] == 0 && grid[0][1] == 0 && grid[1][0] == 0";
    assert_named(explained_though_slow(&[EQUAL_BLOCKS], several, 0.3, &[]), "wrong-answer", "equal-blocks");
}

#[test]
fn a_run_within_the_real_limit_is_no_second_fault() {
    let one = "n == 2 && grid[0][1] == 3 && grid[1][0] == 3";
    assert_named(
        explained_though_slow(&[EQUAL_BLOCKS], one, 1.5, &["--time-limit", "5"]),
        "wrong-answer",
        "equal-blocks",
    );
}

#[test]
fn a_slow_run_is_no_second_fault_of_an_endless_program() {
    let (edits, one) = ([("grid[r][c] > 0 && ", "dist[r][c] > 0 && ")], "n == 2 && grid[0][1] == 3 && grid[1][0] == 3");
    assert_named(explained_though_slow(&edits, one, 0.3, &["--time-limit", "1"]), "time-limit", "empty-is-prey");
}

#[test]
fn a_slow_run_is_no_second_fault_of_a_program_that_is_seldom_endless() {
    let edits = [
        ("        search(row, col, level);", "grid[row][col] = 9; search(row, col, level);"),
        ("total += nearest;", "total += nearest; grid[from.first][from.second] = 0;"),
        ("int nearest =", "auto from = std::make_pair(row, col); int nearest ="),
    ];
    assert_named(
        explained_though_slow(&edits, "n == 7 && grid[6][6] > 2", 0.3, &["--time-limit", "1"]),
        "time-limit",
        "eats-own-start",
    );
}

#[test]
fn a_second_fault_that_never_ends_is_told_as_such() {
    let stuck = format!("{PRINT}\nfor (volatile bool stuck = n == 4; stuck;) {{}}");
    let texts = ["equal-blocks explains", "another fault too", "(time-limit)"];
    explained_with(&[], "shark", &[(PRINT, &stuck), EQUAL_BLOCKS], &texts);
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
