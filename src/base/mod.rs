//! Values, times, versions, text, patterns and masking.
//!
//! Nothing here knows of OpenShift, or of any stage.

pub(crate) mod glob;
pub(crate) mod order;
pub(crate) mod outline;
pub(crate) mod packed;
pub(crate) mod pattern;
pub(crate) mod prefilter;
pub(crate) mod quotes;
pub(crate) mod redact;
pub(crate) mod stack;
pub(crate) mod text;
pub(crate) mod time;
pub(crate) mod value;
pub(crate) mod version;
pub(crate) mod words;
