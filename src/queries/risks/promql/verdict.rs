//! The outcome of a query.

/// What a query says of a cluster, and why.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer {
    Yes(String),
    No(String),
    /// The cluster would have an answer, but the input does not show which.
    Unknown(String),
    /// The query has no answer on the cluster either.
    Fails(String),
}

pub(super) fn unsupported(what: impl std::fmt::Display) -> Answer {
    Answer::Unknown(format!("its query uses {what}, which cannot be evaluated offline"))
}
