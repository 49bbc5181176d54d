//! Cuts the output of `oc describe` at its keys, since its indentation may not have survived.

use crate::base::value::Value;
use crate::formats::paste::span::{offset_in, stretch};
use crate::formats::paste::{clean, object};

/// The keys that are read, those that end their values, and those that end as they do.
#[rustfmt::skip]
const KEYS: &[&str] = &[
    // Any object
    "Name", "Namespace", "Labels", "Annotations", "API Version", "Kind", "Metadata", "Spec",
    "Status", "Events", "Creation Timestamp", "Generation", "Generate Name", "Resource Version",
    "UID", "Managed Fields", "Fields Type", "Owner References", "Conditions",
    "Last Transition Time", "Message", "Reason", "Type", "Observed Generation",
    // ClusterOperator
    "Extension", "Last Sync Error", "Master", "Worker", "Related Objects", "Group", "Resource",
    "Versions", "Version",
    // ClusterVersion
    "Channel", "Cluster ID", "Desired Update", "Force", "Overrides", "Upstream", "Capabilities",
    "Available Updates", "Conditional Updates", "Desired", "Channels", "Image", "URL", "History",
    "Accepted Risks", "Completion Time", "Started Time", "State", "Verified", "Version Hash",
    // MachineConfigPool
    "Configuration", "Source", "Paused", "Machine Count", "Ready Machine Count",
    "Updated Machine Count", "Unavailable Machine Count", "Degraded Machine Count",
    // Node
    "Roles", "CreationTimestamp", "Taints", "Unschedulable", "Lease", "Addresses", "Capacity",
    "System Info", "Kernel Version", "OS Image", "Operating System", "Container Runtime Version",
    "Kubelet Version", "Kube-Proxy Version",
    // Pod
    "Priority", "Priority Class Name", "PriorityClassName", "Service Account", "Node",
    "Start Time", "Termination Grace Period", "SeccompProfile", "IP", "IPs", "Controlled By",
    "Init Containers", "Containers", "Ephemeral Containers", "Container ID", "Image ID",
    "Last State", "Exit Code", "Signal", "Started", "Finished", "Ready", "Restart Count",
    "Environment", "Mounts", "Volumes", "QoS Class",
];

/// With this many keys, a line is taken for several that were joined.
const KEYS_OF_JOINED_LINE: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub key: &'a str,
    /// Everything up to the next known key.
    pub value: &'a str,
}

pub(super) fn split(text: &str) -> Vec<Field<'_>> {
    let mut keys = Vec::new();
    for line in text.lines() {
        let ends_key =
            |&at: &usize| matches!(line.as_bytes().get(at + 1), None | Some(b' ' | b'\t'));
        let colons = memchr::memchr_iter(b':', line.as_bytes()).filter(ends_key);
        let mut in_line: Vec<_> = colons.filter_map(|at| key_ending(&line[..at])).collect();
        if in_line.len() < KEYS_OF_JOINED_LINE {
            in_line.retain(|key| line[..offset_in(line, key)].trim_ascii().is_empty());
        }
        keys.extend(in_line);
    }
    let ends = keys.iter().skip(1).map(|next| offset_in(text, next)).chain([text.len()]);
    let field =
        |(&key, end)| Field { key, value: &text[offset_in(text, key) + key.len() + 1..end] };
    keys.iter().zip(ends).map(field).collect()
}

fn key_ending(text: &str) -> Option<&str> {
    let ends_with = |key: &&&str| {
        text.strip_suffix(**key).is_some_and(|rest| rest.is_empty() || rest.ends_with([' ', '\t']))
    };
    let length = KEYS.iter().filter(ends_with).map(|key| key.len()).max()?;
    Some(&text[text.len() - length..])
}

/// The first field with `key`, or an empty one.
pub(super) fn get<'a>(fields: &[Field<'a>], key: &str) -> Field<'a> {
    fields.iter().find(|field| field.key == key).copied().unwrap_or(Field { key: "", value: "" })
}

/// The fields before the first with one of `keys`.
pub(super) fn before<'f, 'a>(fields: &'f [Field<'a>], keys: &[&str]) -> &'f [Field<'a>] {
    fields.split(|field| keys.contains(&field.key)).next().unwrap_or_default()
}

/// The fields after the first with `key`.
pub(super) fn after<'f, 'a>(fields: &'f [Field<'a>], key: &str) -> &'f [Field<'a>] {
    fields.get(before(fields, &[key]).len() + 1..).unwrap_or_default()
}

impl<'a> Field<'a> {
    /// The value on the key's own line.
    pub(super) fn line(self) -> &'a str {
        self.value.lines().next().unwrap_or_default().trim_ascii()
    }

    pub(super) fn word(self) -> &'a str {
        self.line()
            .split_ascii_whitespace()
            .next()
            .filter(|word| !clean::is_cut(word))
            .unwrap_or("")
    }

    pub(super) fn words(self) -> Vec<&'a str> {
        self.value.split_ascii_whitespace().collect()
    }

    /// Whether something was left out between this field and the next.
    pub(super) fn is_cut(self) -> bool {
        self.value.split_ascii_whitespace().next_back().is_some_and(clean::is_cut)
    }

    /// A value of any number of lines.
    pub(super) fn prose(self) -> Value {
        unindented(self.value)
    }

    /// A time such as `Mon, 04 Mar 2024 10:00:00 +0100`.
    pub(super) fn time(self) -> Value {
        time(&self.words()).into()
    }

    pub(super) fn labels(self) -> Value {
        let labels = self.words().into_iter().map_while(|word| word.split_once('='));
        object::map(labels.map(|(key, value)| (key, value.into())))
    }

    /// Only annotations with a domain can be told from the words of a value.
    pub(super) fn annotations(self) -> Value {
        let joined = !self.value.trim_ascii().contains('\n');
        let key = |word: &'a str| {
            let key = word.strip_suffix(':')?;
            let (domain, name) = key.split_once('/')?;
            let is_key = object::is_name(domain) && !name.contains(['/', ':', '@']);
            let before = self.value[..offset_in(self.value, word)].trim_end_matches([' ', '\t']);
            (is_key && (joined || before.is_empty() || before.ends_with('\n'))).then_some(key)
        };
        let words = self.words();
        object::map(words.chunk_by(|_, next| key(next).is_none()).filter_map(|entry| {
            let value = unindented(stretch(self.value, &entry[1..]));
            Some((key(entry[0])?, if value.is_null() { "".into() } else { value }))
        }))
    }
}

pub(super) const WORDS_OF_TIME: usize = 6;

/// The time that starts `words`, as the API writes it.
pub(super) fn time(words: &[&str]) -> Option<String> {
    let text = words.get(..WORDS_OF_TIME).filter(|words| words[0].ends_with(','))?.join(" ");
    let time = jiff::fmt::rfc2822::parse(&text).ok()?.timestamp();
    (time.as_second() > 0).then(|| time.to_string())
}

fn unindented(text: &str) -> Value {
    let lines = text.lines().map(str::trim_ascii).take_while(|line| !clean::is_cut(line));
    object::text(lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n").as_str())
}
