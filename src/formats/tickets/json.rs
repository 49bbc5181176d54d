//! The JSON of Jira's and Bugzilla's REST APIs, and of `gh issue list`.
//!
//! An export is mostly avatars and empty fields, so no tree is built: the text is picked out
//! while the rest is skipped.

use std::fmt;

use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::json_text::Text;
use super::ticket::{Fault, Ticket, bugzilla_id};

/// Atlassian's gateway answers for every site, and serves no pages.
const GATEWAY: &str = "https://api.atlassian.com/";

/// Pages may follow each other, as a loop around `curl` leaves them.
pub(super) fn parse(text: &str) -> Result<Vec<Ticket>, Fault> {
    let mut tickets = Vec::new();
    for entries in serde_json::Deserializer::from_str(text).into_iter::<Entries>() {
        entries?.0.into_iter().try_for_each(|entry| entry.add_to(&mut tickets))?;
    }
    Ok(tickets)
}

/// A page of results, a ticket or a tracker's error, with the keys of every tracker.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry {
    issues: Option<Entries>,
    bugs: Option<Bugs>,
    #[serde(rename = "errorMessages")]
    jira_errors: Text,
    error: Option<IgnoredAny>,
    message: Text,

    key: Text,
    #[serde(rename = "self")]
    api_url: Text,
    fields: Option<Fields>,

    id: Text,
    summary: Text,
    status: Text,
    description: Text,

    number: Text,
    url: Text,
    html_url: Text,
    title: Text,
    state: Text,
    body: Text,
    labels: Text,

    comments: Text,
}

impl Entry {
    fn add_to(self, tickets: &mut Vec<Ticket>) -> Result<(), Fault> {
        if let Some(entries) = self.issues {
            return entries.0.into_iter().try_for_each(|entry| entry.add_to(tickets));
        }
        if let Some(bugs) = self.bugs {
            for bug in bugs.0 {
                tickets.push(bug.of_bugzilla()?);
            }
            return Ok(());
        }
        let refusal = self.jira_errors.line().or(self.error.and(self.message.line()));
        if let Some(refusal) = refusal {
            return Err(Fault::Refusal(refusal));
        }
        tickets.push(if self.fields.is_some() {
            self.of_jira()?
        } else if [&self.title, &self.body].iter().any(|text| !text.0.is_empty()) {
            self.of_github()?
        } else if !self.summary.0.is_empty() {
            self.of_bugzilla()?
        } else if self.id.line().is_some_and(|id| id.parse::<u64>().is_ok()) {
            return Err(Fault::Lacks("text; ask for `fields=summary,status,description,comment`"));
        } else {
            return Err(Fault::NoExport("it has no `issues`, `bugs`, `fields` or `title`"));
        });
        Ok(())
    }

    fn of_jira(self) -> Result<Ticket, Fault> {
        let id = self.key.line().ok_or(Fault::Lacks("`key`"))?;
        let site = self.api_url.0.split_once("/rest/").map(|(site, _)| site);
        let site = site.filter(|site| !site.starts_with(GATEWAY));
        let Fields { summary, status, others } = self.fields.unwrap_or_default();
        Ok(Ticket {
            url: site.map(|site| format!("{site}/browse/{id}")),
            id,
            title: summary.line().unwrap_or_default(),
            status: status.line(),
            text: others.0,
        })
    }

    /// Bugzilla's `url` is the page that a bug is about, and nothing names the tracker.
    fn of_bugzilla(self) -> Result<Ticket, Fault> {
        let id = self.id.line().ok_or(Fault::Lacks("`id`"))?;
        Ok(Ticket {
            id: self.key.line().unwrap_or_else(|| bugzilla_id(&id)),
            url: None,
            title: self.summary.line().unwrap_or_default(),
            status: self.status.line(),
            text: self.description.0 + &self.comments.0,
        })
    }

    fn of_github(self) -> Result<Ticket, Fault> {
        let url = self.html_url.line().or(self.url.line());
        let from_url = url.as_deref().and_then(|url| {
            let [number, "issues" | "pull", repo, owner, ..] = *url.rsplit('/').collect::<Vec<_>>()
            else {
                return None;
            };
            Some(format!("{owner}/{repo}#{number}"))
        });
        let id = from_url.or_else(|| Some(format!("#{}", self.number.line()?)));
        Ok(Ticket {
            id: id.ok_or(Fault::Lacks("`number` or `url`; add them to `--json`"))?,
            url,
            title: self.title.line().unwrap_or_default(),
            status: self.state.line(),
            text: self.body.0 + &self.comments.0 + &self.labels.0,
        })
    }
}

/// One entry, or lists of them to any depth.
#[derive(Default)]
struct Entries(Vec<Entry>);

impl<'de> Deserialize<'de> for Entries {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Entries {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a ticket")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(Self(entries)) = list.next_element()? {
            self.0.extend(entries);
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self, A::Error> {
        Ok(Self(vec![Entry::deserialize(MapAccessDeserializer::new(map))?]))
    }
}

/// Bugzilla lists its bugs, and gives their comments by each bug's number.
#[derive(Default)]
struct Bugs(Vec<Entry>);

impl<'de> Deserialize<'de> for Bugs {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Bugs {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("bugs")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self, A::Error> {
        Ok(Self(Entries::default().visit_seq(list)?.0))
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((id, bug)) = map.next_entry()? {
            self.0.push(Entry { id, ..bug });
        }
        Ok(self)
    }
}

/// A Jira ticket's fields. Any custom field may quote an error.
#[derive(Default)]
struct Fields {
    summary: Text,
    status: Text,
    others: Text,
}

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a ticket's fields")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(name) = map.next_key::<String>()? {
            map.next_value_seed(match name.as_str() {
                "summary" => &mut self.summary,
                "status" => &mut self.status,
                _ => &mut self.others,
            })?;
        }
        Ok(self)
    }
}
