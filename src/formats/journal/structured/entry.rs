//! The few fields of a journal entry that a line of text shows.

/// The longest value that is kept. journald splits a service's output into lines of 48 KiB.
pub(super) const MAX_FIELD_BYTES: usize = 16 << 20;

#[derive(Clone, Copy)]
pub(super) enum Field {
    Message,
    Host,
    Identifier,
    Command,
    Pid,
    SyslogPid,
    Boot,
    Received,
    Sent,
}

impl Field {
    const COUNT: usize = Self::Sent as usize + 1;

    pub(super) fn named(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"MESSAGE" => Self::Message,
            b"_HOSTNAME" => Self::Host,
            b"SYSLOG_IDENTIFIER" => Self::Identifier,
            b"_COMM" => Self::Command,
            b"_PID" => Self::Pid,
            b"SYSLOG_PID" => Self::SyslogPid,
            b"_BOOT_ID" => Self::Boot,
            b"__REALTIME_TIMESTAMP" => Self::Received,
            b"_SOURCE_REALTIME_TIMESTAMP" => Self::Sent,
            _ => return None,
        })
    }
}

#[derive(Default)]
pub(super) struct Entry {
    values: [Option<Vec<u8>>; Field::COUNT],
    /// Whether some of the message was dropped for its length.
    pub is_clipped: bool,
}

impl Entry {
    /// Of a repeated field the first value counts, but a repeated message gains a line.
    pub(super) fn add(&mut self, field: Field, value: &[u8]) {
        let kept = match (&mut self.values[field as usize], field) {
            (slot @ None, _) => slot.insert(Vec::new()),
            (Some(message), Field::Message) => {
                if message.len() < MAX_FIELD_BYTES {
                    message.push(b'\n');
                }
                message
            }
            (Some(_), _) => return,
        };
        let room = MAX_FIELD_BYTES - kept.len();
        self.is_clipped |= value.len() > room;
        kept.extend_from_slice(&value[..value.len().min(room)]);
    }

    pub(super) fn get(&self, field: Field) -> Option<&[u8]> {
        self.values[field as usize].as_deref()
    }

    pub(super) fn number(&self, field: Field) -> Option<u64> {
        str::from_utf8(self.get(field)?).ok()?.parse().ok()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.values.iter().all(Option::is_none)
    }

    pub(super) fn size(&self) -> usize {
        self.values.iter().flatten().map(Vec::len).sum()
    }
}

/// Splits `NAME=value`.
pub(super) fn split_field(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let (name, rest) = text.split_at(memchr::memchr(b'=', text)?);
    is_field_name(name).then_some((name, &rest[1..]))
}

pub(super) fn is_field_name(name: &[u8]) -> bool {
    !name.is_empty() && name.iter().all(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_'))
}
