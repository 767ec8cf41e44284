//! The small problem that `gridrun new` writes, for its user to edit.

use crate::lang::Lang;

/// Each file's name and text.
pub(crate) fn files(lang: Lang) -> Vec<(String, String)> {
    let metadata = format!(
        "title: \"{}\"\ntimeLimitMs: 1000\nmemoryLimitMb: 256\n",
        lang.pick("가장 큰 연못", "The largest pond")
    );
    let files = [
        ("metadata.yaml", &*metadata),
        ("description.md", lang.pick(include_str!("description.ko.md"), include_str!("description.en.md"))),
        ("correct.py", include_str!("correct.py")),
        ("generator.py", include_str!("generator.py")),
        ("validator.py", include_str!("validator.py")),
        ("rejected_diagonal.py", include_str!("rejected_diagonal.py")),
        ("sample_1.in", "3 5\n##..#\n#...#\n..#..\n"),
        ("sample_1.out", "3\n"),
    ];
    files.map(|(name, text)| (name.to_owned(), in_language(text, lang))).into()
}

/// The programs have each comment twice, after `# ko: ` and after `# en: `.
fn in_language(text: &str, lang: Lang) -> String {
    let (own, other) = lang.pick(("# ko: ", "# en: "), ("# en: ", "# ko: "));
    text.lines().filter(|line| !line.contains(other)).map(|line| line.replace(own, "# ") + "\n").collect()
}
