//! Links findings to the user's own tickets that quote the same error.
//!
//! It fills `similar_tickets` in a finished report, and changes nothing else.

mod common;
mod compare;
mod index;
mod quote;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anstream::adapter::strip_str;
use indexmap::IndexSet;
use memchr::memmem::Finder;
use rayon::prelude::*;

use crate::base::redact::mask;
use crate::base::text::{one_line, shorten};
use crate::catalog::Catalog;
use crate::formats::tickets::Ticket;
use crate::report::{Finding, Report, SimilarTicket};
use common::Common;
use compare::{Comparison, Overlap};
use index::Index;
use quote::Quote;

const MOST_TICKETS: usize = 3;
const LONGEST_TITLE: usize = 255;
const LONGEST_LABEL: usize = 120;
const LONGEST_MATCH: usize = 300;
const FINGERPRINT_PREFIX: &str = "mdfp-";

pub(crate) fn link(report: &mut Report, tickets: &[Ticket], catalog: &Catalog) {
    if tickets.is_empty() {
        return;
    }
    let (common, mut quotes) = (Common::of(catalog), IndexSet::new());
    let numbers = |finding: &Finding| -> Vec<usize> {
        let rule = catalog.rules.iter().find(|rule| rule.id == finding.rule);
        let own = quote::all_of(finding, rule, &common);
        own.into_iter().map(|quote| quotes.insert_full(quote).0).collect()
    };
    let own_quotes: Vec<_> = report.findings.iter().map(numbers).collect();
    let quotes = Vec::from_iter(quotes);
    let texts: Vec<String> = tickets.par_iter().map(whole_text).collect();
    let (overlaps, labelled) = (overlaps(&quotes, &texts), by_fingerprint(&texts));

    for (finding, own) in report.findings.iter_mut().zip(own_quotes) {
        let labelled = labelled.get(finding.fingerprint.as_str()).map_or(&[][..], Vec::as_slice);
        let quoting = own.iter().flat_map(|&quote| {
            overlaps[quote].iter().map(move |(ticket, overlap)| (*ticket, Some((quote, overlap))))
        });
        let mut found: Vec<_> =
            quoting.chain(labelled.iter().map(|&ticket| (ticket, None))).collect();
        // A ticket that was filed for this very fingerprint leads. Equals keep the export's order.
        found.sort_by_cached_key(|(ticket, shared)| {
            let score = shared.map(|(_, overlap)| overlap.score);
            (Reverse((labelled.binary_search(ticket).is_ok(), score)), *ticket)
        });
        let mut seen = IndexSet::new();
        let best = found.into_iter().filter(|(ticket, _)| seen.insert(*ticket)).take(MOST_TICKETS);
        let similar = best.map(|(ticket, shared)| {
            let matched =
                shared.map(|(quote, overlap)| overlap.text(&quotes[quote], &texts[ticket]));
            similar(&tickets[ticket], matched.as_ref().unwrap_or(&finding.fingerprint))
        });
        finding.similar_tickets = similar.collect();
    }
}

/// For each quote, the tickets that share it.
fn overlaps(quotes: &[Quote], texts: &[String]) -> Vec<Vec<(usize, Overlap)>> {
    let index = Index::of(quotes);
    let pairs: Vec<_> = texts.par_iter().map(|text| index.pairs_in(&index.tokens(text))).collect();
    let widespread = index.widespread(&pairs);
    let compare = |(text, pairs): (&String, &Vec<_>)| -> Vec<(usize, Overlap)> {
        let candidates = index.candidates(pairs);
        let tokens = &if candidates.is_empty() { Vec::new() } else { index.tokens(text) };
        let each = candidates.iter().zip(index.same_words(tokens, &candidates));
        let shared = each.filter_map(|(&number, same)| {
            let (quote, widespread) = (&quotes[number], widespread[number]);
            Some((number, Comparison { quote, widespread, text, tokens }.best(&same)?))
        });
        shared.collect()
    };
    let by_ticket: Vec<_> = texts.par_iter().zip(&pairs).map(compare).collect();
    let mut by_quote: Vec<_> = quotes.iter().map(|_| Vec::new()).collect();
    for (ticket, shared) in by_ticket.into_iter().enumerate() {
        shared.into_iter().for_each(|(quote, overlap)| by_quote[quote].push((ticket, overlap)));
    }
    by_quote
}

/// The tickets that name each fingerprint, as those do that were filed from a report.
fn by_fingerprint(texts: &[String]) -> BTreeMap<&str, Vec<usize>> {
    let (finder, mut tickets) = (Finder::new(FINGERPRINT_PREFIX), BTreeMap::<_, Vec<_>>::new());
    for (ticket, text) in texts.iter().enumerate() {
        for start in finder.find_iter(text.as_bytes()) {
            let digits = start + FINGERPRINT_PREFIX.len();
            let end = digits + text[digits..].bytes().take_while(u8::is_ascii_hexdigit).count();
            tickets.entry(&text[start..end]).or_default().push(ticket);
        }
    }
    tickets
}

/// Logs are pasted from terminals, and a colour code would run into the word after it.
fn whole_text(ticket: &Ticket) -> String {
    let text = format!("{}\n{}", ticket.title, ticket.text);
    if text.contains('\x1b') { strip_str(&text).collect() } else { text }
}

fn similar(ticket: &Ticket, matched: &str) -> SimilarTicket {
    let line = |text: &str, most| shorten(&one_line(&mask(&strip_str(text).to_string())), most);
    // An address with a credential in it would be masked, and then lead nowhere.
    let is_link = |url: &&String| {
        (url.starts_with("https://") || url.starts_with("http://"))
            && !url.contains(|c: char| c.is_whitespace() || c == '@')
            && mask(url) == **url
    };
    SimilarTicket {
        id: line(&ticket.id, LONGEST_LABEL),
        url: ticket.url.as_ref().filter(is_link).cloned(),
        title: line(&ticket.title, LONGEST_TITLE),
        status: ticket.status.as_ref().map(|status| line(status, LONGEST_LABEL)),
        matched: line(matched, LONGEST_MATCH),
    }
}
