//! Text that is kept in case it is needed, and so is kept compressed.

use std::fmt;

pub(crate) struct PackedText(Box<[u8]>);

impl PackedText {
    pub(crate) fn new(bytes: &[u8]) -> Self {
        Self(lz4_flex::compress_prepend_size(bytes).as_slice().into())
    }

    pub(crate) fn unpack(&self) -> String {
        let bytes = lz4_flex::decompress_size_prepended(&self.0).expect("we compressed it");
        String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
    }
}

impl fmt::Debug for PackedText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({} packed bytes)", self.0.len())
    }
}
