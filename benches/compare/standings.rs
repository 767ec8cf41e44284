//! A study group's repository: its first run beside an unchanged second one, and both at ten times the size.

use super::measure::{Contender, Measured, race};
use super::sections::GRIDRUN;
use std::fs;
use std::process::Command;

const PROBLEMS: [&str; 10] =
    ["maze", "estates", "wall", "flood", "chicken", "vacuum", "snake", "dust", "shark", "taxi"];
/// A language's name for `show`, its extension and its comment.
type Language = [&'static str; 3];
const LANGUAGES: [Language; 3] = [["python", "py", "#"], ["cpp", "cpp", "//"], ["java", "java", "//"]];
const WRONG: &[u8] = b"input()\nprint(-7)\n";

pub fn first_against_second() {
    println!("\n| `standings` | Programs | First run, s | Second run, s | Ratio | First, MB | Second, MB |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    measure("6 members, in Python, C++ and Java", 6, &LANGUAGES, false);
    // A compiler's memory would hide gridrun's own, and a failure is more to keep than a pass.
    measure("6 members, in Python, a tenth wrong", 6, &LANGUAGES[..1], true);
    measure("60 members, in Python, a tenth wrong", 60, &LANGUAGES[..1], true);
}

fn measure(name: &str, members: usize, languages: &[Language], has_wrong: bool) {
    let study = format!("study-{members}-{}", languages.len());
    for (member, [language, extension, comment]) in languages.iter().cycle().take(members).enumerate() {
        fs::create_dir_all(format!("{study}/member{member}")).expect("room for a repository");
        for (index, problem) in PROBLEMS.into_iter().enumerate() {
            let model =
                Command::new(GRIDRUN).args(["show", problem, "--solution", language]).output().expect("gridrun");
            let program = if has_wrong && index == member % PROBLEMS.len() { WRONG } else { &model.stdout };
            // Equal programs would be judged only once.
            let own = [program, format!("{comment} {member}\n").as_bytes()].concat();
            fs::write(format!("{study}/member{member}/{problem}.{extension}"), own).expect("room for a program");
        }
    }
    let script = format!(
        r#"GRIDRUN_CACHE=cache-{study} exec "$0" standings {study} --explain {}"#,
        if has_wrong { 0 } else { 5 }
    );
    let standings = Contender::new(&["sh", "-c", &script, GRIDRUN], None);
    let (first, [second]) = (standings.run(), race([standings]));
    assert!(first.digest == second.digest && first.succeeded != has_wrong, "{name}");
    let (Measured { time, megabytes, .. }, programs) = (first, members * PROBLEMS.len());
    println!(
        "| {name} | {programs} | {time:.1} | {:.3} | {:.0} | {megabytes:.0} | {:.0} |",
        second.time,
        time / second.time,
        second.megabytes
    );
}
