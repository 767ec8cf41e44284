use crate::support::{Ran, command, run};

#[test]
fn a_problem_answers_to_all_its_names() {
    for name in [&["SHARK"][..], &["16236"], &["아기상어"], &["아기 상어"], &["아기", "상어"]] {
        assert_eq!(run(&[&["solve"], name].concat(), "2\n9 1\n1 3\n").out, "3\n", "{name:?}");
    }
    assert_eq!(run(&["solve", "사장님", "달려가고", "있습니다"], "1\n0\n").out, "0\n");
}

#[test]
fn near_misses_get_a_suggestion() {
    run(&["solve", "shrak"], "").expect(2, &["did you mean shark?"]);
    run(&["solve", "사장님"], "").expect(2, &["did you mean sprint?"]);
    run(&["slove", "shark"], "").expect(2, &["did you mean solve?"]);
    run(&["sevre"], "").expect(2, &["did you mean serve?"]);
    run(&["solve", "shark", "--jsno", "--lang=ko"], "").expect(2, &["혹시 --json인가요?"]);
    run(&["solve", "shark", "--threads", "0"], "").expect(2, &["from 1 to"]);
    run(&[], "").expect(2, &["Usage:"]);
}

#[test]
fn another_problems_number_is_not_built_in_whatever_the_command() {
    let commands = ["solve", "check", "replay", "judge", "gen", "show", "export"].map(|command| [command, "20057"]);
    let names = ["16235", "7", "20057번", "BOJ 20057", "https://example.com/problem/20057", "마법사 상어와 토네이도"];
    for args in commands.into_iter().chain(names.map(|name| ["show", name])) {
        let ran = run(&args, "").expect(2, &["is not built in", "gridrun list", "--problems"]);
        assert!(!ran.err.contains("did you mean"), "{}", ran.err);
    }
    run(&["judge", "20057", "a.py", "--lang", "ko"], "").expect(2, &["내장되지 않은 문제입니다: 20057"]);
    run(&["show", "BOJ", "20057"], "").expect(2, &["BOJ 20057 is not built in"]);
    run(&["show", "16236번"], "").expect(2, &["the number alone, or shark"]);
    run(&["judge", "20057.py"], "").expect(2, &["name a problem first"]);
}

#[test]
fn a_flag_given_twice_loses_no_value_in_silence() {
    let ran = run(&["gen", "shark", "--seed", "1", "--seed=2", "--size", "3"], "");
    assert_eq!(ran.err, "note: --seed is given more than once, so only its last value counts\n");
    assert_eq!(ran.out, run(&["gen", "shark", "--seed", "2", "--size", "3"], "").out);
    run(&["replay", "shark", "-o", "a.png", "--output", "b.png"], "").expect(2, &["--output is given more than once"]);
}

#[test]
fn korean_help_has_no_english_left_from_the_parser() {
    let overview = run(&["--help", "--lang", "ko"], "").expect(0, &["사용법:"]).out;
    let commands =
        overview.lines().skip_while(|line| *line != "명령:").skip(1).map_while(|line| line.split_whitespace().next());
    let helps: Vec<String> =
        commands.map(|name| run(&["help", name, "--lang", "ko"], "").expect(0, &["옵션:"]).out).collect();
    assert!(helps.len() >= 3);
    for help in helps {
        assert!(!["Usage", "Options", "Print", "default", "possible"].iter().any(|word| help.contains(word)), "{help}");
    }
}

#[test]
fn help_has_the_sections_that_its_command_needs_in_order() {
    for (words, expected) in [
        (&["--help"][..], &["Commands:", "Options:"][..]),
        (&["list", "--help"], &["Options:"]),
        (&["solve", "--help"], &["Arguments:", "Options:"]),
    ] {
        let help = run(words, "").expect(0, &["--lang"]).out;
        assert_eq!(help.lines().filter(|line| line.ends_with(':')).collect::<Vec<_>>(), expected);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_flag_beats_the_variable_which_beats_the_locale() {
    for (flag, variable, heading) in
        [(None, None, "제목"), (None, Some("en"), "title"), (Some("--lang=ko"), Some("en"), "제목")]
    {
        let mut list = command(&["list"]);
        list.args(flag).env_clear().env("LANG", "ko_KR.UTF-8").envs(variable.map(|value| ("GRIDRUN_LANG", value)));
        Ran::of(list, "").expect(0, &[heading]);
    }
}

#[test]
fn colour_is_off_in_a_pipe_unless_asked_for() {
    let mut forced = command(&["list", "--color", "always"]);
    forced.env("NO_COLOR", "1");
    Ran::of(forced, "").expect(0, &["\u{1b}["]);
    assert!(!run(&["list"], "").out.contains('\u{1b}'));
    assert_eq!(run(&["list", "--json"], "").json()[2]["id"], "sprint");
}

#[test]
fn a_beginners_slips_say_what_to_type() {
    for (args, advice) in [
        (&["show"][..], "gridrun list"),
        (&["solve", "shark", "examples/shark.py"], "gridrun judge shark"),
        (&["judge", "shark", "examples/shark.txt"], "--input"),
        (&["judge", "shark", "python3", "examples/shark.py"], "leave it out"),
    ] {
        run(args, "").expect(2, &[advice]);
    }
}
