//! What a problem offers to read and to hand out.

pub(crate) trait Teach {
    /// Right programs, each with its file's extension. The first is the one that the wrong ones edit.
    fn models(&self) -> &[(&'static str, &'static str)];

    fn wrong_programs(&self) -> Vec<WrongProgram>;
}

/// The first model program with one mistake written into it.
#[derive(Clone, Copy)]
pub(crate) struct WrongProgram {
    pub mistake: &'static str,
    /// It runs out of time, rather than printing a wrong answer.
    pub never_ends: bool,
    pub edits: &'static [(&'static str, &'static str)],
}

impl WrongProgram {
    pub(crate) const fn new(mistake: &'static str, edits: &'static [(&'static str, &'static str)]) -> Self {
        Self { mistake, never_ends: false, edits }
    }

    pub(crate) const fn endless(self) -> Self {
        Self { never_ends: true, ..self }
    }

    /// Without the model's comments, which would no longer be true.
    pub(crate) fn source(&self, model: &str) -> String {
        let edited =
            self.edits.iter().fold(model.to_owned(), |source, (right, wrong)| source.replacen(right, wrong, 1));
        let code = edited.lines().filter(|line| !line.trim_start().starts_with("# "));
        code.map(|line| format!("{}\n", line.split("  # ").next().unwrap_or(line))).collect()
    }
}
