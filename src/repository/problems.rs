//! The problems that a path can name, by their numbers, ids and titles.

use super::name::{Name, composed};
use super::numbers::Standing;
use super::vocabulary::{HOME, Site};
use crate::Problem;
use crate::catalog::fold_name;
use crate::folder::{self, Likeness, Titles};
use crate::lang::Lang;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub(crate) enum Named {
    BuiltIn(Problem),
    Folder(PathBuf),
}

pub(crate) struct Known {
    pub problem: Named,
    /// A built-in problem's id, or a folder's name.
    pub id: String,
    titles: Titles,
    pub(super) number: Option<(Site, u32)>,
    /// Its id and titles, folded.
    pub(super) names: Vec<String>,
}

impl Known {
    pub(super) fn new(problem: Named, id: String, titles: Titles, number: Option<(Site, u32)>) -> Self {
        // A folder called `2` or `main` must not claim every file of that name.
        let names = titles.values().chain([&id]).map(|name| Name::new(name)).filter(|name| !name.is_plain());
        let mut names: Vec<String> = names.map(|name| name.folded()).collect();
        names.sort();
        names.dedup();
        Self { problem, id, titles, number, names }
    }

    fn of_built_in(problem: Problem) -> Self {
        let titles = Lang::ALL.map(|lang| (lang.code().to_owned(), problem.title(lang).to_owned()));
        let number = problem.about().number.map(|number| (HOME, number));
        Self::new(Named::BuiltIn(problem), problem.id().to_owned(), titles.into(), number)
    }

    /// `within` is the part of the path that may say whose number it has.
    fn of_folder(path: &Path, within: &Path) -> Self {
        let id = folder::name_of(path);
        let site = within.iter().rev().find_map(|part| Name::new(&part.to_string_lossy()).site()).unwrap_or(HOME);
        let number = Name::new(&id).numbers().find(|number| number.standing != Standing::Glued);
        Self::new(Named::Folder(path.to_owned()), id, folder::titles(path), number.map(|number| (site, number.value)))
    }

    pub(crate) fn title(&self, lang: Lang) -> String {
        composed(folder::in_language(&self.titles, lang).unwrap_or(&self.id))
    }

    pub(crate) fn number(&self) -> Option<u32> {
        self.number.map(|(_, number)| number)
    }

    /// Whether a search for this text should list the problem: by a part of its id or of a title.
    pub(crate) fn matches(&self, folded: &str) -> bool {
        self.names.iter().any(|name| name.contains(folded))
            || fold_name(&self.id).contains(folded)
            || self.number().is_some_and(|number| number.to_string().starts_with(folded))
    }

    /// `None` for a problem with a name of its own. A folder called `2` is one of an archive, whose titles others share.
    pub(super) fn site(&self) -> Option<Site> {
        self.number.map(|(site, _)| site).or_else(|| Name::new(&self.id).is_plain().then_some(HOME))
    }

    pub(crate) fn is_built_in(&self) -> bool {
        matches!(self.problem, Named::BuiltIn(_))
    }
}

#[derive(Default)]
pub(crate) struct Problems {
    /// The built-in problems in the order of study, and then the folders.
    pub all: Vec<Known>,
    by_number: HashMap<(Site, u32), Vec<usize>>,
    by_name: HashMap<String, Vec<usize>>,
    /// The folders, without links in their paths, whose programs are the problem's own.
    with_programs: HashSet<PathBuf>,
}

impl Problems {
    /// The built-in problems, and those under a folder.
    pub(crate) fn under(root: Option<&Path>) -> Self {
        let mut problems = Self::default();
        Problem::in_study_order().for_each(|problem| _ = problems.add(Known::of_built_in(problem)));
        let Some(root) = root else { return problems };
        let (mut folders, top) = (Vec::new(), PathBuf::from(folder::name_of(root)));
        for (path, likeness) in folder::all(root) {
            folders.push(Known::of_folder(&path, &top.join(path.strip_prefix(root).unwrap_or(&path))));
            problems.with_programs.extend(path.canonicalize().ok().filter(|_| likeness == Likeness::Whole));
        }
        folders.sort_by_key(|known| known.number.map(|number| number.1));
        folders.into_iter().for_each(|known| _ = problems.add(known));
        problems
    }

    /// The built-in problems and this one, and its index.
    pub(crate) fn with(problem: &Named) -> (Self, usize) {
        let mut problems = Self::under(None);
        let index = match problem {
            Named::Folder(path) => problems.add(Known::of_folder(path, path)),
            Named::BuiltIn(problem) => problems.all.iter().position(|known| known.id == problem.id()).unwrap_or(0),
        };
        (problems, index)
    }

    /// Gives its index. A built-in problem wins every name, and stands for a folder with its number or id.
    pub(super) fn add(&mut self, known: Known) -> usize {
        let built_in = |same: &[usize]| same.first().copied().filter(|&first| self.all[first].is_built_in());
        let same =
            known.number.map_or_else(|| self.named(&Name::new(&known.id).folded()), |number| self.numbered(number));
        if let Some(index) = built_in(same) {
            return index;
        }
        let index = self.all.len();
        let names: Vec<_> = known.names.iter().filter(|name| built_in(self.named(name)).is_none()).cloned().collect();
        names.into_iter().for_each(|name| self.by_name.entry(name).or_default().push(index));
        known.number.into_iter().for_each(|number| self.by_number.entry(number).or_default().push(index));
        self.all.push(known);
        index
    }

    pub(super) fn numbered(&self, number: (Site, u32)) -> &[usize] {
        self.by_number.get(&number).map_or(&[], Vec::as_slice)
    }

    pub(super) fn named(&self, folded: &str) -> &[usize] {
        self.by_name.get(folded).map_or(&[], Vec::as_slice)
    }

    pub(super) fn has_programs_in(&self, folder: &Path) -> bool {
        self.with_programs.contains(folder)
    }
}
