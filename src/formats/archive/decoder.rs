//! Decompresses a stream with the libraries' own readers. It does not look at what comes out.

use std::io::{self, BufRead, ErrorKind, Read};

use bzip2::bufread::BzDecoder;
use flate2::bufread::{DeflateDecoder, GzDecoder};
use liblzma::bufread::XzDecoder;
use liblzma::stream as xz;

use super::format::Compression;
use super::limits::{MIB, Usage, window_bits};
use super::stream::{Fault, Source, Stream};

/// Reads one member after another. The libraries' readers for that fail on padding between
/// members and on garbage after the last, both of which gzip itself accepts.
pub(super) struct Decoder<'a, 's> {
    /// The input is here between members, and else in `member`.
    input: Option<&'a mut Stream<'s>>,
    member: Option<Member<&'a mut Stream<'s>>>,
    compression: Compression,
    window_bits: u32,
    /// Returned once the bytes that came before it have been.
    fault: Option<Fault>,
    usage: &'a Usage,
}

impl<'a, 's> Decoder<'a, 's> {
    pub(super) fn new(
        input: &'a mut Stream<'s>,
        compression: Compression,
        usage: &'a Usage,
        depth: usize,
    ) -> Self {
        let window_bits = window_bits(depth);
        Self { input: Some(input), member: None, compression, window_bits, fault: None, usage }
    }

    fn fault_of(&self, error: &io::Error, input: &Stream) -> Fault {
        let (name, limit) = (self.compression.name(), (1 << self.window_bits) / MIB);
        match error.kind() {
            ErrorKind::UnexpectedEof => input.shortfall(),
            // Neither libzstd nor liblzma has an error kind for this.
            _ if error.to_string().contains("memory") => Fault::Unreadable(format!(
                "{name} data needs more than the limit of {limit} MiB to decompress; unpack it first"
            )),
            _ => Fault::Unreadable(format!("{name} data is corrupt or fails its checksum")),
        }
    }
}

impl Source for Decoder<'_, '_> {}

impl Read for Decoder<'_, '_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        loop {
            if let Some(input) = self.input.take() {
                self.member = Some(Member::new(input, self.compression, self.window_bits)?);
            }
            let Some(member) = &mut self.member else {
                return self.fault.take().map_or(Ok(0), |fault| Err(fault.into()));
            };
            let (count, error) = member.read(out);
            if let Some(ended) = self.member.take_if(|_| count == 0 || error.is_some()) {
                let input = ended.into_input();
                match error {
                    Some(error) => self.fault = Some(self.fault_of(&error, input)),
                    None if finds_member(input, self.compression)? => self.input = Some(input),
                    None => {}
                }
            }
            if count > 0 {
                self.usage.count_unpacked(count as u64)?;
                return Ok(count);
            }
        }
    }
}

fn finds_member(input: &mut Stream, compression: Compression) -> Result<bool, Fault> {
    const LONGEST_SIGNATURE: usize = 6;
    loop {
        let ahead = input.peek(LONGEST_SIGNATURE);
        match ahead.iter().take_while(|&&byte| byte == 0).count() {
            0 if compression.resumes_at(ahead) => return Ok(true),
            0 => return input.drain().map(|()| false),
            padding => input.consume(padding),
        }
    }
}

/// One gzip member, zstd frame, or xz or bzip2 stream.
enum Member<R> {
    Gzip(GzDecoder<R>),
    Deflate(DeflateDecoder<R>),
    Xz(XzDecoder<R>),
    Zstd(zstd::Decoder<'static, R>),
    Bzip2(BzDecoder<R>),
}

impl<R: BufRead> Member<R> {
    fn new(input: R, compression: Compression, window_bits: u32) -> io::Result<Self> {
        Ok(match compression {
            Compression::Gzip => Self::Gzip(GzDecoder::new(input)),
            Compression::Deflate => Self::Deflate(DeflateDecoder::new(input)),
            Compression::Bzip2 => Self::Bzip2(BzDecoder::new(input)),
            Compression::Xz => {
                let stream = xz::Stream::new_stream_decoder((1 << window_bits) + MIB, 0)?;
                Self::Xz(XzDecoder::new_stream(input, stream))
            }
            Compression::Zstd => {
                let mut decoder = zstd::Decoder::with_buffer(input)?.single_frame();
                decoder.window_log_max(window_bits)?;
                Self::Zstd(decoder)
            }
        })
    }

    /// A read that meets a wrong checksum has written bytes too, which only the total shows.
    fn read(&mut self, out: &mut [u8]) -> (usize, Option<io::Error>) {
        let before = self.total_out();
        let read = match self {
            Self::Gzip(decoder) => decoder.read(out),
            Self::Deflate(decoder) => decoder.read(out),
            Self::Xz(decoder) => decoder.read(out),
            Self::Zstd(decoder) => decoder.read(out),
            Self::Bzip2(decoder) => decoder.read(out),
        };
        match read {
            Ok(count) => (count, None),
            Err(error) => ((self.total_out() - before) as usize, Some(error)),
        }
    }

    fn total_out(&self) -> u64 {
        match self {
            Self::Deflate(decoder) => decoder.total_out(),
            Self::Xz(decoder) => decoder.total_out(),
            Self::Bzip2(decoder) => decoder.total_out(),
            Self::Gzip(_) | Self::Zstd(_) => 0,
        }
    }

    fn into_input(self) -> R {
        match self {
            Self::Gzip(decoder) => decoder.into_inner(),
            Self::Deflate(decoder) => decoder.into_inner(),
            Self::Xz(decoder) => decoder.into_inner(),
            Self::Zstd(decoder) => decoder.into_inner(),
            Self::Bzip2(decoder) => decoder.into_inner(),
        }
    }
}
