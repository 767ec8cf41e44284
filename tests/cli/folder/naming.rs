//! Which problem a name means.

use crate::support::{Folder, Ran};

fn titled(paths: &[&str]) -> Folder {
    let folder = Folder::new();
    paths.iter().for_each(|path| _ = folder.write(&format!("{path}/metadata.yaml"), format!("title: at {path}")));
    folder
}

#[test]
fn a_built_in_name_wins_and_a_path_means_the_folder() {
    let folder = titled(&["shark", "all/16236", "1012", "all/1012"]);
    let show = |name| folder.run(&["show", name, "--problems", "all"]);
    assert!(["shark", "16236"].into_iter().all(|name| !show(name).expect(0, &[]).out.starts_with("# at")));
    for (name, path) in [("./shark", "shark"), ("shark/", "shark"), ("all/16236", "all/16236"), ("1012", "1012")] {
        show(name).expect(0, &[&format!("# at {path}\n")]);
    }
    show("./maze").expect(2, &["there is no problem folder ./maze"]);
    show("shark").expect(0, &["write ./shark"]);
    // As `--save maze` leaves it.
    let saved = folder.write("maze/1.in", "").write("maze/1.out", "").run(&["show", "maze/"]);
    assert_eq!(saved.out, show("maze").out);
}

#[test]
fn a_name_is_found_at_any_depth_but_only_where_the_user_points() {
    let folder = titled(&["all/a/b/1012", "all/x/7", "all/y/7", "all/.git/8"]);
    // The learner's own folder of that name is no problem.
    folder.write("1012/a.py", "").run(&["show", "1012"]).expect(2, &["1012 is not a problem's folder", "gridrun new"]);
    folder.write("1012/1.in", "").run(&["show", "1012", "--problems=all"]).expect(0, &["# at all/a/b/1012"]);
    folder.write("1012/1.out", "").run(&["show", "1012", "--problems=all"]).expect(0, &["# 1012", "write its path"]);
    let show = |name| {
        let mut command = folder.command(&["show", name]);
        command.env("GRIDRUN_PROBLEMS", "all");
        Ran::of(command, "")
    };
    show("y/7").expect(0, &["# at all/y/7"]);
    show("7").expect(2, &["2 problem folders are named 7"]);
    show("8").expect(2, &["no problem folder under all"]);
    folder.run(&["show", "7"]).expect(2, &["not built in", "--problems"]);
    folder.run(&["show", "7", "--problems", "gone"]).expect(2, &["there is no folder gone"]);
    folder.write("p.zip", "").run(&["show", "p.zip"]).expect(2, &["unpack it"]);
}
