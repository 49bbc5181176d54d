//! What `bugs list` and `bugs show` answer.

use serde::Serialize;

/// One known bug. It holds no text from an input.
#[derive(Debug, Serialize)]
pub(crate) struct KnownBug {
    pub(crate) id: String,
    pub(crate) aliases: Vec<String>,
    pub(crate) title: String,
    pub(crate) component: String,
    pub(crate) fixed_in: Vec<String>,
    pub(crate) source: Vec<String>,
    pub(crate) url: Option<String>,
    pub(crate) seen: Option<String>,
    pub(crate) workaround: Option<String>,
    pub(crate) fixes: Vec<Backport>,
    pub(crate) known_in: Vec<String>,
    pub(crate) affects: Option<String>,
    /// All of these must hold.
    pub(crate) conditions: Vec<String>,
    /// The rules that link it.
    pub(crate) rules: Vec<String>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Backport {
    pub(crate) id: Option<String>,
    pub(crate) release: String,
}
