//! Gives each match its time and place, and applies the user's filters.

use std::collections::HashMap;

use super::answer::{Match, Place};
use super::query::Query;
use super::spool::{Batch, Found, Lines, identity};
use super::tally::Tally;
use crate::base::text::unescape;
use crate::base::time::Time;
use crate::cluster::filter::{Period, any_allows};
use crate::cluster::object::Object;
use crate::cluster::snapshot::{Dating, Message, Origin};
use crate::cluster::world::World;
use crate::formats::journal::Header;
use crate::ingest::logs::{header_of, time_of};
use crate::ingest::status_texts;
use crate::report::Subject;

pub(super) struct MatchFilter<'a> {
    query: &'a Query,
    world: World<'a>,
    period: Period,
    /// By the identity of each log that the snapshot kept.
    datings: HashMap<usize, Dating>,
    /// The wanted units, and the other names under which they log.
    identifiers: Vec<String>,
}

impl<'a> MatchFilter<'a> {
    pub(super) fn new(query: &'a Query, world: World<'a>) -> Self {
        let World { snapshot, topology } = world;
        Self {
            query,
            world,
            period: query.filter.period(snapshot.clock),
            datings: snapshot.logs.iter().map(|log| (identity(&log.file), log.dating)).collect(),
            identifiers: query
                .units
                .iter()
                .flat_map(|unit| topology.identifiers_of(unit))
                .collect(),
        }
    }

    pub(super) fn lines(&self, batch: &Batch, lines: &Lines) -> Tally<'a> {
        let mut tally = Tally::new(self.query);
        let dating = match self.datings.get(&identity(&batch.file)) {
            Some(dating) => *dating,
            // Rules are kept from a bundle's stray text, but a person may be looking for it.
            None if batch.origin == Origin::Text => {
                Dating { anchor: self.world.snapshot.clock.now(), ..Dating::default() }
            }
            // It is another cluster's, which the problems say.
            None => return tally,
        };
        let of_log = self.place_of_log(batch);
        for Found { number, text, entry, before, after } in lines.iter() {
            let header = header_of(text, entry);
            if !self.is_from_wanted_unit(&batch.origin, &header) {
                continue;
            }
            let place = self.place_of_line(&batch.origin, of_log.clone(), &header);
            if !self.query.filter.admits_node(place.node.as_deref()) {
                tally.unplaced += u64::from(place.node.is_none());
                tally.on_other_nodes += u64::from(place.node.is_some());
                continue;
            }
            let time = header.stamp.and_then(|stamp| time_of(stamp, dating));
            if self.is_in_period(time, time, &mut tally) {
                tally.add(Match {
                    time,
                    yearless_time: None,
                    file: batch.file.to_string(),
                    line: Some(batch.lines_before + number),
                    place,
                    source: "log".into(),
                    condition: None,
                    reason: None,
                    text: self.query.expression.quote(&unescape(header.body)),
                    before,
                    after,
                });
            }
        }
        tally
    }

    fn place_of_log(&self, batch: &Batch) -> Place {
        match &batch.origin {
            Origin::Container(container) => {
                let namespace = Some(container.namespace.as_str()).filter(|name| !name.is_empty());
                let pod = Subject::new("Pod", namespace, &container.pod);
                let node = self.world.snapshot.objects.find(&pod).and_then(Object::node);
                let node = node.or_else(|| self.node_in_name(&batch.file));
                Place {
                    object: Some(pod.to_string()),
                    container: Some(container.name.clone()),
                    node: node.map(Into::into),
                    unit: None,
                }
            }
            Origin::Journal { unit, node } => {
                Place { unit: unit.clone(), node: node.clone(), ..Place::default() }
            }
            Origin::File(_) | Origin::Text => {
                Place { node: self.node_in_name(&batch.file).map(Into::into), ..Place::default() }
            }
        }
    }

    /// Collectors start the names of a node's files with the node's.
    fn node_in_name<'f>(&self, path: &'f str) -> Option<&'f str> {
        let name = path.rsplit('/').next()?;
        let mut fronts = name.rmatch_indices(['-', '_', '.']).map(|(at, _)| &name[..at]);
        fronts.find(|front| !self.world.snapshot.objects.named("Node", None, front).is_empty())
    }

    /// One journal interleaves many nodes and units, so the line says what its file does not.
    fn place_of_line(&self, origin: &Origin, of_log: Place, header: &Header) -> Place {
        if matches!(origin, Origin::Container(_)) {
            return of_log;
        }
        let node = |host| self.world.snapshot.objects.node_name(host).to_owned();
        Place {
            node: of_log.node.or_else(|| header.host.map(node)),
            unit: of_log.unit.or_else(|| header.identifier.map(Into::into)),
            ..of_log
        }
    }

    fn is_from_wanted_unit(&self, origin: &Origin, header: &Header) -> bool {
        let is_wanted = |name: &str| self.identifiers.iter().any(|wanted| wanted == name);
        // systemd reports on every unit under its own name.
        let is_about = |unit: &String| header.body.contains(&format!("{unit}.service"));
        self.identifiers.is_empty()
            || matches!(origin, Origin::Journal { unit: Some(unit), .. } if is_wanted(unit))
            || header.identifier.is_some_and(is_wanted)
            || (header.identifier == Some("systemd") && self.query.units.iter().any(is_about))
    }

    fn is_in_period(&self, first: Option<Time>, last: Option<Time>, tally: &mut Tally) -> bool {
        if !self.query.filter.has_period() {
            return true;
        }
        let span = first.or(last).zip(last.or(first));
        tally.undated += u64::from(span.is_none());
        let overlaps = span.map(|(first, last)| self.period.overlaps(first, last));
        tally.at_other_times += u64::from(overlaps == Some(false));
        overlaps == Some(true)
    }

    pub(super) fn statuses(&self, objects: &[&Object]) -> Tally<'a> {
        let World { snapshot, topology } = self.world;
        let mut tally = Tally::new(self.query);
        if !self.query.units.is_empty() {
            return tally;
        }
        for object in objects {
            for message in status_texts(object, snapshot, topology) {
                // An event about a node is still kept in some namespace.
                let namespaces = [message.subject.namespace.as_deref(), object.namespace()];
                if let Some(found) = self.status(&message)
                    && namespaces
                        .iter()
                        .any(|namespace| any_allows(&self.query.namespaces, *namespace))
                    && self.query.filter.admits_node(message.node.as_deref())
                    && self.is_in_period(message.first, message.last, &mut tally)
                {
                    tally.add(found);
                }
            }
        }
        tally
    }

    fn status(&self, message: &Message) -> Option<Match> {
        let (expression, whole) = (&self.query.expression, message.text.as_str());
        let lines: Vec<&str> = whole.lines().collect();
        let (before, text, after) = match lines.iter().position(|line| expression.is_match(line)) {
            Some(at) => {
                (&lines[at.saturating_sub(self.query.context)..at], lines[at], &lines[at + 1..])
            }
            None if expression.is_match(whole) || expression.is_match(&message.reason) => {
                (&[][..], whole, &[][..])
            }
            None => return None,
        };
        let context = |lines: &[&str]| {
            lines.iter().take(self.query.context).map(|line| expression.quote(line)).collect()
        };
        Some(Match {
            time: message.time(),
            yearless_time: None,
            file: message.file.to_string(),
            line: message.line,
            place: Place {
                object: Some(message.subject.to_string()),
                container: message.container.clone(),
                node: message.node.clone(),
                unit: None,
            },
            source: message.source.word(),
            condition: message.condition.clone(),
            reason: Some(message.reason.clone()).filter(|reason| !reason.is_empty()),
            text: expression.quote(text),
            before: context(before),
            after: context(after),
        })
    }
}
