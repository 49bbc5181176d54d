//! The little type checking that is possible before there is any data.

/// What is known of a value at load.
#[derive(Clone, Debug, Default)]
pub(crate) enum Shape {
    #[default]
    Any,
    /// One hit or a list of them, with these named captures.
    Hits(Vec<String>),
    Captures(Vec<String>),
}
