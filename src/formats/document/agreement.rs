//! Compares the fast YAML reader with the reference, for tests and for the fuzzer.

use super::build::SkipKeys;
use super::limits::{AliasAllowance, check_brackets};
use super::{block, clean, reference, split};

/// Returns whether the fast path took the document. Debug text lets NaN equal itself.
#[track_caller]
pub(super) fn agrees(document: &str, skip_keys: SkipKeys) -> bool {
    let Some(fast) = block::read(document, skip_keys, 0, &mut Default::default()) else {
        return false;
    };
    let slow = reference::read(document, skip_keys, 0, &AliasAllowance::for_file());
    // The guard before the reference takes a long run of brackets in a string for nesting.
    if slow.as_ref() != Ok(&fast) && check_brackets(document).is_ok() {
        assert_eq!(format!("Ok({fast:?})"), format!("{slow:?}"), "in {document:?}");
    }
    true
}

pub(crate) fn check_stream(bytes: impl AsRef<[u8]>) {
    let text = clean::text(bytes.as_ref());
    for span in split::documents(&text) {
        agrees(&text[span], &[]);
    }
}
