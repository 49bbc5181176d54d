//! Reads JUnit XML as a stream of test cases, since one file can be tens of megabytes on one line.
//!
//! It knows the elements that all dialects share, and nothing of what a suite or a name means.

use std::io::{self, BufRead, BufReader, Read};

use memchr::{memchr_iter, memmem};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

/// One text is held whole while it is parsed, so this bounds memory.
const LARGEST_FILE: u64 = 512 << 20;

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Case {
    /// The innermost suite.
    pub(crate) suite: String,
    pub(crate) class: String,
    pub(crate) name: String,
    pub(crate) line: u64,
    /// openshift-tests adds these two.
    pub(crate) lifecycle: String,
    pub(crate) started: String,
    pub(crate) is_skipped: bool,
    pub(crate) failure: Option<Failure>,
}

/// A `<failure>` or an `<error>`.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Failure {
    pub(crate) message: String,
    pub(crate) text: String,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("the XML is damaged on line {line}: {cause}")]
    Syntax { line: u64, cause: quick_xml::Error },
    #[error("the XML ends in the middle of a test suite")]
    Cut,
    #[error("the XML is larger than {} MiB; the rest was not read", LARGEST_FILE >> 20)]
    TooLarge,
}

/// Whether a file that starts with these bytes is JUnit.
pub(crate) fn is_junit(head: &[u8]) -> bool {
    let head = head.trim_ascii_start();
    let has_preamble = head.starts_with(b"<?xml") || head.starts_with(b"<!--");
    head.starts_with(b"<testsuite") || (has_preamble && memmem::find(head, b"<testsuite").is_some())
}

/// Whether a line only gives a test's name, as JUnit, openshift-tests and Go print it. Tests are
/// often named for the error that must not occur.
pub(crate) fn names_a_test(line: &str) -> bool {
    const OPENINGS: [&str; 9] = [
        "<testcase ",
        "<testsuite",
        "started: ",
        "passed: (",
        "skipped: (",
        "[sig-",
        "=== ",
        "--- PASS",
        "--- SKIP",
    ];
    OPENINGS.iter().any(|opening| line.trim_start().starts_with(opening))
}

/// Visits each case in order. Those before an error are still visited.
pub(crate) fn read(content: impl Read, mut visit: impl FnMut(Case)) -> Result<(), Error> {
    let content = BufReader::with_capacity(64 << 10, content.take(LARGEST_FILE));
    let mut reader = Reader::from_reader(LineCounter { content, line: 1 });
    let config = reader.config_mut();
    config.expand_empty_elements = true;
    // Shell scripts write JUnit too, and escape nothing.
    (config.allow_dangling_amp, config.check_end_names) = (true, false);
    let (mut open, mut buffer) = (Open::default(), Vec::new());
    loop {
        buffer.clear();
        let event = reader.read_event_into(&mut buffer);
        let LineCounter { content, line } = reader.get_ref();
        match event {
            Ok(Event::Eof) | Err(_) if content.get_ref().limit() == 0 => {
                return Err(Error::TooLarge);
            }
            Ok(Event::Eof) if open.suites.is_empty() => return Ok(()),
            Ok(Event::Eof) => return Err(Error::Cut),
            Ok(event) => open.take_in(event, *line).into_iter().for_each(&mut visit),
            Err(cause) => return Err(Error::Syntax { line: *line, cause }),
        }
    }
}

/// The elements that have begun and not ended.
#[derive(Default)]
struct Open {
    suites: Vec<String>,
    case: Option<Case>,
    is_in_failure: bool,
}

impl Open {
    /// The case that this event ends, if any.
    fn take_in(&mut self, event: Event, line: u64) -> Option<Case> {
        match event {
            Event::Start(tag) => self.start(&tag, line),
            Event::End(tag) => match tag.name().as_ref() {
                b"testcase" => return self.case.take(),
                b"testsuite" => drop(self.suites.pop()),
                b"failure" | b"error" => self.is_in_failure = false,
                _ => {}
            },
            _ if !self.is_in_failure => {}
            Event::Text(text) => self.append(&String::from_utf8_lossy(&text)),
            Event::CData(text) => self.append(&String::from_utf8_lossy(&text)),
            Event::GeneralRef(name) => {
                self.append(&unescaped(&format!("&{};", String::from_utf8_lossy(&name))));
            }
            _ => {}
        }
        None
    }

    fn start(&mut self, tag: &BytesStart, line: u64) {
        match (tag.name().as_ref(), &mut self.case) {
            (b"testsuite", _) => self.suites.push(attribute(tag, "name")),
            (b"testcase", case) => {
                self.is_in_failure = false;
                *case = Some(Case {
                    suite: self.suites.last().cloned().unwrap_or_default(),
                    class: attribute(tag, "classname"),
                    name: attribute(tag, "name"),
                    line,
                    lifecycle: attribute(tag, "lifecycle"),
                    started: attribute(tag, "start-time"),
                    ..Case::default()
                });
            }
            (b"skipped", Some(case)) => case.is_skipped = true,
            (b"failure" | b"error", Some(case)) => {
                case.failure.get_or_insert_default().message = attribute(tag, "message");
                self.is_in_failure = true;
            }
            _ => {}
        }
    }

    fn append(&mut self, text: &str) {
        if let Some(Case { failure: Some(failure), .. }) = &mut self.case {
            failure.text.push_str(text);
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> String {
    let Ok(Some(found)) = tag.try_get_attribute(name) else { return String::new() };
    unescaped(&String::from_utf8_lossy(&found.value))
}

/// As it is written, if it is not properly escaped.
fn unescaped(written: &str) -> String {
    quick_xml::escape::unescape(written).as_deref().unwrap_or(written).to_owned()
}

struct LineCounter<R> {
    content: BufReader<R>,
    line: u64,
}

impl<R: Read> Read for LineCounter<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(out)?;
        self.consume(count);
        Ok(count)
    }
}

impl<R: Read> BufRead for LineCounter<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.content.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        self.line += memchr_iter(b'\n', &self.content.buffer()[..count]).count() as u64;
        self.content.consume(count);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cases(xml: &str) -> (Vec<Case>, Result<(), Error>) {
        let mut cases = Vec::new();
        let ending = read(xml.as_bytes(), |case| cases.push(case));
        (cases, ending)
    }

    #[test]
    fn a_failure_is_unescaped_and_other_output_is_left_out() {
        let (cases, ending) = cases(
            "<testsuites><testsuite name='outer'><testsuite name='inner'>\n\
             <testcase name='a &amp; b'><failure message='m'>x&#xA;&lt;y&gt; <![CDATA[<z>]]> & &no;\
             </failure><system-out>noise</system-out></testcase></testsuite>\n\
             <testcase name='c'><skipped/></testcase></testsuite></testsuites>",
        );
        assert!(ending.is_ok());
        let failure = Failure { message: "m".into(), text: "x\n<y> <z> & &no;".into() };
        assert_eq!((&*cases[0].suite, &*cases[0].name, cases[0].line), ("inner", "a & b", 2));
        assert_eq!(cases[0].failure, Some(failure));
        assert_eq!((&*cases[1].suite, cases[1].is_skipped, cases[1].line), ("outer", true, 3));
    }

    #[test]
    fn a_cut_file_keeps_its_earlier_cases() {
        let (cases, ending) = cases("<testsuite><testcase name='a'/><testcase name='b'><failure>x");
        assert_eq!(cases.len(), 1);
        assert!(matches!(ending, Err(Error::Cut)));
    }

    #[test]
    fn other_xml_is_not_junit() {
        assert!(is_junit(b"  <?xml version='1.0'?>\n<testsuites>"));
        assert!(!is_junit(b"<?xml version='1.0'?><Error><Code>NoSuchKey</Code></Error>"));
    }
}
