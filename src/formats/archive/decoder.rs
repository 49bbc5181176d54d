//! Decompresses a stream straight into its reader's buffer. It does not look at what comes out.

use super::codec::{Codec, State};
use super::format::Compression;
use super::limits::{Lease, MAX_DECODER_MEMORY, MIB, Usage};
use super::stream::{Fault, Source, Stream};

const LONGEST_SIGNATURE: usize = 6;

pub(super) struct Decoder<'a, 's> {
    input: &'a mut Stream<'s>,
    compression: Compression,
    /// Made when the first byte of each member is needed.
    codec: Option<Codec>,
    /// Acted on once the output that came with it has been delivered.
    state: State,
    lease: Lease<'a>,
    usage: &'a Usage,
}

impl<'a, 's> Decoder<'a, 's> {
    pub(super) fn new(
        input: &'a mut Stream<'s>,
        compression: Compression,
        usage: &'a Usage,
    ) -> Self {
        Self { input, compression, codec: None, state: State::Going, lease: usage.lease(), usage }
    }

    fn step(&mut self, out: &mut [u8]) -> Result<usize, Fault> {
        let input = self.input.peek(1);
        let is_starved = input.is_empty();
        if self.codec.is_none() {
            self.codec = Codec::new(self.compression, &self.lease);
        }
        let Some(codec) = &mut self.codec else {
            self.state = State::NeedsMemory;
            return Ok(0);
        };
        let step = codec.step(input, out, &mut self.lease);
        self.input.consume(step.read);
        self.state = step.state;
        if is_starved && step.written == 0 && step.state == State::Going {
            return Err(self.input.shortfall());
        }
        self.usage.count_unpacked(step.written)?;
        Ok(step.written)
    }

    /// Like gzip itself, this accepts padding between members and garbage after the last.
    fn finds_next_member(&mut self) -> Result<bool, Fault> {
        loop {
            let ahead = self.input.peek(LONGEST_SIGNATURE);
            match ahead.iter().take_while(|&&byte| byte == 0).count() {
                0 if self.compression.resumes_at(ahead) => return Ok(true),
                0 => return self.input.drain().map(|()| false),
                padding => self.input.consume(padding),
            }
        }
    }
}

impl Source for Decoder<'_, '_> {
    fn pull(&mut self, out: &mut [u8]) -> Result<usize, Fault> {
        let name = self.compression.name();
        loop {
            match self.state {
                State::Going => match self.step(out)? {
                    0 => {}
                    written => return Ok(written),
                },
                State::Ended => {
                    self.codec = None;
                    if !self.finds_next_member()? {
                        return Ok(0);
                    }
                    self.state = State::Going;
                }
                State::Corrupt => {
                    return Err(Fault::Unreadable(format!(
                        "{name} data is corrupt or fails its checksum"
                    )));
                }
                State::NeedsMemory => {
                    return Err(Fault::Unreadable(format!(
                        "{name} data needs more than the limit of {} MiB to decompress; \
                         unpack it first",
                        MAX_DECODER_MEMORY / MIB
                    )));
                }
            }
        }
    }
}
