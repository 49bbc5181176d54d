//! Undoes what a web page or an editor did to a text on its way here.

use std::io::{self, BufRead, BufReader, Read};

use memchr::{memchr, memchr2};

const NO_BREAK_SPACE: [u8; 2] = [0xc2, 0xa0];

/// Turns no-break spaces into spaces and, if lines end in a bare CR, those into LF.
pub(super) struct Retyped<R> {
    content: BufReader<R>,
    ends_lines_with_cr: bool,
}

impl<R: Read> Retyped<R> {
    /// `content` begins with `head`.
    pub(super) fn new(head: &[u8], content: R) -> Self {
        let ends_lines_with_cr = !head.contains(&b'\n') && head.trim_ascii_end().contains(&b'\r');
        Self { content: BufReader::with_capacity(64 << 10, content), ends_lines_with_cr }
    }
}

impl<R: Read> Read for Retyped<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let [lead, trail] = NO_BREAK_SPACE;
        let ready = self.content.fill_buf()?;
        let ready = &ready[..ready.len().min(out.len())];
        let special = match self.ends_lines_with_cr {
            true => memchr2(lead, b'\r', ready),
            false => memchr(lead, ready),
        };
        let count = special.map_or(ready.len(), |at| at + 1);
        out[..count].copy_from_slice(&ready[..count]);
        self.content.consume(count);
        match special {
            Some(at) if out[at] == b'\r' => out[at] = b'\n',
            Some(at) if self.content.fill_buf()?.first() == Some(&trail) => {
                self.content.consume(1);
                out[at] = b' ';
            }
            _ => {}
        }
        Ok(count)
    }
}
