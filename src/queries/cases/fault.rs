//! What `rules test` can find wrong with a rule.

use smol_str::SmolStr;

use crate::analysis;
use crate::catalog::Expectation;
use crate::formats::document::Mistake;
use crate::report::{Confidence, Severity};

#[derive(Debug, thiserror::Error)]
pub(crate) enum RuleFault {
    #[error("{}", .0.message)]
    Unreadable(Mistake),
    #[error("\"{0}\": {1}")]
    Case(String, CaseFault),
    #[error("no case expects `found`")]
    NeverFound,
    #[error("no near miss: add a case that expects `clear`")]
    NoNearMiss,
    #[error("{0} can be suspected, so it needs `to_confirm`")]
    NoAdvice(String),
    #[error("no case has a value at `{0}`; is it misspelt?")]
    AbsentField(SmolStr),
    #[error("no case depends on {key}: `{clause}`; every case passes if it is always {forced}")]
    UntestedClause { key: String, clause: String, forced: bool },
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum CaseFault {
    #[error("each object needs a `kind` and a `metadata.name`")]
    NamelessObject,
    #[error("`{0}` is not namespace/pod/container")]
    LogName(String),
    #[error(transparent)]
    Unread(#[from] analysis::Error),
    #[error("the rule is broken: {0}")]
    Broken(String),
    #[error("expected {}, and got {}{detail}", quoted(.expected), quoted(.got))]
    Outcome { expected: Expectation, got: Expectation, detail: String },
    #[error("expected {expected}, and got {got}")]
    Severity { expected: Severity, got: Severity },
    #[error("`{expected}` is not in the finding, which says: {message}")]
    Text { expected: String, message: String },
    #[error("the finding cites nothing; add `evidence`")]
    NoEvidence,
    #[error("the rule has no bug {0}")]
    NoBug(String),
    #[error("expected {id} to be {expected}, and it is {got}. {note}")]
    Confidence { id: String, expected: Confidence, got: Confidence, note: String },
}

fn quoted(outcome: &Expectation) -> serde_json::Value {
    serde_json::to_value(outcome).unwrap_or_default()
}
