//! A Java file's classes and package, under names that work as a file's name and an argument.

use super::syntax::{Edit, Syntax, Token};

/// Replaces the file's own package, whose name may be no valid folder.
/// The package cannot just go, since an editor may import the file's classes through it.
const PACKAGE: &str = "submitted";

pub(super) struct Classes {
    pub file_name: String,
    /// The class to start, with its package.
    pub main: Option<String>,
    /// A contest site would refuse the package, or the main class's name.
    pub needs_renaming: bool,
}

pub(super) fn classes(syntax: &Syntax, edits: &mut Vec<Edit>) -> Classes {
    let (public, main) = top_level(&syntax.tokens);
    let has_package = rename_package(syntax, edits).is_some();
    let mut portable = |name: &str| {
        if name.chars().all(|c| c.is_ascii_alphanumeric() || "_$".contains(c)) {
            return name.to_owned();
        }
        let ascii = if Some(name) == main { "Main_" } else { "Public_" };
        let uses = syntax.tokens.iter().filter(|token| token.text == name);
        edits.extend(uses.map(|token| (token.range(), ascii.to_owned())));
        ascii.to_owned()
    };
    Classes {
        file_name: format!("{}.java", portable(public.unwrap_or("Main"))),
        main: main.map(portable).map(|name| if has_package { format!("{PACKAGE}.{name}") } else { name }),
        needs_renaming: has_package || main.is_some_and(|name| name != "Main"),
    }
}

/// A Hangul letter whose bytes were spelled out is too long for a `char`, so it becomes one with those bytes.
pub(super) fn shorten_spelled_characters(syntax: &Syntax) -> Vec<Edit> {
    let literals = syntax.tokens.iter().filter(|token| token.kind == "character_literal");
    let shortened = |token: &Token| {
        let (lead, trail) = token.text.strip_prefix("'_")?.strip_suffix('\'')?.split_once('_')?;
        Some((token.range(), format!("'\\u{lead}{trail}'")))
    };
    literals.filter_map(shortened).collect()
}

/// The public class, and the class with `main`. Tokens serve where a tree would not, in a draft that does not parse.
fn top_level<'a>(tokens: &[Token<'a>]) -> (Option<&'a str>, Option<&'a str>) {
    let (mut depth, mut is_public, mut current, mut public, mut main) = (0, false, None, None, None);
    for (index, token) in tokens.iter().enumerate() {
        let mut rest = tokens[index + 1..].iter();
        match (token.text, depth) {
            ("{", _) => depth += 1,
            ("}", _) => depth -= 1,
            ("public", 0) => is_public = true,
            ("class" | "enum" | "interface" | "record", 0) => {
                current = rest.next().filter(|name| name.kind.ends_with("identifier")).map(|name| name.text);
                public = public.or(current.filter(|_| std::mem::take(&mut is_public)));
            }
            ("void", 1) if rest.next().is_some_and(|name| name.text == "main") => {
                let mut parameters = rest.take_while(|token| !matches!(token.text, ")" | "void"));
                if parameters.any(|token| token.text == "String") && (main.is_none() || current == public) {
                    main = current;
                }
            }
            _ => {}
        }
    }
    (public, main)
}

fn rename_package(syntax: &Syntax, edits: &mut Vec<Edit>) -> Option<()> {
    let start = syntax.tokens.first().filter(|token| token.text == "package")?.range().end;
    let (name, _) = syntax.text[start..].lines().next()?.split_once(';')?;
    edits.push((start..start + name.len(), format!(" {PACKAGE}")));
    let prefix = format!("{}.", name.trim());
    for tokens in syntax.tokens.windows(3).filter(|tokens| tokens[0].text == "import") {
        let path = tokens[if tokens[1].text == "static" { 2 } else { 1 }].start;
        edits.extend(
            syntax.text[path..].starts_with(&prefix).then(|| (path..path + prefix.len(), format!("{PACKAGE}."))),
        );
    }
    Some(())
}
