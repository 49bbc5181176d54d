//! Says where in the cluster an instance of a problem is, and whether anything there is failing.

use std::collections::BTreeSet;

use crate::catalog::expr::Row;
use crate::catalog::{Reach, Rule};
use crate::cluster::hit::Hit;
use crate::cluster::job;
use crate::cluster::model::{Entity, Health, container_works, health};
use crate::cluster::snapshot::Source;
use crate::cluster::world::World;
use crate::report::{Evidence, Scope, Subject};

#[derive(Clone, Debug, Default)]
pub(crate) struct Place {
    pub(crate) subjects: BTreeSet<Subject>,
    pub(crate) entities: BTreeSet<Entity>,
    pub(crate) nodes: BTreeSet<String>,
    pub(crate) operators: BTreeSet<String>,
    /// The unit in whose journal its decisive line is.
    pub(crate) unit: Option<String>,
    /// Its decisive line is from a log, and not from a status.
    pub(crate) quotes_log: bool,
    /// It was found by its text, and not by a bare state.
    pub(crate) matches_text: bool,
    /// It rests only on the logs of things that work.
    pub(crate) only_in_logs: bool,
    /// Its line counts only because it began with the failure of a component.
    pub(crate) is_new_error: bool,
}

/// What a rule's clauses gave for one instance.
pub(super) struct Grounds<'g, 'a> {
    /// The rows that it is about, and the subjects that it names without a row.
    pub(super) about: &'g [Row<'a>],
    pub(super) named: Vec<Subject>,
    /// Its items, or for a rule that has none, what it cites.
    pub(super) basis: &'g [Row<'a>],
    pub(super) cited: &'g [Row<'a>],
    pub(super) evidence: &'g [Evidence],
}

impl Place {
    pub(super) fn of(rule: &Rule, grounds: Grounds, world: World) -> Self {
        let topology = world.topology;
        let mut place = Self { subjects: grounds.named.into_iter().collect(), ..Self::default() };
        for row in grounds.about {
            place.subjects.extend(row.subject());
            place.nodes.extend(row.node().map(str::to_owned));
            place.operators.extend(row.hit().and_then(|hit| hit.operator.clone()));
        }
        for subject in &place.subjects {
            place.operators.extend(topology.operator_for(subject).map(str::to_owned));
            place.nodes.extend((subject.kind == "Node").then(|| subject.name.clone()));
        }
        if place.operators.is_empty() && topology.operators.contains_key(&rule.component) {
            place.operators.insert(rule.component.clone());
        }
        place.entities = place.entities(rule, grounds.evidence, world);

        let decisive = grounds.basis.iter().chain(grounds.cited).find_map(Row::hit);
        place.matches_text = grounds.basis.iter().any(|row| row.hit().is_some());
        place.unit = decisive.and_then(|hit| hit.unit.clone());
        let is_quoted = |hit: &Hit| hit.evidence.first() == grounds.evidence.first();
        place.quotes_log = decisive.is_some_and(|hit| is_logged(hit) && is_quoted(hit));
        place.is_new_error = decisive.is_some_and(|hit| hit.source == Some(Source::NewError));
        let is_remark = |row: &Row| row.hit().is_some_and(|hit| place.is_remark(hit, world));
        place.only_in_logs = !rule.proves_harm
            && !grounds.basis.is_empty()
            && grounds.basis.iter().all(is_remark)
            && rule.origin.is_built_in;
        place
    }

    fn entities(&self, rule: &Rule, evidence: &[Evidence], world: World) -> BTreeSet<Entity> {
        let configurer = world.topology.operator_of("MachineConfigPool", None);
        let is_config =
            rule.reach < Reach::Node && configurer.is_some_and(|own| self.operators.contains(own));
        let entity = |subject: &Subject| match subject.kind == "Node" && is_config {
            true => Entity::NodeConfig(subject.name.clone()),
            false => Entity::Object(subject.clone()),
        };
        match self.subjects.is_empty() {
            true => evidence.first().map(|first| Entity::file(&first.file)).into_iter().collect(),
            false => self.subjects.iter().map(entity).collect(),
        }
    }

    /// Whether this is a line in the log of something that works, about nothing that may not.
    fn is_remark(&self, hit: &Hit, world: World) -> bool {
        let snapshot = world.snapshot;
        let is_after_state = (snapshot.clock.age(hit.last))
            .is_some_and(|age| -age > world.topology.grace.quiet_after.0);
        let works = |entity: &Entity| {
            let pod = entity.object(world).filter(|pod| Some(pod.subject()) == hit.subject);
            let container = pod.zip(hit.container.as_deref());
            health(entity, world) == Health::Working
                || container.is_some_and(|(pod, name)| container_works(pod, name, world))
        };
        let speaker = hit.subject.clone().map(Entity::Object);
        is_logged(hit)
            && hit.source != Some(Source::LastWords)
            && !hit.pasted
            && !is_after_state
            && speaker.iter().chain(&self.entities).all(works)
    }

    pub(super) fn is_of_job(&self) -> bool {
        self.subjects.iter().any(|subject| job::KINDS.contains(&subject.kind.as_str()))
    }

    /// The nearest to the platform among its entities'.
    pub(super) fn scope(&self, world: World) -> Scope {
        self.entities.iter().map(|entity| entity.scope(world)).min().unwrap_or(Scope::Platform)
    }

    /// Takes in another instance of the same problem.
    pub(super) fn join(&mut self, other: Self) {
        // What works is not made a part of a failure by logging it.
        if other.only_in_logs && !self.only_in_logs {
            return;
        }
        self.subjects.extend(other.subjects);
        self.entities.extend(other.entities);
        self.nodes.extend(other.nodes);
        self.operators.extend(other.operators);
    }
}

fn is_logged(hit: &Hit) -> bool {
    matches!(hit.source, None | Some(Source::LastWords | Source::NewError | Source::Termination))
}
