use super::claims::claims;
use super::problems::{Known, Named, Problems};
use super::reading::Claim;
use super::vocabulary::HOME;
use proptest::prelude::*;
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

/// The built-in problems, and folders whose numbers and titles are easily mistaken.
fn with_folders() -> Problems {
    let mut problems = Problems::under(None);
    let folders = [
        (1012, "유기농 배추"),
        (1013, "Contact"),
        (1238, "파티"),
        (1954, "화학실험"),
        (1068, "트리"),
        (2023, "신기한 소수"),
        (2178, "미로 탐색"),
        (7569, "토마토"),
        (14049, "Data Structure"),
        (15651, "N과 M (3)"),
        (17086, "아기 상어 2"),
    ];
    for (number, title) in folders {
        let titles = [(String::new(), title.to_owned())].into();
        problems.add(Known::new(Named::Folder(PathBuf::new()), number.to_string(), titles, Some((HOME, number))));
    }
    problems.add(Known::new(Named::Folder(PathBuf::new()), "pond".to_owned(), [].into(), None));
    problems.add(Known::new(
        Named::Folder(PathBuf::new()),
        "2".to_owned(),
        [(String::new(), "회문".to_owned())].into(),
        None,
    ));
    problems
}

/// The problem of each path, or `-`.
fn ids(paths: &[&str], problems: &Problems) -> Vec<String> {
    let files: Vec<PathBuf> = paths.iter().map(PathBuf::from).collect();
    let id = |claim: Claim| claim.problem().map_or("-".to_owned(), |problem| problems.all[problem].id.clone());
    claims(Path::new("no such study"), &files, problems, false).into_iter().map(id).collect()
}

/// Each path is read alone, as it is and as macOS decomposes it.
#[track_caller]
fn check(problems: &Problems, cases: &[(&str, &str)]) {
    let paths = cases.iter().flat_map(|&(id, paths)| paths.split(" | ").map(move |path| (id, path)));
    let forms = paths.flat_map(|(id, path)| [(id, path.to_owned()), (id, path.nfd().collect())]);
    let read = forms.map(|(id, path)| (ids(&[&path], problems).remove(0), id, path));
    assert_eq!(Vec::from_iter(read.filter(|(found, id, _)| found != id)), []);
}

#[test]
fn paths_are_read_as_people_write_them() {
    let cases = [
        ("shark", "BOJ_16236.java | Main_16236_아기상어.java | 아기 상어.py | boj16236/Main.java | kim/p16236.java"),
        (
            "shark",
            "백준/Gold/16236.\u{2005}아기\u{2005}상어/아기\u{2005}상어.py | 백준/16236번 아기 상어/a.cpp | 16236_v2.cpp",
        ),
        (
            "shark",
            "shark.py | kim/BabyShark.java | shark/Main.java | shark_kim.py | 백준아기상어풀이.py | 아기상어_김철수.py",
        ),
        (
            "shark",
            "230105/아기상어.py | 0105_아기상어.py | kim_1234/아기상어.py | minsu1127/16236.py | 16236_minsu1127.py",
        ),
        (
            "shark",
            "15000-20000번/JW_16236.java | swea/BOJ_16236.java | pro/16236.py | 2206/아기상어.py | 2023/16236/s1.py",
        ),
        (
            "shark",
            "아기상어 (2).py | 아기상어_1.py | 3주차_아기상어.py | 16236_아기상어2.py | lab/shark.py | １６２３６.py",
        ),
        (
            "maze",
            "kakao-park/2178.py | programmer_kim/maze.py | maze/minsu.py | kim/maze/Main.java | kim/미로 탐색/bfs_visit.py",
        ),
        ("estates", "b02667.java | 2667_Numbering.java | 2667번/a.py | 단지 번호 붙이기.cpp"),
        ("dust", "백준/Gold/17144. 미세먼지 안녕！/미세먼지 안녕！.java | 미세먼지안녕.py"),
        (
            "wall",
            "2206.py | 2206_2.py | 2206_미구현.java | kim/2206/Main.java | 2206/kim/Main.java | 벽_부수고_이동하기.java",
        ),
        ("marbles", "구슬 탈출 2.py | 구슬탈출2.py"),
        ("teen-shark", "teen_shark.py | teen-shark/a.py | 청소년 상어.py"),
        ("battlefield", "전장속으로.java | swea/1234_전장속으로.java | battlefield.cpp"),
    ];
    check(&Problems::under(None), &cases);
    check(&with_folders(), &cases);
}

#[test]
fn a_date_another_site_and_another_title_are_no_problem() {
    let paths = [
        "kim/lab/hw.py | kim/lab/week3/sort.py | kim/snake/game.py | kim/2178/utils.py | 3055_김철수/sort.py",
        "update_readme.py | 16236/update_readme.py | 16236/generator.py | 162360.py | 116236.py | kim2178/a.py",
        "220616.py | 20220616/a.py | 2206-14/a.py | 2206_14.py | 2022/2206/a.py | 2206월/a.py | 20158_2178.py | 20150801.py",
        "swea/2178.py | SWEA_2178.java | 프로그래머스/lv2/14502. 연구소/a.py | LeetCode/2178/a.py | pg_3190.py | PGS_탈출.java",
        "백준/Gold/7569. 토마토2/a.py | 14500~14599/a.py | 2178_아기상어.py | 연구소 3.py | 연구소2/a.py | 구슬 탈출.py",
        "미로 탈출.py | 미로_탈출_명령어.py | 뱀과 사다리.py | 어른 상어.py | lab1.py | sprint_01/a.py | flood_fill.py | AdultShark.java",
    ];
    let cases = paths.map(|paths| ("-", paths));
    check(&Problems::under(None), &cases);
    check(&Problems::under(None), &[("-", "7569_토마토.py | 7569/토마토.py | 토마토_7569/a.py | 아기 상어 2.py")]);
}

#[test]
fn folders_count_too_but_need_more_evidence() {
    let cases = [
        (
            "1012",
            "1012.py | boj1012/a.py | 1012_유기농배추.py | kim/1012/Main.java | 유기농 배추.py | 2023_10/1012/BOJ_1012.py",
        ),
        ("2023", "2023_신기한소수.py | boj2023.py"),
        ("7569", "7569_토마토.py | 7569/토마토.py"),
        ("tomatoes", "토마토.py"),
        ("maze", "2178.py | 1012/2178.py | 1012_2178.py"),
        ("17086", "아기 상어 2.py"),
        ("15651", "BOJ_15651_N과_M.java"),
        ("1238", "1238.py | b1238.py | boj/파티.py | p1238_파티.py"),
        ("pond", "pond.py | kim/pond/Main.java | swea/pond.py"),
        (
            "-",
            "2023/kim/카펫.py | 2023_10/1012/Main.java | 1012/카펫.py | 1012_카펫.py | 2023_상반기.py | 2023-10-12.py",
        ),
        ("2", "boj/회문.py"),
        ("-", "swea/4861_회문.py | 2.py | data_structure/bubble_sort.py"),
        ("-", "s1238.py | 1954_달팽이숫자.java | 트리/a.py | 트리.py | BOJ_1238_유기농배추.py"),
    ];
    check(&with_folders(), &cases);
}

#[test]
fn the_paths_around_tell_a_date_or_a_member_from_a_problem() {
    let problems = with_folders();
    for (paths, expected) in [
        (["kim/2205/a.py", "kim/2206/a.py"], ["-", "-"]),
        (["kim/1012/Main.java", "kim/1013/Main.java"], ["-", "-"]),
        (["kim/0930.py", "kim/1012.py"], ["-", "-"]),
        (["kim/1012.py", "kim/1013.py"], ["1012", "1013"]),
        (["1012/김철수.py", "2178/김철수.py"], ["1012", "maze"]),
        (["shark/카펫.py", "shark/2178.py"], ["-", "maze"]),
        (["2206/카펫.py", "2206/BOJ_1000.py"], ["-", "-"]),
        (["shark/a.py", "shark/16236.py"], ["shark", "shark"]),
    ] {
        assert_eq!(ids(&paths, &problems), expected, "{paths:?}");
    }
}

#[test]
fn a_program_in_another_sites_form_is_not_matched_by_a_shared_title_or_number() {
    let (folder, problems) = (tempfile::tempdir().unwrap(), with_folders());
    for (name, text, is_matched) in [
        ("탈출.py", "def solution(maps):\n    return 1", false),
        ("탈출.py", "def solution(maps):\n    return 1\nprint(solution(input()))", true),
        ("1238.py", "print(f'#{case} {input()}')", false),
        ("1238.py", "print(input() == '#')", true),
        ("boj1238.py", "print(f'#{case} {input()}')", true),
        ("3055.py", "class Solution:\n    def f(self): return 1", false),
        ("Solution_D4_3190.java", "System.out.println(\"#\" + t + System.in.read());", false),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
        assert_eq!(claims(folder.path(), &[name.into()], &problems, true)[0].problem().is_some(), is_matched, "{text}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn a_marked_number_in_the_files_name_holds_in_any_folder(folder in r"([^/\\\x00.]|[0-9]{4}|백준|번|풀이|/a){1,12}") {
        prop_assert_eq!(ids(&[&format!("a{folder}/boj16236.py"), &format!("a{folder}.py")], &with_folders()).remove(0), "shark");
    }
}
