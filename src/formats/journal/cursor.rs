//! Steps through a line without allocating.

/// The part of a line that is not yet read. It is `Copy`, so a parser tries a shape on a copy.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a>(pub &'a str);

impl<'a> Cursor<'a> {
    /// Runs `parse`, and moves on only if it succeeds.
    pub(super) fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut copy = *self;
        let parsed = parse(&mut copy)?;
        *self = copy;
        Some(parsed)
    }

    pub(super) fn peek(self) -> Option<u8> {
        self.0.bytes().next()
    }

    pub(super) fn expect(&mut self, literal: &str) -> Option<()> {
        self.0 = self.0.strip_prefix(literal)?;
        Some(())
    }

    pub(super) fn skip(&mut self, literal: &str) -> bool {
        self.expect(literal).is_some()
    }

    /// The longest run of ASCII bytes that are `wanted`.
    pub(super) fn ascii_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a str {
        let length = self.0.bytes().take_while(|&byte| byte.is_ascii() && wanted(byte)).count();
        let (run, rest) = self.0.split_at(length);
        self.0 = rest;
        run
    }

    /// One or more spaces. A ticket system may have made them non-breaking.
    pub(super) fn spaces(&mut self) -> Option<()> {
        let before = self.0.len();
        while self.skip(" ") || self.skip("\u{a0}") {}
        (self.0.len() < before).then_some(())
    }

    pub(super) fn digits(&mut self) -> &'a str {
        self.ascii_while(|byte| byte.is_ascii_digit())
    }

    /// A number of exactly `width` digits, which is at most nine.
    pub(super) fn number(&mut self, width: usize) -> Option<u32> {
        let (digits, rest) = self.0.split_at_checked(width)?;
        let number = digits.bytes().try_fold(0, |number, byte| {
            byte.is_ascii_digit().then(|| number * 10 + u32::from(byte - b'0'))
        })?;
        self.0 = rest;
        Some(number)
    }

    /// The text up to the next space or the end, if that is from 1 to `longest` bytes.
    pub(super) fn word(&mut self, longest: usize) -> Option<&'a str> {
        let length = self.0.bytes().take(longest + 1).take_while(|&byte| byte != b' ').count();
        if !(1..=longest).contains(&length) {
            return None;
        }
        let (word, rest) = self.0.split_at(length);
        self.0 = rest;
        Some(word)
    }
}
