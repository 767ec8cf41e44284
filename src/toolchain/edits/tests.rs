use super::Change;
use crate::toolchain::languages::Language;
use crate::toolchain::source::Source;
use crate::toolchain::tree::Tree;

fn parsed(name: &str, bytes: &[u8]) -> (Source, Tree) {
    let source = Source::new(name, bytes, Language::of(name.as_ref(), false).unwrap(), None, &|| false).unwrap();
    let tree = Tree::parse(source.language, source.text.clone()).unwrap();
    (source, tree)
}

#[track_caller]
fn assert_mends(name: &str, wrong: &str, right: &str) {
    let tree = parsed(name, wrong.as_bytes()).1;
    assert!(tree.edits(&|| false).iter().any(|edit| tree.edited(edit) == right), "no edit of {wrong} gives {right}");
}

#[test]
fn each_kind_of_slip_has_its_edit_in_python() {
    let start = "n, m = map(int, input().split())\n";
    for (wrong, right) in [
        ("print(n < m)", "print(n <= m)"),
        ("print(n / m)", "print(n // m)"),
        ("d = [0, -1]", "d = [0, 1]"),
        ("for i in range(n): print(i)", "for i in range(n + 1): print(i)"),
        ("print(a[m][n])", "print(a[n][m])"),
        ("print(n + n)", "print(n + m)"),
        ("if n and m > 2: print(n)", "if n: print(n)"),
        ("a = [[0] * m] * n", "a = [[0] * m for _ in range(n)]"),
        ("a = [[n]]\nb = a[:]\nprint(a[0][0])", "a = [[n]]\nb = [row[:] for row in a]\nprint(a[0][0])"),
        ("n += 1\nprint(n)\n", "print(n)\n"),
        ("t = 0\nwhile n:\n  n -= 1\n", "t = 0\nwhile n:\n  n -= 1\n  t += 1\n"),
        ("def f(a):\n  a.append(n)\n  f(a)\n", "def f(a):\n  a.append(n)\n  f(a)\n  a.pop()\n"),
        ("def f():\n  n = 1\n", "def f():\n  global n\n  n = 1\n"),
        ("while n:\n  t += n\n", "t = 0\nwhile n:\n  t += n\n"),
        ("best = 2000", "best = 1000000000"),
        (
            "s = []\nq = [(n, m)]\nwhile q:\n  s[1][m] = 1\n",
            "s = []\nq = [(n, m)]\ns[n][m] = 1\nwhile q:\n  s[1][m] = 1\n",
        ),
        ("print(n)\nn += 1\n", "n += 1\nprint(n)\n"),
        ("while n:\n    n -= 1\n    print(n)  # 답\n", "while n:\n    n -= 1\nprint(n)\n"),
        ("while n:\n\tn -= 1\nm += 1\n", "while n:\n\tn -= 1\n\tm += 1\n"),
        ("t = 0\nwhile n:\n  n -= 1\n  t += n\n", "t = 0\nwhile n:\n  t = 0\n  n -= 1\n  t += n\n"),
    ] {
        assert_mends("a.py", &format!("{start}{wrong}"), &format!("{start}{right}"));
    }
}

#[test]
fn each_kind_of_slip_has_its_edit_with_braces() {
    let c = "#include <string.h>\nint a[9][9];\nint main() {\n  int r = 1, c = 2;\n";
    let java =
        "class Main {\nstatic int[][] a = new int[9][9];\npublic static void main(String[] s) {\n  int r = 1, c = 2;\n";
    for (name, start, end, reset) in [
        ("a.c", c, "\n}", "memset(a, 0, sizeof(a));"),
        ("a.cpp", c, "\n}", "memset(a, 0, sizeof(a));"),
        ("a.java", java, "\n}}", "a = new int[9][9];"),
    ] {
        for (wrong, right) in [
            ("a[c][r]++;", "a[r][c]++;"),
            ("if (r < 0 && c < 0) r--;", "if (r < 0 || c < 0) r--;"),
            ("while (r < 3) { r++; c++; }", "while (r < 3) { r++;  }\nc++;"),
            ("while (r < 3) {\n  a[r++][c]++;\n}", &format!("while (r < 3) {{\n  {reset}\n  a[r++][c]++;\n}}")),
            ("if (a[r][c] == 0) { r++; }", "if (a[r][c] == 0) { a[r][c] = 1; r++; }"),
        ] {
            assert_mends(name, &format!("{start}{wrong}{end}"), &format!("{start}{right}{end}"));
        }
    }
}

#[test]
fn a_change_keeps_the_users_own_line() {
    let korean = encoding_rs::EUC_KR.encode("n = 1 # 크기\r\nprint(n)\r\n").0;
    for bytes in [&korean[..], "\u{feff}n = 1 # 크기\r\nprint(n)".as_bytes()] {
        let (source, tree) = parsed("a.py", bytes);
        let changes =
            tree.edits(&|| false).iter().map(|edit| source.changes(&tree.after(edit).unwrap())).collect::<Vec<_>>();
        let before = source.shown.lines().next().unwrap().to_owned();
        assert!(changes.contains(&vec![Change { line: 1, after: before.replace('1', "2"), before }]), "{changes:?}");
    }
}

/// What `--json` gives must be the program that passed.
#[test]
fn the_changes_give_the_edited_text() {
    for (extension, model) in crate::Problem::SHARK.definition().lesson().models {
        let (source, tree) = parsed(&format!("a.{extension}"), model.as_bytes());
        let code =
            |text: &str| text.lines().filter(|line| !line.trim().is_empty()).map(String::from).collect::<Vec<_>>();
        for edited in tree.edits(&|| false).iter().step_by(7).map(|edit| tree.after(edit).unwrap()) {
            let mut lines: Vec<String> = model.lines().map(String::from).collect();
            for Change { line, before, after } in source.changes(&edited) {
                assert_eq!(std::mem::replace(&mut lines[line - 1], after), before);
            }
            assert_eq!(code(&lines.join("\n")), code(&edited.text));
        }
    }
}

#[test]
fn only_code_that_deletes_or_starts_is_a_hazard() {
    for (name, text, is_hazard) in [
        ("a.py", "import os\nos.remove(name)", true),
        ("a.py", "from os import system as run", true),
        ("a.py", "__import__('subprocess').run(x)", true),
        ("a.py", "Path(name).unlink()", true),
        ("a.py", "import os as o\no.replace(one, other)", true),
        ("a.py", "from os import remove", true),
        ("a.py", "log = open(path, 'w')", true),
        ("a.py", "fish.remove(x)  # os.system", false),
        ("a.py", "'Air system'\nimport os\nnt = 1\ntodo.remove(nt)\ntext.replace('a', 'b')", false),
        ("a.py", "def unlink(): pass\nunlink()\nopen(path)\nopen('out.txt', 'w')\nopen(1, 'w')", false),
        ("a.cpp", "int main() { std::filesystem::remove(name); }", true),
        ("a.cpp", "int main() { std::ofstream log(name); }", true),
        ("a.c", "int main() { freopen(name, \"w\", stdout); }", true),
        ("a.cpp", "void remove(int r) {} int main() { remove(1); freopen(\"Desktop/o\", \"w\", stdout); }", false),
        ("a.java", "class Main { void f() { new FileWriter(name); } }", true),
        ("a.java", "class Main { void f() { Files.move(one, other); } }", true),
        ("a.java", "class Main { void f() { new File(\"in\"); new PrintWriter(new BufferedWriter(out)); } }", false),
        ("a.c", "int main() { remove(name); }", true),
        ("a.cpp", "#define RUN system(\"cls\")\nint main() { RUN; }", true),
        ("a.cpp", "int main() { std::filesystem::remove_all(name); }", true),
        ("a.cpp", "int main() { system(\"pause\"); v.erase(remove(v.begin(), v.end(), 0)); l.remove(1); }", false),
        ("a.java", "class Main { void f() { new File(name).delete(); } }", true),
        ("a.java", "class Main { void f() { Runtime.getRuntime().exec(name); } }", true),
        ("a.java", "class Main { void f() { new ProcessBuilder(name).start(); } }", true),
        ("a.java", "class Main { void f() { text.delete(0, 1); q.remove(); System.exit(0); } }", false),
    ] {
        assert_eq!(parsed(name, text.as_bytes()).1.hazard().is_some(), is_hazard, "{text}");
    }
}
