use crate::support::{Folder, run};
use serde_json::json;
use std::fs;

fn square(size: usize, value: impl Fn(usize, usize) -> u32) -> String {
    let rows = (0..size).map(|row| (0..size).map(|col| format!("{} ", value(row, col))).collect::<String>() + "\n");
    format!("{size}\n{}", rows.collect::<String>())
}

#[test]
fn a_frame_shows_the_walk_the_tie_and_the_walls_without_colour() {
    let frame = "      0  1  2\n  0 | .  .  . \n  1 |#6  @v 2 \n  2 |[1] < (1)\n";
    run(&["replay", "shark"], "3\n0 0 0\n6 9 2\n1 0 1\n").expect(0, &["answer 5", "leftmost", frame]);
}

#[test]
fn json_has_every_step_and_the_reasons() {
    let hunt = &run(&["replay", "shark", "--json"], "2\n9 3\n3 1\n").json()[0];
    assert_eq!(hunt["steps"], json!([{"time": 0, "row": 0, "col": 0, "level": 2}]));
    assert_eq!((&hunt["events"][1]["reason"], &hunt["events"][1]["cells"]), (&json!("walled-off"), &json!([[1, 1]])));
    for (input, reason, cells) in [
        ("2\n0 0\n0 2\n", "goal-closed", json!([[1, 1]])),
        ("3\n0 0 0\n0 0 1\n0 1 0\n", "cut-off", json!([[1, 2], [2, 1]])),
        ("3\n0 0 0\n1 1 0\n1 1 0\n", "stride", json!([])),
        ("3\n0 1 4\n2 0 3\n0 3 2\n", "goal-closed", json!([[2, 2]])),
    ] {
        let sprint = &run(&["replay", "sprint", "--json"], input).json()[0];
        let end = sprint["events"].as_array().unwrap().last().unwrap();
        assert_eq!((&sprint["answer"], &end["reason"], &end["cells"]), (&json!(null), &json!(reason), &cells));
    }
    assert_eq!(run(&["replay", "battlefield", "examples/battlefield.txt", "--json"], "").json().len(), 5);
    assert_eq!(
        run(&["replay", "battlefield", "examples/battlefield.txt", "--json", "--case", "3"], "").json()[0]["answer"],
        17
    );
}

#[test]
fn a_long_run_is_a_table_unless_all_frames_are_asked_for() {
    let ones = square(20, |row, col| if row + col == 0 { 9 } else { 1 });
    assert!(!run(&["replay", "shark"], &ones).expect(0, &["--all-frames"]).out.contains("[399]"));
    run(&["replay", "shark", "--all-frames"], &ones).expect(0, &["[399]"]);
    let folder = Folder::new();
    folder.write("in.txt", ones).run(&["replay", "shark", "in.txt", "-o", "run.html"]).expect(0, &[]);
    assert!(fs::metadata(folder.path("run.html")).unwrap().len() < 2_000_000);
}

#[test]
fn what_is_too_large_to_draw_still_has_json() {
    let large = square(201, |_, _| 0);
    run(&["replay", "sprint"], &large).expect(2, &["solve", "--json"]);
    assert_eq!(
        run(&["replay", "sprint", "--json"], &large).json()[0]["answer"].to_string(),
        run(&["solve", "sprint"], &large).out.trim()
    );
}

#[test]
fn every_form_refuses_a_run_beyond_its_limit_before_it_prints() {
    let folder = Folder::new();
    let corridor = run(&["gen", "shark", "--size", "800", "--shape", "corridor", "--seed", "1"], "").out;
    let full = square(60, |row, col| if row + col == 0 { 9 } else { 1 });
    folder.write("corridor", corridor).write("full", full).write("wide", square(501, |_, _| 0));
    for (args, cause, advises_json) in [
        (&["shark", "corridor", "--json"][..], "steps, and the limit is 1000000", false),
        (&["shark", "corridor"], "too large to draw", false),
        (&["sprint", "wide"], "too large to draw", true),
        (&["sprint", "wide", "-o", "run.svg"], "too large to draw", true),
        (&["sprint", "wide", "-o", "run.html", "--json"], "too large to draw", true),
        (&["shark", "full", "--all-frames"], "3601 frames are too many", false),
    ] {
        let ran = folder.run(&[&["replay"], args].concat()).expect(2, &[cause]);
        assert!(ran.out.is_empty() && ran.err.contains("--json") == advises_json, "{ran:?}");
    }
    assert_eq!(folder.names(), ["corridor", "full", "wide"]);
}

#[test]
fn a_recorded_run_on_too_large_a_board_is_refused() {
    let ran = run(&["replay", "snake"], "201\n0\n1\n3 D\n").expect(2, &["too large to replay", "200 rows", "solve"]);
    assert_eq!(ran.out, "");
    run(&["replay", "snake"], "200\n0\n1\n3 D\n").expect(0, &["200x200"]);
}

/// The figures of a generated case's sheet, each from its board's tag on.
fn figures(problem: &str, options: &[&str]) -> Vec<String> {
    let folder = Folder::new();
    folder.write("in.txt", run(&[&["gen", problem], options].concat(), "").out);
    folder.run(&["replay", problem, "in.txt", "-o", "run.svg"]).expect(0, &[]);
    folder.read("run.svg").split("<svg class=\"board\"").skip(1).map(str::to_owned).collect()
}

/// The whole numbers in each value of an attribute, which is given with what leads up to its quote.
fn numbers<'a>(svg: &'a str, attribute: &'a str) -> impl Iterator<Item = Vec<usize>> {
    let values = svg.split(attribute).skip(1).map(|rest| rest.split('"').nth(1).unwrap());
    values.map(|value| value.split(|sign: char| !sign.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect())
}

#[test]
fn a_figure_has_one_walk_and_it_meets_no_wall() {
    let figures = figures("shark", &["--size", "20", "--seed", "1", "--shape", "random"]);
    assert_eq!(figures.len(), 12);
    for figure in &figures[..11] {
        let routes: Vec<_> = numbers(figure, "class=\"route\" stroke-width=\"10\" d=").collect();
        assert_eq!(routes.len(), 1);
        // A strip of wall is its left edge, its top, its length, its height and its left edge again.
        for wall in numbers(figure, "class=\"slate\" opacity=\"1.00\" d=").flatten().collect::<Vec<_>>().chunks(5) {
            let is_on_wall =
                |at: &[usize]| (wall[0]..wall[0] + wall[2]).contains(&at[0]) && at[1] / 100 == wall[1] / 100;
            assert!(!routes[0].chunks(2).any(is_on_wall), "{routes:?} meets {wall:?}");
        }
    }
    assert!(figures[0].contains("class=\"slate\" opacity=\"1.00\" d="));
}

#[test]
fn a_large_board_is_cropped_to_the_move_so_that_its_digits_can_be_read() {
    for options in [&["--size", "30", "--seed", "1", "--shape", "just-in-time"][..], &["--size", "100", "--seed", "3"]]
    {
        let figures = figures("sprint", options);
        assert_eq!(figures.len(), 12);
        for figure in &figures[..11] {
            let first = |attribute| numbers(figure, attribute).next().unwrap();
            let (pixels, window, landing) = (first(" width=")[0], first("viewBox="), first("class=\"chosen\" d="));
            assert!((0..2).all(|axis| (window[axis]..window[axis] + window[axis + 2]).contains(&landing[axis])));
            assert!(window[2] <= 2000 && numbers(figure, "font-size=").all(|size| size[0] * pixels >= 8 * window[2]));
        }
    }
}

#[test]
fn a_refusal_leaves_no_file_and_replaces_none() {
    let folder = Folder::new();
    folder.write("in.svg", "2\n9 1\n1 3\n").write("old.svg", "mine");
    for (args, cause) in [
        (&["-o", "new.svg", "--case", "2"][..], "no case 2"),
        (&["-o", "new.png"], ".html"),
        (&["-o", "gone/new.svg"], "cannot write"),
        (&["-o", "old.svg"], "--force"),
        (&["-o", "./in.svg", "--force"], "is an input"),
    ] {
        folder.run(&[&["replay", "shark", "in.svg"], args].concat()).expect(2, &[cause]);
    }
    assert_eq!(folder.names(), ["in.svg", "old.svg"]);
    assert_eq!(folder.read("old.svg"), "mine");
    folder.run(&["replay", "shark", "in.svg", "-o", "old.svg", "--force"]).expect(0, &[]);
    assert!(folder.read("old.svg").starts_with("<svg"));
}

#[test]
fn the_manuals_pictures_are_what_gridrun_draws() {
    let folder = Folder::new();
    let example = crate::support::root().join("examples/shark.txt");
    for (lang, name) in [("en", "shark.svg"), ("ko", "shark.ko.svg")] {
        folder.run(&["replay", "shark", example.to_str().unwrap(), "-o", name, "--lang", lang]).expect(0, &[]);
        assert!(
            folder.read(name) == fs::read_to_string(crate::support::root().join("docs").join(name)).unwrap(),
            "redraw docs/{name}"
        );
    }
}
