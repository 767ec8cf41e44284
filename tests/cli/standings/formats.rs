//! A member's name stays text in each format.

use super::{fields, has_python, standings, study};

/// Windows allows none of `|<>"` in a name.
#[cfg(unix)]
#[test]
fn no_name_becomes_a_formula_a_column_a_tag_or_a_command() {
    if !has_python() {
        return;
    }
    let names = ["007", "<b>*x*", "=1+1", "a\x1b[2J\n", "a\",b", "a|b", "김"];
    let folder = study(&names.map(|name| format!("{name}/2178.py")).each_ref().map(String::as_str));
    let printed = |flags: &[&str]| standings(&folder, &[flags, &["--lang", "ko"]].concat()).expect(1, &[]).out;
    let first_cells = |text: &str, separator| {
        Vec::from_iter(text.lines().map(|line| line.rsplitn(3, separator).last().unwrap().to_owned()))
    };

    let csv = printed(&["--format", "csv"]);
    let expected = [
        "\u{feff}\"멤버\"",
        "\"'007\"",
        "\"<b>*x*\"",
        "\"'=1+1\"",
        r#""a\u{1b}[2J\n""#,
        r#""a"",b""#,
        "\"a|b\"",
        "\"김\"",
    ];
    assert_eq!(first_cells(&csv, ","), expected);
    assert!(csv.contains("\"미로 탐색 (maze)\"\r\n") && csv.ends_with("0,\"틀렸습니다\"\r\n"));

    let markdown = printed(&["--format", "markdown"]);
    let expected = ["| 007", r"| &lt;b&gt;\*x\*", "| =1+1", r"| a\\u{1b}\[2J\\n", "| a\",b", r"| a\|b", "| 김"];
    assert_eq!(first_cells(&markdown, " | ")[2..9], expected);

    assert!(!printed(&["--color", "never", "--list-skipped"]).contains('\x1b'));
    assert!(!standings(&folder, &["--dry-run", "--color", "always"]).expect(0, &[]).out.contains("\x1b[2J"));
    assert_eq!(fields(&standings(&folder, &["--json"]), &["member"]), names);

    printed(&["-o", "table.csv"]);
    printed(&["-o", "table.md", "--json"]);
    assert_eq!([folder.read("table.csv"), folder.read("table.md")], [csv, markdown]);
}

#[test]
fn a_wide_table_is_split_to_fit_the_terminal() {
    if !has_python() {
        return;
    }
    let problems = ["maze", "estates", "tomatoes", "wall", "flood", "snake", "taxi"];
    let folder = study(&["lee/maze.py"]);
    problems.iter().for_each(|problem| _ = folder.write(&format!("study/kim/{problem}.py"), "print("));
    let out = standings(&folder, &[]).expect(1, &[]).out;
    let headings = Vec::from_iter(out.lines().filter(|line| line.starts_with("member")));
    assert_eq!(
        headings.join(" ").split_whitespace().filter(|word| problems.contains(word)).collect::<Vec<_>>(),
        problems
    );
    assert!(headings.len() == 2 && out.lines().filter(|line| line.starts_with("kim ")).all(|line| line.len() <= 80));
    assert_eq!(fields(&standings(&folder, &["--json"]), &["problem"]).len(), 8);
}
