//! The problems that the site offers, each under a key that addresses and the history use.

use super::refusal::{Refusal, Reply};
use super::{Site, leads_out};
use crate::catalog::fold_name;
use crate::folder::Folder;
use crate::lang::{Lang, clipped, printable, printable_path, tr};
use crate::repository::{Known, Named, Problems};
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// A search lists so many problems, and counts the rest.
const MOST_LISTED: usize = 100;

pub(super) struct Shelf {
    root: Option<PathBuf>,
    pub problems: Problems,
    /// A problem's id, or its path under the root where two folders have one name.
    pub keys: Vec<String>,
    by_key: HashMap<String, usize>,
}

impl Shelf {
    pub(super) fn new(root: Option<PathBuf>) -> Self {
        let (problems, mut uses) = (Problems::under(root.as_deref()), HashMap::<&str, usize>::new());
        problems.all.iter().for_each(|known| *uses.entry(&known.id).or_default() += 1);
        let key = |known: &Known| match (&known.problem, &root) {
            (Named::Folder(path), Some(root)) if uses[&*known.id] > 1 => {
                let parts = path.strip_prefix(root).unwrap_or(path).iter().map(|part| part.to_string_lossy());
                parts.fold(".".to_owned(), |key, part| key + "/" + &part)
            }
            _ => known.id.clone(),
        };
        let keys: Vec<String> = problems.all.iter().map(key).collect();
        Self { by_key: keys.iter().cloned().zip(0..).collect(), root, problems, keys }
    }

    pub(super) fn index(&self, key: &str, lang: Lang) -> Reply<usize> {
        self.by_key.get(key).copied().ok_or_else(|| {
            Refusal::not_found(tr!(
                lang,
                "없는 문제입니다: {key}. 폴더로 된 문제라면 gridrun serve에 --problems를 붙이세요.",
                "There is no problem {key}. For one that is a folder, start gridrun serve with --problems.",
                key = clipped(&printable(key), 80)
            ))
        })
    }

    pub(super) fn find(&self, key: &str, lang: Lang) -> Reply<&Known> {
        Ok(&self.problems.all[self.index(key, lang)?])
    }

    pub(super) fn title(&self, key: &str, lang: Lang) -> Option<String> {
        self.by_key.get(key).map(|&index| printable(&self.problems.all[index].title(lang)))
    }

    /// A link could make any file of this computer a statement or a sample.
    pub(super) fn read(&self, path: &Path, lang: Lang) -> Reply<Folder> {
        let root = self.root.as_deref().unwrap_or(path);
        let mut entries = WalkDir::new(path).follow_links(true).into_iter().flatten();
        if let Some(link) = entries.find(|entry| leads_out(entry.path(), root)) {
            return Err(Refusal::unusable(tr!(
                lang,
                "--problems 폴더 밖을 가리키는 링크가 있어서 열지 않았습니다: {link}. 링크 대신 파일을 복사해 넣으세요.",
                "This problem was not opened, since {link} leads out of the --problems folder. Put a copy in the link's place.",
                link = printable_path(link.path().strip_prefix(root).unwrap_or(link.path()))
            )));
        }
        Folder::read(path).map_err(|fault| Refusal::of_fault(&fault, path, lang))
    }

    /// The `Row` of `page/list.js`.
    pub(super) fn row(&self, index: usize, lang: Lang) -> Value {
        let known = &self.problems.all[index];
        let about = if let Named::BuiltIn(problem) = known.problem { Some(problem.about()) } else { None };
        json!({
            "key": self.keys[index],
            "title": printable(&known.title(lang)),
            "number": known.number(),
            "topic": about.map(|about| about.topic.get(lang)),
            "difficulty": about.map(|about| about.difficulty),
        })
    }
}

#[derive(Deserialize)]
pub(super) struct Search {
    #[serde(default)]
    text: String,
}

/// Without a text: the path of study, and of the folders first those that the learner has worked on.
pub(super) fn list(site: &Site, Search { text }: Search, lang: Lang) -> Reply {
    let (shelf, folded) = (&site.shelf, fold_name(&text));
    let (all, tried, files) = (&shelf.problems.all, site.history.solved(), site.files.found());
    let mut found: Vec<usize> = (0..all.len()).filter(|&index| all[index].matches(&folded)).collect();
    found.sort_by_cached_key(|&index| {
        let is_exact = [fold_name(&all[index].id), fold_name(&all[index].title(lang))].contains(&folded);
        let has_file = files.as_ref().is_some_and(|files| files.by_problem.contains_key(&index));
        let (is_folder, is_begun) = (!all[index].is_built_in(), has_file || tried.contains_key(&shelf.keys[index]));
        (is_folder, !is_exact, is_folder && !is_begun)
    });
    let rows: Value = found.iter().take(MOST_LISTED).map(|&index| shelf.row(index, lang)).collect();
    Ok(json!({"rows": rows, "more": found.len().saturating_sub(MOST_LISTED), "hasFolders": shelf.root.is_some()}))
}
