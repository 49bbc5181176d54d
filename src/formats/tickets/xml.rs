//! Jira's XML, which is an RSS feed, and Bugzilla's.

use memchr::{memchr_iter, memmem};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::html;
use super::ticket::{Fault, Ticket, bugzilla_id, filled};

pub(super) fn is_export(head: &[u8]) -> bool {
    ["<rss", "<bugzilla"].iter().any(|root| memmem::find(head, root.as_bytes()).is_some())
}

pub(super) fn parse(text: &str) -> Result<Vec<Ticket>, Fault> {
    let (mut reader, mut feed) = (Reader::from_str(text), Feed::default());
    let fault = |at: u64, reason: String| {
        let line = memchr_iter(b'\n', text.as_bytes()).take_while(|&end| (end as u64) < at).count();
        Fault::Xml { line: line + 1, reason }
    };
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag)) => feed.open(&tag)?,
            Ok(Event::End(tag)) => feed.close(tag.name().as_ref()),
            Ok(Event::Text(piece)) => feed.text.push_str(&piece.decode().unwrap_or_default()),
            Ok(Event::CData(piece)) => feed.text.push_str(&piece.decode().unwrap_or_default()),
            Ok(Event::GeneralRef(name)) => {
                feed.text.extend(html::entity(&name.decode().unwrap_or_default()));
            }
            Ok(Event::Eof) if feed.depth == 0 => return Ok(feed.tickets),
            Ok(Event::Eof) => return Err(fault(u64::MAX, "it ends too early".into())),
            Ok(_) => {}
            Err(error) => return Err(fault(reader.error_position(), error.to_string())),
        }
    }
}

#[derive(Default)]
struct Feed {
    tickets: Vec<Ticket>,
    /// The ticket that is being read, and the depth of its element.
    current: Option<(Ticket, usize)>,
    /// Bugzilla's own address.
    base: Option<String>,
    depth: usize,
    /// Since the last tag.
    text: String,
}

impl Feed {
    fn open(&mut self, tag: &BytesStart) -> Result<(), Fault> {
        let attribute = |name| {
            let value = tag.try_get_attribute(name).ok()??.value;
            filled(&String::from_utf8_lossy(&value))
        };
        match (self.depth, tag.name().as_ref()) {
            (0, b"rss") => self.base = None,
            (0, b"bugzilla") => self.base = attribute("urlbase"),
            (0, _) => return Err(Fault::NoExport("its root is neither <rss> nor <bugzilla>")),
            // Bugzilla lists a bug that may not be seen, with the error in place of its fields.
            (1, b"bug") | (2, b"item") if attribute("error").is_none() => {
                self.current = Some((Ticket::default(), self.depth));
            }
            _ => {}
        }
        self.depth += 1;
        self.text.clear();
        Ok(())
    }

    fn close(&mut self, name: &[u8]) {
        self.depth -= 1;
        let Some((ticket, depth)) = &mut self.current else { return };
        let text = self.text.trim();
        match (self.depth - *depth, name) {
            (0, _) => {
                let ticket = self.current.take().map(|(ticket, _)| ticket);
                self.tickets.extend(ticket.filter(|ticket| !ticket.id.is_empty()));
            }
            (1, b"key") => ticket.id = text.into(),
            (1, b"link") => ticket.url = filled(text),
            (1, b"bug_id") => {
                ticket.id = bugzilla_id(text);
                ticket.url = self.base.as_ref().map(|base| format!("{base}show_bug.cgi?id={text}"));
            }
            (1, b"summary" | b"short_desc") => ticket.title = text.into(),
            // Jira's is "[OPS-12] The summary", which serves if that field was not exported.
            (1, b"title") if ticket.title.is_empty() => {
                ticket.title = text.split_once("] ").map_or(text, |(_, title)| title).into();
            }
            (1, b"status" | b"bug_status") => ticket.status = filled(text),
            (_, b"description" | b"environment" | b"comment" | b"customfieldvalue") => {
                ticket.add(&html::text(text));
            }
            (_, b"thetext" | b"label" | b"status_whiteboard") => ticket.add(text),
            _ => {}
        }
        self.text.clear();
    }
}
