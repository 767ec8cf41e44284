//! The words that people put in the names of their files and folders. All are in lower case, without spaces.

use crate::toolchain::languages::Language;
use std::path::Path;

/// A site that numbers its problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Site(&'static str);

/// Where the built-in problems came from. A number is taken for this site's unless the path names another.
pub(super) const HOME: Site = Site(SITES[0].0);

/// Each site's names, and its abbreviations, which may be someone's initials too.
const SITES: [(&str, &str); 16] = [
    ("boj 백준 baekjoon baekjun beakjoon beakjun backjoon backjun acmicpc baekjoonhub", "bj b baek"),
    (
        "programmers programers programmer 프로그래머스 프머 pgs pgm pgms prgms prgrms kakao 카카오",
        "pg pro prog prg pgr",
    ),
    ("swea swexpert swexpertacademy expertacademy", "sea swe"),
    ("leetcode leet 리트코드 릿코드", "lc ltc"),
    ("jungol 정올", "jol jo"),
    ("codetree 코드트리", "cdt"),
    ("codeup 코드업", ""),
    ("softeer 소프티어", ""),
    ("goorm", ""),
    ("koistudy", ""),
    ("cses", ""),
    ("codeforces 코드포스", "cf"),
    ("atcoder", ""),
    ("hackerrank 해커랭크", ""),
    ("uva", ""),
    ("poj", ""),
];

/// People sort their own solutions into folders of these names.
const SUBJECTS: &str = "src source sources problem problems solution solutions algorithm algorithms algo ps practice \
    bfs dfs dp graph graphs simulation implementation bruteforce brute force backtracking back tracking greedy search and \
    samsung bronze silver gold platinum diamond unrated level lv class \
    문제 풀이 연습 알고리즘 구현 시뮬레이션 그래프 탐색 완전 완전탐색 브루트포스 백트래킹 그리디 삼성 기출 브론즈 실버 골드 플래티넘";

/// They say which try a program is, or nothing at all.
const REMARKS: &str = "main solve solved sol answer ans code prob question no num ex my new old copy retry again review \
    redo try fix fixed final draft wip fail failed wrong right correct ok good bad ac wa tle mle re slow fast ver version \
    번 코드 정답 오답 복습 다시 재풀이 재도전 수정 최종 복사본 사본 실패 성공 틀림 미완 미완성 미구현 푸는중 참고 개선 최적화 \
    시간 메모리 초과 시간초과 메모리초과 버전";

const LANGUAGES: &str = "java python py pypy c cpp js node javascript rust kotlin 자바 파이썬";

/// Some mean Programmers, SW Expert Academy or CodeTree by these, and some only "problem" or "solution".
const UNSURE_SITES: &str = "p s c l d sw solution";

/// A number before one of these counts something.
const UNITS: &str = "년 년도 월 일 기 학번 회 회차 차 주 주차 상반기 하반기 학기 ms kb mb";

/// A program with such a word in its name serves the repository, even in a problem's folder.
const TOOLS: &str = "readme update generate generator gen checker validator stress conftest setup init info template util utils visualize";

const SURNAMES: &str = "김이박최정강조윤장임한오서신권황안송전홍유류고문양손배백허남심노하곽성차주우구민진엄원천방공현";
const ROMAN_SURNAMES: &str = "kim lee park choi jung jeong kang cho yoon jang lim han oh seo shin kwon hwang song hong";

/// The extensions of solutions that gridrun cannot run.
const OTHER_LANGUAGES: &str = "kt swift go cs ts rb php scala dart hs lua";

fn is_in(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|known| known == word)
}

impl Site {
    pub(super) fn named(word: &str) -> Option<Self> {
        SITES.iter().find(|site| is_in(site.0, word)).map(|site| Self(site.0))
    }

    pub(super) fn abbreviated(word: &str) -> Option<Self> {
        SITES.iter().find(|site| is_in(site.1, word)).map(|site| Self(site.0))
    }
}

/// Whether the word says nothing of the problem or the member.
pub(super) fn is_plain(word: &str) -> bool {
    word.len() == 1
        || is_a_subject(word)
        || is_in(REMARKS, word)
        || is_a_language(word)
        || Site::abbreviated(word).is_some()
}

pub(super) fn is_a_subject(word: &str) -> bool {
    is_in(SUBJECTS, word) || Site::named(word).is_some()
}

pub(super) fn is_a_language(word: &str) -> bool {
    is_in(LANGUAGES, word)
}

pub(super) fn may_mark_a_site(word: &str) -> bool {
    is_in(UNSURE_SITES, word)
}

pub(super) fn is_unit(word: &str) -> bool {
    is_in(UNITS, word)
}

pub(super) fn is_of_a_tool(word: &str) -> bool {
    is_in(TOOLS, word)
}

/// Three syllables that start with a common surname, or such a surname in Latin letters.
pub(super) fn is_like_a_person(word: &str) -> bool {
    word.chars().count() == 3 && word.starts_with(|c| SURNAMES.contains(c)) || is_in(ROMAN_SURNAMES, word)
}

pub(super) fn is_program(file: &Path) -> bool {
    let extension = file.extension().and_then(|extension| extension.to_str()).unwrap_or_default();
    Language::of(file, false).is_some() || is_in(OTHER_LANGUAGES, extension)
}
