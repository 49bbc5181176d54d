//! Gives the decompression libraries one shape. It does no I/O.
//!
//! Their own readers drop the output of the call that fails, so the bytes before a wrong
//! checksum would be lost. A [`Step`] carries both.

use flate2::FlushDecompress;
use liblzma::stream as xz;
use zstd::zstd_safe::{self, DCtx, DParameter, InBuffer, OutBuffer};

use super::format::Compression;
use super::limits::{Lease, MIB};

/// The state of one gzip member, zstd frame, or xz or bzip2 stream.
pub(super) enum Codec {
    Flate(flate2::Decompress),
    Xz(xz::Stream),
    Zstd(Zstd),
    Bzip2(bzip2::Decompress),
}

pub(super) struct Step {
    pub(super) read: usize,
    pub(super) written: usize,
    pub(super) state: State,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    Going,
    Ended,
    Corrupt,
    NeedsMemory,
}

impl Codec {
    /// Fails only for lack of memory.
    pub(super) fn new(compression: Compression, lease: &Lease) -> Option<Self> {
        const GZIP_WINDOW_BITS: u8 = 15;
        Some(match compression {
            Compression::Gzip => Self::Flate(flate2::Decompress::new_gzip(GZIP_WINDOW_BITS)),
            Compression::Deflate => Self::Flate(flate2::Decompress::new(false)),
            Compression::Xz => Self::Xz(xz::Stream::new_stream_decoder(1, 0).ok()?),
            Compression::Zstd => Self::Zstd(Zstd::new(lease)?),
            Compression::Bzip2 => Self::Bzip2(bzip2::Decompress::new(false)),
        })
    }

    pub(super) fn step(&mut self, input: &[u8], out: &mut [u8], lease: &mut Lease) -> Step {
        let before = self.totals();
        let state = match self {
            Self::Flate(flate) => match flate.decompress(input, out, FlushDecompress::None) {
                Ok(flate2::Status::StreamEnd) => State::Ended,
                Ok(_) => State::Going,
                Err(_) => State::Corrupt,
            },
            Self::Xz(stream) => step_xz(stream, input, out, lease),
            Self::Zstd(zstd) => zstd.step(input, out, lease),
            Self::Bzip2(bzip2) => match bzip2.decompress(input, out) {
                Ok(bzip2::Status::StreamEnd) => State::Ended,
                Ok(bzip2::Status::MemNeeded) => State::NeedsMemory,
                Ok(_) => State::Going,
                Err(_) => State::Corrupt,
            },
        };
        let after = self.totals();
        Step { read: (after.0 - before.0) as usize, written: (after.1 - before.1) as usize, state }
    }

    fn totals(&self) -> (u64, u64) {
        match self {
            Self::Flate(flate) => (flate.total_in(), flate.total_out()),
            Self::Xz(stream) => (stream.total_in(), stream.total_out()),
            Self::Zstd(zstd) => (zstd.total_in, zstd.total_out),
            Self::Bzip2(bzip2) => (bzip2.total_in(), bzip2.total_out()),
        }
    }
}

fn step_xz(stream: &mut xz::Stream, input: &[u8], out: &mut [u8], lease: &mut Lease) -> State {
    match stream.process(input, out, xz::Action::Run) {
        Ok(xz::Status::StreamEnd) => State::Ended,
        Ok(_) => State::Going,
        // The library does not tell how much it needs, but it rejects a limit that is too low.
        Err(xz::Error::MemLimit) => {
            let mut limits = (1..=lease.ceiling() / MIB).map(|size| size * MIB);
            match limits.find(|&limit| stream.set_memlimit(limit).is_ok()) {
                Some(limit) => {
                    lease.hold(limit);
                    State::Going
                }
                None => State::NeedsMemory,
            }
        }
        Err(xz::Error::Mem) => State::NeedsMemory,
        Err(_) => State::Corrupt,
    }
}

/// libzstd does not say what a failing call wrote. It is therefore fed one block at a time,
/// and nothing while it still has output to hand over.
pub(super) struct Zstd {
    context: DCtx<'static>,
    appetite: usize,
    has_output: bool,
    total_in: u64,
    total_out: u64,
}

impl Zstd {
    fn new(lease: &Lease) -> Option<Self> {
        let mut context = DCtx::try_create()?;
        let window_log = lease.ceiling().checked_ilog2()?;
        context.set_parameter(DParameter::WindowLogMax(window_log)).ok()?;
        Some(Self { context, appetite: 1, has_output: false, total_in: 0, total_out: 0 })
    }

    fn step(&mut self, input: &[u8], out: &mut [u8], lease: &mut Lease) -> State {
        let room = out.len();
        let mut out = OutBuffer::around(out);
        let mut input = InBuffer::around(&input[..input.len().min(self.appetite)]);
        let mut result = Ok(self.appetite);
        if self.has_output {
            let nothing = &mut InBuffer::around(&[]);
            result = self.context.decompress_stream(&mut out, nothing);
        }
        if out.pos() == 0 && matches!(result, Ok(1..)) {
            result = self.context.decompress_stream(&mut out, &mut input);
        }
        self.has_output = out.pos() == room;
        self.total_in += input.pos() as u64;
        self.total_out += out.pos() as u64;
        lease.hold(self.context.sizeof() as u64);
        match result {
            Ok(0) => State::Ended,
            Ok(appetite) => {
                self.appetite = appetite;
                State::Going
            }
            Err(code) if zstd_safe::get_error_name(code).contains("memory") => State::NeedsMemory,
            Err(_) => State::Corrupt,
        }
    }
}
