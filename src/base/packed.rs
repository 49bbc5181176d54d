//! Text that is kept in case it is needed, and so is kept compressed.

use std::cell::RefCell;
use std::fmt;

use zstd::bulk::Compressor;

/// About as fast as LZ4 on YAML, in less room.
const LEVEL: i32 = -3;

thread_local! {
    /// Setting one up costs as much as packing a small file.
    static COMPRESSOR: RefCell<Compressor<'static>> =
        Compressor::new(LEVEL).expect("the level is valid").into();
}

pub(crate) struct PackedText(Box<[u8]>);

impl PackedText {
    pub(crate) fn new(bytes: &[u8]) -> Self {
        let packed = COMPRESSOR.with_borrow_mut(|compressor| compressor.compress(bytes));
        Self(packed.expect("there is room for any text").as_slice().into())
    }

    pub(crate) fn unpack(&self) -> String {
        let bytes = zstd::decode_all(&*self.0).expect("we compressed it");
        String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
    }
}

impl fmt::Debug for PackedText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({} packed bytes)", self.0.len())
    }
}
