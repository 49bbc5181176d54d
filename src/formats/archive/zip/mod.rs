//! Visits the files of a zip archive, front to back.
//!
//! The index at the end is only checked for a cut. A piped or nested zip cannot be searched
//! for it and one that is cut short has none, so each member's own header is the guide.

mod body;

use std::cell::Cell;

use super::decoder::Decoder;
use super::format::Compression;
use super::stream::{Fault, Slice, Source, Stream};
use super::visitor::Damage;
use super::walker::{Open, Walker};
use body::{Checked, DESCRIPTOR, INDEX_ENTRY, MEMBER, Unsized, number};

const INDEX_SIGNATURE: [u8; 4] = *b"PK\x05\x05";
const ZIP64_END: [u8; 4] = *b"PK\x06\x06";
const ZIP64_LOCATOR: [u8; 4] = *b"PK\x06\x07";
const END: [u8; 4] = *b"PK\x05\x06";

struct Member {
    name: String,
    /// Its compression, or the reason why it cannot be read.
    method: Result<Option<Compression>, &'static str>,
    /// A writer that cannot seek puts the size and the checksum in a descriptor after the data.
    stored_size: Option<Cell<u64>>,
    checksum: u32,
}

pub(super) fn walk(
    walker: &mut Walker,
    path: &str,
    stream: &mut Stream,
    open: Open,
) -> Result<(), Damage> {
    // A password covers all members as a rule, so each refusal is made only once.
    let mut refusals = Vec::new();
    let broken = |fault| Damage::between_members(path, fault);
    while let Some(member) = next_member(stream).map_err(broken)? {
        let checksum = Cell::new(member.checksum);
        let body: &mut dyn Source = match &member.stored_size {
            Some(size) => &mut Slice::new(stream, size),
            None => &mut Unsized::new(stream, &checksum),
        };
        let mut body = Stream::new(body);
        if member.name.ends_with('/') {
            body.drain().map_err(broken)?;
            continue;
        }
        let (path, is_wanted) = walker.admits_member(path, &member.name);
        let outcome = match member.method {
            _ if !is_wanted => Ok(()),
            Ok(compression) => {
                // Some writers store no compressed stream at all for an empty file.
                let content: &mut dyn Source =
                    match compression.filter(|_| !body.peek(1).is_empty()) {
                        Some(compression) => {
                            &mut Decoder::new(&mut body, compression, walker.usage, walker.depth)
                        }
                        None => &mut body,
                    };
                open(walker, &path, &mut Stream::new(&mut Checked::new(content, &checksum)))
            }
            Err(reason) if refusals.contains(&reason) => Ok(()),
            Err(reason) => {
                refusals.push(reason);
                Err(Damage::hiding(&path, reason))
            }
        };
        walker.close_member(outcome, body.check())?;
        body.drain().map_err(|fault| Damage::in_member(&path, fault))?;
    }
    stream.drain().map_err(broken)
}

fn next_member(stream: &mut Stream) -> Result<Option<Member>, Fault> {
    loop {
        let mut signature = [0; 4];
        signature.copy_from_slice(stream.next_bytes(4)?);
        let rest = match signature {
            MEMBER => return read_member(stream).map(Some),
            // This marks an archive that was meant to be split.
            DESCRIPTOR => 0,
            INDEX_ENTRY => {
                let entry = stream.next_bytes(42)?;
                entry[24..30].chunks(2).map(number).sum()
            }
            INDEX_SIGNATURE => number(stream.next_bytes(2)?),
            ZIP64_END => number(stream.next_bytes(8)?),
            ZIP64_LOCATOR => 16,
            END => return stream.skip(18).map(|()| None),
            _ => {
                let reason = "archive has a corrupt header, so files may be missing";
                return Err(Fault::Unreadable(reason.to_owned()));
            }
        };
        stream.skip(rest)?;
    }
}

fn read_member(stream: &mut Stream) -> Result<Member, Fault> {
    const ENCRYPTED: u64 = 1;
    const HAS_DESCRIPTOR: u64 = 1 << 3;

    let header = stream.next_bytes(26)?;
    let [flags, method, checksum, size, name_length, extra_length] =
        [2..4, 4..6, 10..14, 14..18, 22..24, 24..26].map(|field| number(&header[field]));
    // Windows PowerShell writes backslashes.
    let name = String::from_utf8_lossy(stream.next_bytes(name_length as usize)?).replace('\\', "/");
    let extra = stream.next_bytes(extra_length as usize)?;
    let size = match size {
        0xffff_ffff => zip64_stored_size(extra).unwrap_or(size),
        _ => size,
    };
    let method = match method {
        _ if flags & ENCRYPTED != 0 => {
            Err("zip is encrypted, so its files were not read; unpack it with its password first")
        }
        0 => Ok(None),
        8 => Ok(Some(Compression::Deflate)),
        12 => Ok(Some(Compression::Bzip2)),
        93 => Ok(Some(Compression::Zstd)),
        95 => Ok(Some(Compression::Xz)),
        9 => Err("zip uses Deflate64, and such files were not read; unpack it first"),
        _ => Err("zip uses a rare compression, and such files were not read; unpack it first"),
    };
    Ok(Member {
        name,
        method,
        stored_size: (flags & HAS_DESCRIPTOR == 0).then_some(size.into()),
        checksum: checksum as u32,
    })
}

fn zip64_stored_size(mut extra: &[u8]) -> Option<u64> {
    const ZIP64: u64 = 1;
    loop {
        let (header, rest) = extra.split_at_checked(4)?;
        let (field, rest) = rest.split_at_checked(number(&header[2..]) as usize)?;
        if number(&header[..2]) == ZIP64 {
            return field.get(8..16).or(field.get(..8)).map(number);
        }
        extra = rest;
    }
}
