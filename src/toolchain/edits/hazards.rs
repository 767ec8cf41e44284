//! Code that deletes or overwrites files, or starts programs. An edit could aim it elsewhere, so such a source is
//! never edited.

use crate::toolchain::languages::Family;
use crate::toolchain::messages::regex;
use crate::toolchain::tree::{Node, Tree, Variables};

/// These are a hazard wherever the code names them.
const LIBRARIES: &str = "^(subprocess|shutil|multiprocessing|ctypes|pty|webbrowser|send2trash|ProcessPoolExecutor\
    |ProcessBuilder|getDesktop|RandomAccessFile)$";
/// So are these, unless they are the program's own.
const FUNCTIONS: &str = "^_?w?(system|[pP]open|v?fork(pty)?|(exec|spawn)[lv]p?e?|posix_spawnp?|startfile|WinExec\
    |(CreateProcess|ShellExecute|DeleteFile|MoveFile|RemoveDirectory|create_subprocess)\\w*\
    |unlink(at)?|rmdir|rmtree|removedirs|remove_all|renames?|renameTo|truncate|resize_file|write_text|write_bytes\
    |deleteOnExit|deleteIfExists)$";
const WORDS: &str = "identifier field_identifier type_identifier";

impl Tree {
    /// The first line that may do such a thing.
    pub(crate) fn hazard(&self) -> Option<usize> {
        let (nodes, variables) = (self.root().descendants(), Variables::of(self));
        let own_functions = nodes.iter().filter(|node| node.is_function());
        let mut own: Vec<&str> =
            own_functions.filter_map(|node| node.field("name declarator")?.names().next()).collect();
        own.extend(variables.all.iter().map(|variable| variable.name));
        let is_named = |name: &str| regex(LIBRARIES).is_match(name) || regex(FUNCTIONS).is_match(name);
        let is_hazard = |node: &&Node| match node.kind() {
            _ if node.is(WORDS) && is_named(node.text()) => is_qualified(**node) || !own.contains(&node.text()),
            _ if node.is(WORDS) => self.is_file_method(**node, &own),
            "preproc_arg" => {
                regex(r"(\w+)\s*\(").captures_iter(node.text()).any(|call| is_named(&call[1]) || &call[1] == "remove")
            }
            // Python can import a module, or reach a function, by a name in quotes.
            "string_content" => {
                let call = node.ancestors().nth(2).and_then(|call| call.field("function"));
                call.is_some_and(|name| regex("import|getattr").is_match(name.text()))
                    && (is_named(node.text()) || node.text() == "remove")
            }
            _ => overwrites(**node, &variables),
        };
        nodes.iter().find(is_hazard).map(|node| node.line())
    }

    /// Lists and strings have methods of these names too.
    fn is_file_method(&self, word: Node, own: &[&str]) -> bool {
        let owner =
            word.parent().and_then(|parent| parent.field("object")).filter(|&owner| owner != word).map(Node::text);
        let call =
            word.ancestors().find(|outer| !outer.is("qualified_identifier attribute")).filter(|call| call.is_call());
        let count = call.and_then(|call| call.field("arguments")).map(|all| all.children().len());
        let is_os = |owner: &str| regex(r"\bos\b").is_match(owner) || self.text.contains(&format!("os as {owner}"));
        match (self.family, word.text()) {
            (Family::Python, "remove" | "replace") => match owner {
                Some(owner) => is_os(owner) || word.text() == "replace" && count == Some(1),
                None => !own.contains(&word.text()),
            },
            (Family::Python, "exec") => true,
            // The algorithm takes three arguments.
            (Family::C, "remove" | "_wremove") => {
                word.is("identifier")
                    && count.is_some_and(|count| count < 3)
                    && (is_qualified(word) || !own.contains(&word.text()))
            }
            (Family::Java, "delete") => {
                owner == Some("Files") || owner.is_some() && count == Some(0) && !own.contains(&"delete")
            }
            (Family::Java, "exec") => self.text.contains("Runtime"),
            (Family::Java, name) => {
                owner == Some("Files") && regex("^(move|copy|write|new(BufferedWriter|OutputStream))").is_match(name)
            }
            _ => false,
        }
    }
}

fn is_qualified(word: Node) -> bool {
    word.is_field("attribute") || word.parent().is_some_and(|parent| parent.is("qualified_identifier"))
}

/// Whether it opens a file for writing by a name that an edit could change. Edits leave what is in quotes alone.
fn overwrites(arguments: Node, variables: &Variables) -> bool {
    let (Some(call), [path, rest @ ..]) =
        (arguments.parent().filter(|_| arguments.is("argument_list parameter_list")), &arguments.children()[..])
    else {
        return false;
    };
    let opener = &call.tree().text
        [call.parent().filter(|outer| outer.is("declaration")).unwrap_or(call).start()..arguments.start()];
    let has_writing_mode = || {
        rest.iter().any(|mode| {
            regex(r#"^(mode *= *)?["'][rbt]*[wa+][bt+]*["']$|O_(WRONLY|RDWR)|ios\w*::out"#).is_match(mode.text())
        })
    };
    let is_path = || path.text().contains("File(") || matches!(variables.sort_of(*path), Some("String" | "File"));
    let writes = match opener {
        _ if regex(r"\b(FileWriter|FileOutputStream|o?fstream)\b").is_match(opener) => true,
        _ if regex(r"\b(PrintWriter|PrintStream)\b").is_match(opener) => is_path(),
        _ if regex(r"\.open$").is_match(opener) && call.tree().is_cpp => {
            regex(r"\bo?fstream +\w").is_match(&call.tree().text)
        }
        _ => regex(r"open(_s)?$").is_match(opener) && has_writing_mode(),
    };
    writes
        && !regex(r#"^(new File\()?[a-z]?("[^"]*"|'[^']*')\)?$|^\d$|fileno\(\)$|^FileDescriptor\."#)
            .is_match(path.text())
}
