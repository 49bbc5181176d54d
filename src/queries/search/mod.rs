//! Finds a user's pattern in every log and status text.
//!
//! It sees each log during the one pass, and sets matching lines aside. They are filtered and counted
//! afterwards, when each line's year and each pod's node are known. It knows no layout or rule.

pub(crate) mod answer;
mod expression;
mod idle;
mod query;
mod sift;
mod spool;
mod tally;

use std::io;
use std::sync::Arc;

use rayon::prelude::*;

pub(crate) use expression::Expression;
pub(crate) use query::Query;

use crate::catalog::plan::{Plan, WITHOUT_STATUS};
use crate::cluster::filter::any_allows;
use crate::cluster::object::Object;
use crate::cluster::snapshot::Origin;
use crate::cluster::world::World;
use crate::ingest::citation::{self, Quote};
use crate::ingest::logs::{self, Chunk, Visited};
use answer::{Match, Matches};
use sift::MatchFilter;
use spool::{Found, Lines, Spool};
use tally::Tally;

/// Widens the plan to every status, since rules read only some of them.
pub(crate) fn widen(plan: &mut Plan) {
    plan.want_all_but(&WITHOUT_STATUS);
}

pub(crate) struct Search<'q> {
    query: &'q Query,
    spool: Spool,
}

impl<'q> Search<'q> {
    pub(crate) fn new(query: &'q Query) -> Self {
        Self { query, spool: Spool::new() }
    }

    /// Sets aside the matching lines of one chunk. The pass calls it for every chunk of every log.
    pub(crate) fn scan(&self, file: &Arc<str>, origin: &Origin, chunk: &Chunk) {
        let Query { expression, namespaces, units, .. } = self.query;
        let may_pass = match origin {
            Origin::Container(container) => {
                units.is_empty() && any_allows(namespaces, Some(&container.namespace))
            }
            _ => namespaces.is_empty(),
        };
        if !may_pass {
            return;
        }
        let mut found = Lines::default();
        let candidate = |bytes: &[u8]| expression.next_candidate(bytes);
        let length = logs::visit_lines(chunk, candidate, |line| {
            let &Visited { number, text, entry, .. } = line;
            if expression.matches_line(text, entry) {
                let (before, after) = line.context(self.query.context);
                found.push(Found { number, text, entry, before, after });
            }
        });
        self.spool.add(file, origin, (chunk.index, length), &found);
    }

    /// Fails only if the temporary file does.
    pub(crate) fn finish(self, world: World) -> io::Result<Matches> {
        /// Bounds how many tallies wait to be merged.
        const BATCHES_AT_ONCE: usize = 16;
        const OBJECTS_AT_ONCE: usize = 256;
        let (query, filter) = (self.query, MatchFilter::new(self.query, world));
        let spooled = self.spool.finish()?;
        let mut tally = Tally::new(query);
        for batches in spooled.batches.chunks(BATCHES_AT_ONCE) {
            let sifted =
                batches.par_iter().map(|batch| Ok(filter.lines(batch, &spooled.read(batch)?)));
            sifted.collect::<io::Result<Vec<_>>>()?.into_iter().for_each(|part| tally.merge(part));
        }
        let objects: Vec<&Object> = world.snapshot.objects.all().collect();
        for objects in objects.chunks(BATCHES_AT_ONCE * OBJECTS_AT_ONCE) {
            let sifted = objects.par_chunks(OBJECTS_AT_ONCE).map(|chunk| filter.statuses(chunk));
            sifted.collect::<Vec<_>>().into_iter().for_each(|part| tally.merge(part));
        }
        let mut found = Matches {
            searched_logs: spooled.logs,
            searched_objects: objects.len(),
            problems: world.snapshot.problems.clone(),
            ..tally.finish(world.snapshot.clock)
        };
        let newest = found.templates.iter_mut().map(|group| &mut group.newest);
        citation::add_lines(world.snapshot, found.matches.iter_mut().chain(newest).map(quote));
        found.notes.extend(idle::filters(query, found.total, world));
        Ok(found)
    }
}

fn quote(Match { file, line, place, time, text, .. }: &mut Match) -> Quote<'_> {
    Quote { file, object: place.object.as_deref(), text, time: *time, line }
}
