//! The warm servers, which `exec` keeps alive to spare each run the start of an interpreter.

use std::time::Duration;

/// Where in a build's folder the server lies.
pub(super) const FOLDER: &str = "warm-server";

pub(crate) struct Server {
    /// Each file's name and text.
    pub files: &'static [(&'static str, &'static str)],
    /// For a server that is compiled: the folder in which the compiler puts it.
    pub package: Option<&'static str>,
    /// What a run may spend on libraries that it is the first to use, such as Java's streams and `String.format`.
    pub loading_time: Duration,
    /// Follows the language's `run`, in place of its `entry`. The files of the three streams come after it.
    pub entry: &'static [&'static str],
}

pub(super) const JAVA: Option<Server> = Some(Server {
    files: &[("Server.java", include_str!("Server.java")), ("Classes.java", include_str!("Classes.java"))],
    package: Some("warm"),
    loading_time: Duration::from_millis(200),
    entry: &["-cp", "{server folder}", "warm.Server", "{folder}", "{class}"],
});

/// Windows cannot fork, so Python runs cold there.
pub(super) const PYTHON: Option<Server> = if cfg!(unix) {
    Some(Server {
        files: &[("server.py", include_str!("server.py"))],
        package: None,
        loading_time: Duration::ZERO,
        entry: &["{server file}", "{source}"],
    })
} else {
    None
};
