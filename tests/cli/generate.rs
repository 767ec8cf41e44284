use crate::support::run;

#[test]
fn a_seed_gives_the_same_contest_input_again() {
    for problem in ["shark", "battlefield", "sprint"] {
        let first = run(&["gen", problem], "");
        let seed = first.err.split_whitespace().last().unwrap();
        assert_eq!(run(&["gen", problem, "--seed", seed], "").out, first.out);
        for seed in ["1", "2", "3"] {
            run(&["check", problem], run(&["gen", problem, "--seed", seed], "").out).expect(0, &[]);
        }
    }
}

#[test]
fn size_cases_and_shape_are_followed_or_refused() {
    let walled = run(&["gen", "battlefield", "--cases", "3", "--size", "300", "--shape", "no-prey"], "").out;
    assert!(walled.starts_with("3\n300\n"));
    assert_eq!(run(&["solve", "battlefield"], walled).out, "#1 0\n#2 0\n#3 0\n");
    run(&["gen", "shark", "--cases", "2"], "").expect(2, &["exactly one case"]);
    run(&["gen", "shark", "--shape", "coridor"], "").expect(2, &["did you mean corridor?"]);
    run(&["gen", "sprint", "--shape", "hairpin", "--size", "3"], "").expect(2, &["from 7 to 2000"]);
    run(&["gen", "shark", "--help"], "").expect(0, &["walled-off"]);
    run(&["gen", "sprint", "--help"], "").expect(0, &["second-visit"]);
}
