//! The languages: one entry each, with the contest site's flags and allowances.

use super::warm::{self, Server};
use crate::lang::Text;
use crate::system::Usage;
use std::fmt;
use std::path::Path;
use std::time::Duration;

/// What a source file's own text needs; see `source.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Python,
    C,
    Java,
    JavaScript,
    Rust,
}

/// A cause of failure that only some languages have, and that an explanation looks for.
#[derive(PartialEq, Eq)]
pub(crate) enum Pitfall {
    CppHeaders,
    /// In C, leaving out a `return` whose value nobody uses is legal.
    MissingReturn,
    SlowerThanPyPy,
}

pub(crate) struct Language {
    pub name: &'static str,
    pub family: Family,
    pub grammar: fn() -> tree_sitter::Language,
    /// The first extension is the one that the tools get to see.
    pub extensions: &'static [&'static str],
    /// Commands to try for the tool, and the arguments that show whether one works.
    pub tools: &'static [&'static [&'static str]],
    pub probe: &'static [&'static str],
    /// A program that the contest's compiler builds.
    pub smoke_test: &'static str,
    /// The name and the flag of each standard after the contest's.
    pub later_standards: &'static [(&'static str, &'static str)],
    /// Words in braces are filled in by `words.rs`.
    pub build: &'static [&'static str],
    /// A run's command is `run` and then `entry`, which names the program.
    pub run: &'static [&'static str],
    pub entry: &'static [&'static str],
    pub(super) server: Option<Server>,
    /// A factor and an addition: seconds for the time, MB for the memory.
    pub time: (u32, u64),
    pub memory: (u64, u64),
    /// How to install the tool on Windows, macOS and Linux.
    pub install: [&'static str; 3],
    pub pitfalls: &'static [Pitfall],
}

/// Prints the real interpreter, past any slow wrapper. The Windows Store's stub and Python 2 fail it.
const PYTHON_PROBE: &[&str] =
    &["-S", "-X", "utf8", "-c", "import sys; sys.version_info[0] == 3 or sys.exit(1); print(sys.executable)"];
const PYTHON_CHECK: &str =
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
/// Without a location, winget installs below the user's folder, and MinGW fails there if its name is in Hangul.
pub(crate) const MINGW_INSTALL: &str = r"winget install BrechtSanders.WinLibs.POSIX.UCRT --location C:\winlibs";
const GCC_INSTALL: [&str; 3] = [MINGW_INSTALL, "xcode-select --install", "sudo apt install g++"];
pub(crate) const JDK_INSTALL: [&str; 3] =
    ["winget install Microsoft.OpenJDK.21", "brew install --cask temurin", "sudo apt install default-jdk"];

const PYTHON: Language = Language {
    name: "Python",
    family: Family::Python,
    grammar: || tree_sitter_python::LANGUAGE.into(),
    extensions: &["py"],
    tools: &[&["python3"], &["python"], &["py", "-3"]],
    probe: PYTHON_PROBE,
    smoke_test: "0",
    later_standards: &[],
    build: &["{tool}", "-S", "-X", "utf8", "-c", PYTHON_CHECK, "{source}"],
    run: &["{tool}", "-B", "-X", "utf8"],
    entry: &["{source}"],
    server: warm::PYTHON,
    time: (3, 2),
    memory: (2, 32),
    install: ["winget install Python.Python.3.13", "brew install python", "sudo apt install python3"],
    pitfalls: &[Pitfall::SlowerThanPyPy],
};

pub(crate) const PYPY: Language = Language {
    name: "PyPy",
    tools: &[&["pypy3"], &["pypy"]],
    memory: (2, 128),
    install: ["https://pypy.org/download.html", "brew install pypy3", "sudo apt install pypy3"],
    pitfalls: &[],
    ..PYTHON
};

#[rustfmt::skip]
pub(crate) const ALL: &[Language] = &[
    PYTHON,
    Language {
        name: "C",
        family: Family::C,
        grammar: || tree_sitter_c::LANGUAGE.into(),
        extensions: &["c"],
        tools: &[&["gcc"], &["clang"], &["cc"]],
        probe: &["-dumpmachine"],
        smoke_test: "int main(void) { return 0; }",
        later_standards: &[("C23", "-std=gnu2x")],
        build: &[
            "{tool}", "-O2", "-std=gnu11", "-DONLINE_JUDGE", "-DBOJ", "-DGRIDRUN_LINUX", "-fsigned-char",
            // The contest's GCC only warns of these, but GCC 14 and Clang 16 refuse them. Both ignore a name they lack.
            "-Wno-unknown-warning-option", "-Wno-implicit", "-Wno-int-conversion", "-Wno-incompatible-pointer-types",
            "-Wno-return-type", "-Wno-return-mismatch", "-Wno-declaration-missing-parameter-type",
            "{source}", "-o", "{output}", "{link}",
        ],
        run: &[],
        entry: &["{binary}"],
        server: None,
        time: (1, 0),
        memory: (1, 0),
        install: GCC_INSTALL,
        pitfalls: &[Pitfall::CppHeaders],
    },
    Language {
        name: "C++",
        family: Family::C,
        grammar: || tree_sitter_cpp::LANGUAGE.into(),
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &[&["g++"], &["clang++"], &["c++"]],
        probe: &["-dumpmachine"],
        // GCC 5 and 6, still common on Windows, take the flag for C++17 but not the language.
        smoke_test: "#include <utility>\nint main() { auto [a, b] = std::make_pair(0, 0); return a + b; }",
        later_standards: &[("C++20", "-std=gnu++2a"), ("C++23", "-std=gnu++2b")],
        build: &[
            "{tool}", "-O2", "-std=gnu++17", "-DONLINE_JUDGE", "-DBOJ", "-DGRIDRUN_LINUX", "-fsigned-char",
            // The contest's GCC takes these, but Clang or GCC 15 refuses them.
            "-Wno-unknown-warning-option", "-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal",
            "-Wno-template-body",
            // GCC's library keeps what C++17 removed.
            "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE", "-D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS",
            "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION", "-D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR",
            "{source}", "-o", "{output}", "{link}",
        ],
        run: &[],
        entry: &["{binary}"],
        server: None,
        time: (1, 0),
        memory: (1, 0),
        install: GCC_INSTALL,
        pitfalls: &[Pitfall::MissingReturn],
    },
    Language {
        name: "Java",
        family: Family::Java,
        grammar: || tree_sitter_java::LANGUAGE.into(),
        extensions: &["java"],
        tools: &[&["javac"]],
        // By default a JVM reserves more addresses than `ulimit -v` may allow. A 32-bit one has no class space.
        probe: &[
            "-J-XX:-UsePerfData", "-J-XX:+UseSerialGC", "-J-Xmx512m", "-J-XX:+IgnoreUnrecognizedVMOptions",
            "-J-XX:CompressedClassSpaceSize=64m", "-J-XX:ReservedCodeCacheSize=64m", "-J-version",
        ],
        smoke_test: "class Main {}",
        later_standards: &[],
        build: &[
            "{tool}", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Xmx512m",
            "-J-XX:+IgnoreUnrecognizedVMOptions", "-J-XX:CompressedClassSpaceSize=64m", "-J-XX:ReservedCodeCacheSize=64m",
            "-J-Duser.language=en",
            "-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8", "-encoding", "UTF-8", "-cp", ".", "-d", ".", "{source}",
        ],
        run: &[
            "{java}", "-Xss{stack}m", "-Xms{start}m", "-Xmx{megabytes}m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8",
            "-XX:+IgnoreUnrecognizedVMOptions", "-XX:CompressedClassSpaceSize=64m", "-XX:ReservedCodeCacheSize=64m",
            "-Djava.io.tmpdir=.", "-DONLINE_JUDGE=1", "-DBOJ=1",
        ],
        entry: &["-cp", "{class path}", "{class}"],
        server: warm::JAVA,
        time: (2, 1),
        memory: (2, 16),
        install: JDK_INSTALL,
        pitfalls: &[],
    },
    Language {
        name: "JavaScript",
        family: Family::JavaScript,
        grammar: || tree_sitter_javascript::LANGUAGE.into(),
        extensions: &["js", "cjs", "mjs"],
        tools: &[&["node"], &["nodejs"]],
        probe: &["-p", "process.execPath"],
        smoke_test: "0",
        later_standards: &[],
        build: &["{tool}", "--check", "{source}"],
        run: &["{tool}", "--stack-size={kilobytes}", "--require", "{preload}"],
        entry: &["{source}"],
        server: None,
        time: (3, 2),
        memory: (2, 0),
        install: ["winget install OpenJS.NodeJS.LTS", "brew install node", "sudo apt install nodejs"],
        pitfalls: &[],
    },
    Language {
        name: "Rust",
        family: Family::Rust,
        grammar: || tree_sitter_rust::LANGUAGE.into(),
        extensions: &["rs"],
        tools: &[&["rustc"]],
        probe: &["-vV"],
        smoke_test: "fn main() {}",
        later_standards: &[],
        build: &["{tool}", "--edition", "2021", "-O", "-A", "warnings", "{source}", "-o", "{output}", "{link}"],
        run: &[],
        entry: &["{binary}"],
        server: None,
        time: (1, 0),
        memory: (1, 16),
        install: ["https://rustup.rs"; 3],
        pitfalls: &[],
    },
];

pub(crate) const SUPPORTED: Text =
    Text("지원하는 확장자: .py .c .cpp .java .js .rs", "known extensions are .py .c .cpp .java .js .rs");

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl Language {
    pub(crate) fn of(path: &Path, pypy: bool) -> Option<&'static Language> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        let language = ALL.iter().find(|language| language.extensions.contains(&&*extension))?;
        Some(if pypy && language.family == Family::Python { &PYPY } else { language })
    }

    pub(crate) fn allowance(&self, base: Usage) -> Usage {
        Usage {
            cpu: base.cpu * self.time.0 + Duration::from_secs(self.time.1),
            memory: base.memory * self.memory.0 + (self.memory.1 << 20),
        }
    }

    /// The least limits of a problem under which this language may use so much.
    pub(crate) fn without_allowance(&self, used: Usage) -> Usage {
        Usage {
            cpu: used.cpu.saturating_sub(Duration::from_secs(self.time.1)) / self.time.0,
            memory: used.memory.saturating_sub(self.memory.1 << 20) / self.memory.0,
        }
    }

    pub(crate) fn how_to_install(&self) -> &'static str {
        for_this_system(self.install)
    }
}

/// Of the choices for Windows, macOS and Linux.
pub(crate) fn for_this_system([windows, macos, linux]: [&'static str; 3]) -> &'static str {
    if cfg!(windows) {
        windows
    } else if cfg!(target_os = "macos") {
        macos
    } else {
        linux
    }
}
