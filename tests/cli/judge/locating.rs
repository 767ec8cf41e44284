//! From a wrong answer to the step and the line, in real programs.

use super::{PATIENT, if_judged};
use crate::support::{Folder, root};
use serde_json::{Value, json};

const MAZE_C: &str = r#"#include <stdio.h>
int dr[4] = {0, 0, 1, -1}, dc[4] = {1, -1, 0, 0};
char maze[100][101];
int steps[100][100], queue[10000];
int main(void) {
    int n, m, head = 0, tail = 1;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", maze[r]);
    steps[0][0] = 1;
    while (head < tail) {
        int r = queue[head] / m, c = queue[head] % m;
        head++;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nc < 0 || nr >= n || nc >= m) continue;
            if (maze[nr][nc] != '1' || steps[nr][nc]) continue;
            steps[nr][nc] = steps[r][c] + 1;
            queue[tail++] = nr * m + nc;
        }
    }
    printf("%d\n", steps[n - 1][m - 1]);
}
"#;

/// Its arrays start at 1, and the search keeps the distance plus one.
const MAZE_JAVA: &str = r#"package study;
import java.util.*;
public class Maze {
    static int[] dr = {0, 0, 1, -1}, dc = {1, -1, 0, 0};
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        char[][] maze = new char[n + 2][m + 2];
        int[][] steps = new int[n + 2][m + 2];
        for (int r = 1; r <= n; r++) in.next().getChars(0, m, maze[r], 1);
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {1, 1});
        steps[1][1] = 1;
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int d = 0; d < 3; d++) {
                int r = at[0] + dr[d], c = at[1] + dc[d];
                if (maze[r][c] != '1' || steps[r][c] > 0) continue;
                steps[r][c] = steps[at[0]][at[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
        System.out.println(steps[n][m]);
    }
}
"#;

/// Each day works on a copy, which a call then copies back.
const MIGRATION_CPP: &str = r#"#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;
int n, low, high;
vector<vector<int>> people(50, vector<int>(50)), later = people;
bool seen[50][50];
void gather(int r, int c, vector<pair<int, int>> &all) {
    seen[r][c] = true;
    all.push_back({r, c});
    for (auto [nr, nc] : {pair{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}) {
        if (nr < 0 || nc < 0 || nr >= n || nc >= n || seen[nr][nc]) continue;
        int gap = abs(people[r][c] - people[nr][nc]);
        if (low <= gap && gap <= high) gather(nr, nc, all);
    }
}
int main() {
    cin >> n >> low >> high;
    for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) cin >> people[r][c];
    int days = 0;
    for (; days < 3000; days++) {
        int unions = 0;
        for (auto &row : seen) for (bool &cell : row) cell = false;
        for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) {
            if (seen[r][c]) continue;
            vector<pair<int, int>> all;
            gather(r, c, all);
            int total = 0, count = all.size();
            for (auto at : all) total += people[at.first][at.second];
            for (auto at : all) later[at.first][at.second] = (total + count / 2) / count;
            unions++;
        }
        if (unions == n * n) break;
        people = later;
    }
    cout << days << endl;
}
"#;

fn example() -> String {
    std::fs::read_to_string(root().join("examples/dust.py")).unwrap()
}

/// Also checks that the file is as it was.
fn judged(problem: &str, name: &str, source: &str) -> Option<Value> {
    let folder = Folder::new();
    let ran = if_judged(folder.write(name, source).run(&[&["judge", problem, name, "--json"], PATIENT].concat()))?;
    assert_eq!((folder.names().len(), &*std::fs::read_to_string(folder.path(name)).unwrap()), (1, source));
    Some(ran.expect(1, &[]).json().remove(0))
}

fn fixed_lines(report: &Value) -> Vec<u64> {
    report["fix"]
        .as_array()
        .unwrap_or_else(|| panic!("{report}"))
        .iter()
        .map(|change| change["line"].as_u64().unwrap())
        .collect()
}

#[track_caller]
fn assert_says(report: &Value, words: &str) {
    assert!(report["hints"].to_string().contains(words), "{report}");
}

#[test]
fn a_wrong_board_gets_its_step_cell_and_line() {
    let Some(report) = judged("dust", "a.py", &example()) else { return };
    let change = json!({"line": 32, "before": "    board[start][2] = 0", "after": "    board[start][1] = 0"});
    assert_eq!(
        (&report["fix"], &report["hints"][0]),
        (&json!([change]), &json!("A small change on line 32 passes every test."))
    );
    assert_says(&report, "After the wind of second 1, `board[");
    // The step is an event of the right run, which shows the value that was expected.
    let (found, input) = (&report["divergence"], report["counterexample"]["input"].as_str().unwrap());
    let replay =
        Folder::new().write("in", input).run(&["replay", "dust", "in", "--json"]).expect(0, &[]).json().remove(0);
    assert_eq!(
        (&found["variable"], &replay["events"][found["step"].as_u64().unwrap() as usize]["kind"]),
        (&json!("board"), &json!("wind"))
    );
    assert!(
        found["cells"]
            .as_array()
            .unwrap()
            .iter()
            .all(|cell| cell["expected"] != cell["got"] && cell["col"].as_u64() <= Some(2))
    );
}

#[test]
fn the_change_is_shown_only_when_asked_for() {
    let folder = Folder::new();
    folder.write("a.c", MAZE_C.replace("nc >= m", "nc >= m - 1"));
    let judge = |flags: &[&str]| {
        if_judged(folder.run(&[&["judge", "maze", "a.c", "--force", "--report", "a.html"], PATIENT, flags].concat()))
    };
    let page = || std::fs::read_to_string(folder.path("a.html")).unwrap();
    let Some(plain) = judge(&[]) else { return };
    let out = plain.expect(1, &["A small change on line 15 passes every test.", "--show-fix"]).out;
    assert!(!out.contains("continue") && !page().contains("15 + ") && out.lines().count() <= 24, "{out}");
    judge(&["--show-fix"]).unwrap().expect(1, &["15 - if (nr < 0", "15 + if (nr < 0"]);
    assert!(page().contains("15 + "));
}

#[test]
fn a_table_of_c_is_mended_and_its_search_is_followed() {
    let Some(report) = judged("maze", "a.c", &MAZE_C.replace("{1, -1, 0, 0}", "{1, 1, 0, 0}")) else { return };
    assert_eq!(fixed_lines(&report), [2]);
    assert_says(&report, "In the search, `steps` never reaches (");
}

#[test]
fn java_arrays_that_start_at_one_line_up() {
    let Some(report) = judged("maze", "Maze.java", MAZE_JAVA) else { return };
    assert_eq!(fixed_lines(&report), [16]);
    let cell = &report["divergence"]["cells"][0];
    assert_says(
        &report,
        &format!("never reaches ({}, {})", cell["row"].as_u64().unwrap() + 1, cell["col"].as_u64().unwrap() + 1),
    );
}

/// A model with one slip.
fn slipped(problem: &str, language: &str, right: &str, wrong: &str) -> String {
    let model = Folder::new().run(&["show", problem, "--solution", language]).expect(0, &[right]).out;
    model.replacen(right, wrong, 1)
}

#[track_caller]
fn assert_mended_to(report: &Value, right: &str) {
    assert!(report["fix"][0]["after"].as_str().is_some_and(|line| line.contains(right)), "{report}");
}

#[test]
fn a_program_that_swaps_cells_is_mended() {
    let Some(report) = judged("dust", "a.cpp", &slipped("dust", "cpp", "t < seconds", "t <= seconds")) else { return };
    assert_mended_to(&report, "t < seconds");
}

#[test]
fn an_assignment_in_a_method_that_ends_in_an_endless_loop_is_mended() {
    let source = slipped("shark", "java", "total += nearest", "total = nearest");
    let Some(report) = judged("shark", "Main.java", &source) else { return };
    assert_mended_to(&report, "total += nearest");
}

#[test]
fn a_stray_index_that_the_copy_survives_is_mended() {
    let Some(report) = judged("taxi", "a.cpp", &slipped("taxi", "cpp", "d < 4", "d <= 4")) else { return };
    assert_mended_to(&report, "d < 4");
}

#[test]
fn a_value_is_followed_back_through_a_copy() {
    let Some(report) = judged("migration", "a.cpp", MIGRATION_CPP) else { return };
    assert_eq!((&report["divergence"]["line"], fixed_lines(&report)), (&json!(30), vec![30]), "{report}");
    assert_eq!(report["divergence"]["variable"], "people");
}

#[test]
fn a_board_is_followed_though_the_sum_forgives_it_on_most_inputs() {
    let source = example()
        .replace("[start][2] = 0", "[start][1] = 0")
        .replace("moved[nr][nc] += share", "board[nr][nc] += share")
        .replace("rows - 1, 1)\n", "rows - 1, 1)\n    board[0].reverse()\n");
    let Some(report) = judged("dust", "a.py", &source) else { return };
    assert_eq!(report["divergence"]["variable"], "board", "{report}");
}

#[test]
fn a_phase_that_passes_through_the_right_board_and_goes_on_is_at_fault() {
    let source = example()
        .replace("[start][2] = 0", "[start][1] = 0")
        .replace("moved[nr][nc] +=", "board[nr][nc] +=")
        .replace("moved[r][c] -=", "board[r][c] -=");
    let Some(report) = judged("dust", "a.py", &source) else { return };
    assert_says(&report, "After the spreading of second 1");
}

#[test]
fn none_is_put_down_to_a_missing_return() {
    let Some(report) = judged("maze", "a.py", "def search():\n    input()\nprint(search())\n") else { return };
    assert_says(&report, "without returning a value");
}

#[test]
fn right_boards_send_the_learner_to_the_answer() {
    let source = example()
        .replace("[start][2] = 0", "[start][1] = 0")
        .replace("sum(map(sum, board)) + 2", "max(map(sum, board))");
    let Some(report) = judged("dust", "a.py", &source) else { return };
    assert_says(&report, "Every board in `board` is right");
    assert_eq!(report["divergence"], Value::Null);
}

#[test]
fn two_slips_are_mended_one_after_the_other() {
    let Some(report) = judged("maze", "a.c", &MAZE_C.replace("d < 4", "d < 3").replace("nc < 0", "nc <= 0")) else {
        return;
    };
    assert_eq!(fixed_lines(&report), [13, 15]);
}

/// Only large mazes show the second fault, so an edit that mends the first is no fix.
#[test]
fn an_edit_that_passes_only_small_inputs_is_no_fix() {
    let source = MAZE_C
        .replace("d < 4", "d < 3")
        .replace("int steps[100][100], queue", "unsigned char steps[100][100]; int queue");
    let Some(report) = judged("maze", "a.c", &source) else { return };
    assert_eq!(report["fix"], Value::Null);
}

#[test]
fn a_timeout_gets_the_line_where_the_time_went() {
    let waiting = "    while (m > 0) {\n        volatile int turns = 0;\n        turns++;\n    }\n    printf(";
    let Some(report) = judged("maze", "a.c", &MAZE_C.replace("    printf(", waiting)) else { return };
    assert_says(&report, "The time goes in the loop on lines 21 to 24");
}

#[test]
fn the_time_of_a_loops_head_is_its_own() {
    let source =
        "from __future__ import annotations\nall, k = list(range(300000)), 0\nwhile -1 not in all:\n    k += 1\n";
    let Some(report) = judged("estates", "a.py", source) else { return };
    assert_says(&report, "most of all on line 3:");
}

#[test]
fn a_fraction_is_no_whole_number() {
    let source = example().replace("[start][2] = 0", "[start][1] = board[start][1] % 2 / 2");
    let source = source.replace("sum(map(sum, board)) + 2", "int(sum(map(sum, board)) + 2.5)");
    let Some(report) = judged("dust", "a.py", &source) else { return };
    assert_says(&report, "is 0.5 and should be 0. Line 32 wrote it.");
}

#[test]
fn a_program_that_deletes_files_is_never_edited() {
    let source = example() + "import os\nif rows < 0:\n    os.remove('notes.txt')\n";
    let Some(report) = judged("dust", "a.py", &source) else { return };
    assert_says(&report, "No fix was tried, since line 42");
    assert!(report["fix"].is_null() && !report["divergence"].is_null());
}

#[test]
fn a_watched_run_that_prints_otherwise_is_thrown_away() {
    let source = example().replace("print(sum(", "print(('_gridrun' in globals()) + sum(");
    let Some(report) = judged("dust", "a.py", &source) else { return };
    assert_eq!((&report["divergence"], fixed_lines(&report)), (&Value::Null, vec![32]));
}

#[test]
fn a_problem_without_checkpoints_gets_a_fix() {
    let model = std::fs::read_to_string(root().join("src/catalog/chicken/programs/model.py")).unwrap();
    let Some(report) = judged("chicken", "a.py", &model.replacen("min(", "max(", 1)) else { return };
    assert!(report["divergence"].is_null() && report["fix"][0]["after"].as_str().unwrap().contains("min("), "{report}");
}
