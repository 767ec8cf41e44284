//! The common causes of a compile error, and the one warning that often explains a crash.

use super::languages::Pitfall;
use super::messages::regex;
use super::program::Program;
use super::source::Source;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CompileFault {
    NoCode,
    NoMain,
    SpecialSpace {
        line: usize,
    },
    Undecodable {
        line: usize,
    },
    /// A global of this name clashes with the standard library.
    NameClash(String),
    RichText,
    CppHeaderInC,
    VoidMain,
    VisualStudioOnly,
}

pub(super) fn faults(source: &Source, message: &str) -> Vec<CompileFault> {
    use CompileFault::*;
    if source.marks.is_empty {
        return vec![NoCode];
    }
    let says = |pattern| regex(pattern).is_match(message);
    let clash = regex(
        r"(?:reference to|redefinition of) [‘'](\w+)[’'] (?:is ambiguous|as different kind)|[‘'][^’'\n]*?(\w+)(?: \[[^’'\n]*)?[’'] redeclared as different kind",
    );
    let clash =
        clash.captures(message).and_then(|found| found.get(1).or(found.get(2))).filter(|_| message.contains("include"));
    let faults = [
        source.marks.special_space.map(|line| SpecialSpace { line }),
        clash.map(|name| NameClash(name.as_str().to_owned())),
        says(r"undefined (reference to|symbol:?) .?(Win)?[mM]ain|\x22_main\x22|`main` function not found")
            .then_some(NoMain),
        source.shown.starts_with(r"{\rtf").then_some(RichText),
        (source.language.pitfalls.contains(&Pitfall::CppHeaders) && source.marks.has_cpp_header)
            .then_some(CppHeaderInC),
        says(r"main[’'] must return [‘']int").then_some(VoidMain),
        says(r"scanf_s|stdafx\.h|pch\.h|conio\.h|[wW]indows\.h").then_some(VisualStudioOnly),
        source.marks.undecodable_code.map(|line| Undecodable { line }),
    ];
    faults.into_iter().flatten().collect()
}

/// The compiler's warning of a function that ends without `return`, in a language where that breaks a program.
pub(crate) fn missing_return(program: &Program) -> Option<String> {
    let source = program.source().filter(|source| source.language.pitfalls.contains(&Pitfall::MissingReturn))?;
    let warning = regex(r".*warning: .*(control reaches end|no return statement|does not return a value).*");
    Some(source.excerpt(warning.find(&program.warnings)?.as_str()))
}
