//! Text that was found about one subject, and gaps where nothing could be looked for.
//!
//! Plain data, shared by expressions and evaluation.

use crate::base::text::shorten;
use crate::base::time::Time;
use crate::base::value::Value;
use crate::cluster::snapshot::{Message, Source};
use crate::cluster::topology::Collector;
use crate::report::{Evidence, Subject};

pub(crate) const LONGEST_EVIDENCE: usize = 1200;
/// A match is cut to these sizes around itself, so that nothing later has to cut it blindly.
pub(crate) const LONGEST_QUOTE: usize = 600;
pub(crate) const LONGEST_TEXT: usize = 400;

#[derive(Clone, Debug)]
pub(crate) struct Hit {
    /// Text of unknown origin may be about nothing that can be named.
    pub(crate) subject: Option<Subject>,
    pub(crate) node: Option<String>,
    pub(crate) operator: Option<String>,
    pub(crate) container: Option<String>,
    pub(crate) unit: Option<String>,
    /// Where a status text was captured. A log line has none.
    pub(crate) source: Option<Source>,
    pub(crate) reason: String,
    /// The part around the match, which is short enough for a message.
    pub(crate) text: String,
    /// What `text` was cut from, if it was. Clauses test this.
    pub(crate) uncut: Option<String>,
    pub(crate) captures: Value,
    pub(crate) count: u64,
    pub(crate) first: Option<Time>,
    pub(crate) last: Option<Time>,
    /// `first` is when the problem began, and not only the oldest line that survives.
    pub(crate) knows_onset: bool,
    /// It makes up much of its log.
    pub(crate) is_prevalent: bool,
    pub(crate) active: bool,
    pub(crate) pasted: bool,
    pub(crate) evidence: Vec<Evidence>,
}

impl Hit {
    pub(crate) const FIELDS: [&str; 17] = [
        "active",
        "captures",
        "container",
        "count",
        "first_seen",
        "kind",
        "last_seen",
        "name",
        "namespace",
        "node",
        "operator",
        "pod",
        "reason",
        "source",
        "text",
        "unit",
        "where",
    ];

    /// A status text as it stands, with `text` as the part of it to quote.
    pub(crate) fn of_message(message: &Message, text: &str) -> Self {
        let text = shorten(text, LONGEST_EVIDENCE);
        let is_state = message.condition.is_some();
        Self {
            subject: Some(message.subject.clone()),
            node: message.node.clone(),
            operator: message.operator.clone(),
            container: message.container.clone(),
            unit: None,
            source: Some(message.source),
            reason: message.reason.clone(),
            uncut: None,
            captures: Value::Null,
            count: message.count,
            first: message.first,
            last: message.last,
            knows_onset: is_state,
            is_prevalent: false,
            active: true,
            pasted: message.pasted,
            evidence: vec![Evidence {
                file: message.file.to_string(),
                line: message.line,
                object: Some(message.subject.to_string()),
                time: message.time(),
                text: text.clone(),
                after: message.stack.clone(),
                ..Evidence::default()
            }],
            text,
        }
    }

    pub(crate) fn field(&self, name: &str) -> Value {
        let subject = self.subject.as_ref();
        let time = |time: Option<Time>| time.map(|time| time.to_string()).into();
        match name {
            "active" => self.active.into(),
            "captures" => self.captures.clone(),
            "container" => self.container.as_deref().into(),
            "count" => self.count.into(),
            "first_seen" => time(self.first),
            "kind" => subject.map(|subject| subject.kind.as_str()).into(),
            "last_seen" => time(self.last),
            "name" => subject.map(|subject| subject.name.as_str()).into(),
            "namespace" => subject.and_then(|subject| subject.namespace.as_deref()).into(),
            "node" => self.node.as_deref().into(),
            "operator" => self.operator.as_deref().into(),
            "pod" => subject
                .filter(|subject| subject.kind == "Pod")
                .map(|subject| subject.name.as_str())
                .into(),
            "reason" => self.reason.as_str().into(),
            "source" => self.source.map_or("log".into(), Source::word).into(),
            "text" => self.text.as_str().into(),
            "unit" => self.unit.as_deref().into(),
            "where" => self.place().into(),
            _ => Value::Null,
        }
    }

    /// Where the text was found, in words that always make sense.
    fn place(&self) -> String {
        let Some(Subject { kind, namespace, name }) = &self.subject else {
            return self
                .evidence
                .first()
                .map_or_else(String::new, |evidence| evidence.file.clone());
        };
        let on_node =
            self.node.as_ref().filter(|_| kind == "Pod").map(|node| format!(" on {node}"));
        match (kind.as_str(), namespace, &self.unit) {
            ("Node", _, Some(unit)) => format!("{unit} on node {name}"),
            ("ClusterOperator", ..) => format!("Operator {name}"),
            ("ClusterVersion", ..) => kind.clone(),
            (_, Some(namespace), _) => {
                format!("{kind} {namespace}/{name}{}", on_node.unwrap_or_default())
            }
            _ => format!("{kind} {name}"),
        }
    }
}

/// Data that an answer depends on, and that was not collected or not whole.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Gap {
    pub(crate) reason: String,
    /// `None` if collecting more would not help.
    pub(crate) collector: Option<Collector>,
    /// What to put in place of the `<…>` in the collector's command.
    pub(crate) argument: Option<String>,
}
