//! Recognises a wrapping by its first bytes. It never sees a name: CI hides gzip behind any.

use super::tar;

/// Enough bytes to tell every format apart.
pub(super) const HEAD: usize = tar::BLOCK;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Format {
    Tar,
    Zip,
    Compressed(Compression),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Compression {
    Gzip,
    Xz,
    Zstd,
    Bzip2,
    /// Has no signature, and occurs only inside zip.
    Deflate,
}

impl Format {
    pub(super) fn of(head: &[u8]) -> Option<Self> {
        use Compression::{Bzip2, Gzip, Xz, Zstd};

        // A tar starts with a file name, which may look like any signature.
        if tar::is_header(head) {
            return Some(Self::Tar);
        }
        Some(match head {
            [0x1f, 0x8b] | [0x1f, 0x8b, 8, ..] => Self::Compressed(Gzip),
            [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => Self::Compressed(Xz),
            // The second form is a skippable frame, with which pzstd starts.
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
                Self::Compressed(Zstd)
            }
            [b'B', b'Z', b'h', b'1'..=b'9', rest @ ..] if starts_bzip2_block(rest) => {
                Self::Compressed(Bzip2)
            }
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] | [b'P', b'K', 7, 8, ..] => Self::Zip,
            // The first header is cut or corrupt.
            _ if tar::has_signature(head) => Self::Tar,
            _ => return None,
        })
    }
}

/// `BZh9` alone could be text, so the marker of a block or of an empty stream must follow.
fn starts_bzip2_block(bytes: &[u8]) -> bool {
    [b"1AY&SY", b"\x17rE8P\x90"].iter().any(|marker| agrees(bytes, *marker))
}

impl Compression {
    /// Whether these bytes start another stream of this kind, even one cut within its signature.
    pub(super) fn resumes_at(self, bytes: &[u8]) -> bool {
        match (self, bytes) {
            (_, []) | (Self::Deflate, _) => false,
            (Self::Gzip, _) => agrees(bytes, b"\x1f\x8b"),
            (Self::Xz, _) => agrees(bytes, b"\xfd7zXZ\0"),
            (Self::Zstd, [0x50..=0x5f, rest @ ..]) => agrees(rest, b"\x2a\x4d\x18"),
            (Self::Zstd, _) => agrees(bytes, b"\x28\xb5\x2f\xfd"),
            (Self::Bzip2, _) => agrees(bytes, b"BZh"),
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Gzip => "gzip",
            Self::Xz => "xz",
            Self::Zstd => "zstd",
            Self::Bzip2 => "bzip2",
            Self::Deflate => "deflate",
        }
    }
}

fn agrees(bytes: &[u8], signature: &[u8]) -> bool {
    bytes.iter().zip(signature).all(|(a, b)| a == b)
}
