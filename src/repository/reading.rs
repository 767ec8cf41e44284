//! Which problem one path names. A wrong match gives a false verdict, so a doubtful path is left unmatched.
//!
//! The number nearest to the file decides. Without one, the nearest title does, and last a number that could be a date.

use super::name::Name;
use super::numbers::{Date, Neighbours, Number, Standing};
use super::problems::Problems;
use super::titles;
use super::vocabulary::{self, HOME, Site};
use std::collections::HashMap;
use std::path::Path;

/// A folder's title of fewer letters, such as `트리`, is a topic's name too.
const DISTINCT_TITLE: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Claim {
    /// The index of a known problem, by its number, or by its id or title alone.
    Number(usize),
    Title(usize),
    /// It fits several problems, or its number and its title disagree.
    Unsure,
    /// No known problem has this number.
    Unknown(u32),
    OtherSite,
    Nothing,
}

impl Claim {
    pub(super) fn problem(self) -> Option<usize> {
        if let Self::Number(problem) | Self::Title(problem) = self { Some(problem) } else { None }
    }
}

/// A claim, and the name in the path that made it, counted from the top.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub claim: Claim,
    pub level: usize,
    /// A folder such as `lab` or `2206` may be no problem's at all.
    pub is_weak: bool,
}

/// The folders above a file, and then the file.
pub(super) fn from_the_top(file: &Path) -> Vec<&Path> {
    let mut paths: Vec<&Path> = file.ancestors().filter(|path| path.file_name().is_some()).collect();
    paths.reverse();
    paths
}

pub(super) fn name_of(path: &Path, is_folder: bool) -> Name {
    Name::new(&if is_folder { path.file_name() } else { path.file_stem() }.unwrap_or_default().to_string_lossy())
}

/// One file's path.
pub(super) struct Parts<'a> {
    /// From the top, with the file's own last.
    names: Vec<Name>,
    neighbours: Vec<Option<&'a Neighbours>>,
    /// The nearest site that is named, and its level.
    site: Option<(Site, usize)>,
    problems: &'a Problems,
}

impl<'a> Parts<'a> {
    pub(super) fn new(
        file: &'a Path,
        top: Option<Site>,
        problems: &'a Problems,
        all: &'a HashMap<(&Path, bool), Neighbours>,
    ) -> Self {
        let parts = from_the_top(file).into_iter().map(|path| (path, path != file));
        let (names, neighbours): (Vec<_>, _) = parts
            .map(|(path, is_folder)| {
                (name_of(path, is_folder), path.parent().and_then(|parent| all.get(&(parent, is_folder))))
            })
            .unzip();
        // A first folder called `pro` or `kakao-park` is rather a member's.
        let is_a_members = |level, name: &Name| {
            let is_wholly_a_site = Site::named(&name.folded()).is_some() || name.is_plain() && name.words.len() > 1;
            level == 0 && names.len() > 1 && !is_wholly_a_site && name.numbers().next().is_none()
        };
        let named = names.iter().enumerate().rev().filter(|&(level, name)| !is_a_members(level, name));
        let site = named.filter_map(|(level, name)| Some((name.site()?, level))).next().or(top.map(|site| (site, 0)));
        Self { names, neighbours, site, problems }
    }

    pub(super) fn names_a_site(&self) -> bool {
        self.site.is_some()
    }

    fn site(&self) -> Site {
        self.site.map_or(HOME, |(site, _)| site)
    }

    fn is_folder(&self, level: usize) -> bool {
        level + 1 < self.names.len()
    }

    /// Only the names from level `first` on may name the problem.
    pub(super) fn read(&self, first: usize) -> Option<Reading> {
        let is_tool = self.names.last()?.has(vocabulary::is_of_a_tool);
        let levels = || (first..self.names.len()).rev().filter(|&level| !(is_tool && self.is_folder(level)));
        let title = levels().find_map(|level| self.title(level));
        let number = |is_sure| levels().find_map(|level| self.number(level, is_sure, title));
        let other_site = self.site.filter(|&(site, _)| site != HOME);
        let other_site = other_site.map(|(_, level)| Reading { claim: Claim::OtherSite, level, is_weak: false });
        number(true).or(title).or_else(|| number(false)).or(other_site)
    }

    fn title(&self, level: usize) -> Option<Reading> {
        let found = titles::find(&self.names[level], &self.names[..level], self.problems)?;
        // `lab` and `sprint` are common folders, so below the first they must hold something like a solution.
        if level > 0 && self.names[level].folded().is_ascii() && !self.is_plain_below(level) {
            return None;
        }
        let is_meant = |&&problem: &&usize| {
            let known = &self.problems.all[problem];
            let Some(site) = known.site() else { return true };
            let is_distinct =
                || known.names.iter().all(|name| name.chars().count() >= DISTINCT_TITLE) && self.is_plain_below(level);
            let is_of_file = !self.is_folder(level) && self.site.is_some();
            site == self.site() && (known.is_built_in() || is_of_file || is_distinct())
        };
        let claim = match found.iter().filter(is_meant).collect::<Vec<_>>()[..] {
            [] => return None,
            [&problem] => Claim::Title(problem),
            _ => Claim::Unsure,
        };
        Some(Reading { claim, level, is_weak: self.is_folder(level) })
    }

    /// With `is_sure`, only a number that is no date and no part of an account's name.
    fn number(&self, level: usize, is_sure: bool, title: Option<Reading>) -> Option<Reading> {
        let (name, is_folder) = (&self.names[level], self.is_folder(level));
        let problems = |number: &Number| self.problems.numbered((self.site(), number.value));
        let has_title = |number: &Number| {
            let is_named = |&problem: &usize| {
                self.names[level..].iter().any(|name| titles::is_in(name, &self.problems.all[problem]))
            };
            problems(number).iter().any(is_named)
        };
        let is_candidate = |number: &Number| match number.standing {
            _ if has_title(number) => true,
            Standing::Free if level == 0 && is_folder && self.is_like_an_account() => {
                !is_sure && self.is_plain_below(level)
            }
            Standing::Free | Standing::Marked => true,
            Standing::Dated(Date::Month) if !is_folder => true,
            Standing::Dated(date) => !is_sure && self.is_no_date(date, level),
            Standing::Glued => !is_sure && !is_folder,
        };
        let mut numbers: Vec<Number> = name.numbers().filter(is_candidate).collect();
        let rank = |number: &Number| (has_title(number), number.standing);
        let best = numbers.iter().map(rank).max()?;
        // A folder with two numbers holds the range between them.
        let is_range = is_folder && !best.0 && numbers.iter().any(|number| number.value != numbers[0].value);
        numbers.retain(|number| rank(number) == best && !is_range);
        let number = numbers.first()?;
        let title = title.filter(|title| title.level >= level && !best.0).and_then(|title| title.claim.problem());
        let claim = match problems(number) {
            _ if numbers.iter().any(|other| problems(other) != problems(number)) => Claim::Unsure,
            // A problem without a number may have one elsewhere.
            [] => match title.filter(|&problem| self.problems.all[problem].number.is_none()) {
                Some(problem) => Claim::Title(problem),
                None if self.site() == HOME => Claim::Unknown(number.value),
                None => Claim::OtherSite,
            },
            &[problem] if title.is_some_and(|other| self.are_unlike(problem, other)) => Claim::Unsure,
            &[problem] if best.0 || !self.is_doubtful(problem, number, level) => Claim::Number(problem),
            _ => Claim::Unsure,
        };
        let is_bare = name.words.len() == 1 && number.standing == Standing::Free;
        Some(Reading {
            claim,
            level,
            is_weak: is_folder && !(best.0 || is_bare || number.standing == Standing::Marked),
        })
    }

    fn is_no_date(&self, date: Date, level: usize) -> bool {
        let is_folder = self.is_folder(level);
        let is_in_calendar = is_folder && level > 0 && self.names[level - 1].is_year_or_month();
        let told = self.neighbours[level].and_then(|neighbours| neighbours.are_problems(date, is_folder));
        let is_plain = || self.names[level..].iter().all(Name::is_plain);
        told.unwrap_or_else(|| !is_in_calendar && (date == Date::Month && self.names[level].is_plain() || is_plain()))
    }

    fn is_plain_below(&self, level: usize) -> bool {
        let mut words = self.names[level + 1..].iter().flat_map(|name| &name.words);
        words.all(|word| titles::says_nothing(word, &self.names[..level]))
    }

    /// As `kim_1234` and `3055_김철수` are, unlike `토마토_7569`.
    fn is_like_an_account(&self) -> bool {
        let first = &self.names[0];
        let has_a_name =
            first.words.first().is_some_and(|word| !word.is_plain()) || first.has(vocabulary::is_like_a_person);
        has_a_name && titles::find(first, &[], self.problems).is_none()
    }

    /// Whether a title cannot be a loose name for the problem that the number gives. People shorten and translate titles.
    fn are_unlike(&self, numbered: usize, titled: usize) -> bool {
        let [numbered, titled] = [numbered, titled].map(|problem| &self.problems.all[problem]);
        let is_part = |title: &String| numbered.names.iter().any(|own| own.contains(title) || title.contains(own));
        let is_loose = titled.names.iter().all(|title| title.is_ascii()) || titled.names.iter().any(is_part);
        titled.is_built_in() || !is_loose
    }

    /// Other sites use the same numbers, which matters among thousands of folders: `1954_달팽이숫자` and `s1238` are not theirs.
    fn is_doubtful(&self, problem: usize, number: &Number, level: usize) -> bool {
        let (known, name) = (&self.problems.all[problem], &self.names[level]);
        !known.is_built_in()
            && self.site.is_none()
            && number.standing != Standing::Marked
            && (name.has(vocabulary::may_mark_a_site) || titles::is_about_another(name, &self.names[..level], known))
    }
}
