//! How a command ends, which decides the exit code.

/// How a command that ran to its end went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Exit {
    Ran = 0,
    Failed = 1,
    NothingUsable = 3,
}

/// Why a command could not run, which is exit code 2.
pub(super) struct Failure(pub(super) String);

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

pub(super) type Outcome = Result<Exit, Failure>;
