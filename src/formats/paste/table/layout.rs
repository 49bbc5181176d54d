//! The columns of each table, across releases, and what their cells can hold.

use super::row::without_kind;
use crate::formats::paste::object::{Kind, is_name, is_status};

pub(super) struct Layout {
    pub kind: Kind,
    /// Whether a row can be told from all other text without a header or command.
    pub distinctive: bool,
    pub columns: &'static [Column],
}

pub(super) struct Column {
    pub header: &'static str,
    pub fill: Fill,
    /// How many of these words make up the cell, if they start with one.
    pub reads: fn(&[&str]) -> Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fill {
    Always,
    /// The cell may be empty, or the column absent.
    Sometimes,
    /// Newer releases or `-o wide` add it. If it is absent, so are those after it.
    Extra,
    /// Free text up to the end of the row.
    Rest,
}

use Fill::{Always, Extra, Rest, Sometimes};

const fn column(header: &'static str, fill: Fill, reads: fn(&[&str]) -> Option<usize>) -> Column {
    Column { header, fill, reads }
}

pub(super) static NAMESPACE: Column = column("NAMESPACE", Always, name);
const NAME: Column =
    column("NAME", Always, |words| one(words, |word| without_kind(word).is_some()));

pub(super) static LAYOUTS: [Layout; 8] = [
    Layout {
        kind: Kind::ClusterOperator,
        distinctive: true,
        columns: &[
            NAME,
            column("VERSION", Sometimes, version),
            column("AVAILABLE", Always, status),
            column("PROGRESSING", Always, status),
            column("DEGRADED", Always, status),
            column("SINCE", Always, age),
            column("MESSAGE", Rest, |_| None),
        ],
    },
    Layout {
        kind: Kind::ClusterVersion,
        distinctive: true,
        columns: &[
            column("NAME", Always, |words| {
                one(words, |word| without_kind(word) == Some("version"))
            }),
            column("VERSION", Sometimes, version),
            column("AVAILABLE", Always, status),
            column("PROGRESSING", Always, status),
            column("SINCE", Always, age),
            column("STATUS", Rest, |_| None),
        ],
    },
    Layout {
        kind: Kind::Node,
        distinctive: true,
        columns: &[
            NAME,
            column("STATUS", Always, |words| {
                all_among(words, &["Ready", "NotReady", "Unknown", "SchedulingDisabled"])
            }),
            column("ROLES", Always, |words| {
                one(words, |roles| roles == "<none>" || roles.split(',').all(is_name))
            }),
            column("AGE", Always, age),
            column("VERSION", Always, |words| version(&[words.first()?.strip_prefix('v')?])),
            column("INTERNAL-IP", Extra, address),
            column("EXTERNAL-IP", Extra, address),
            column("OS-IMAGE", Extra, os_image),
            column("KERNEL-VERSION", Extra, any),
            column("CONTAINER-RUNTIME", Extra, |words| one(words, |word| word.contains("://"))),
        ],
    },
    Layout {
        kind: Kind::Pool,
        distinctive: true,
        columns: &[
            NAME,
            column("CONFIG", Sometimes, |words| one(words, |word| word.starts_with("rendered-"))),
            column("UPDATED", Always, status),
            column("UPDATING", Always, status),
            column("DEGRADED", Always, status),
            column("MACHINECOUNT", Extra, count),
            column("READYMACHINECOUNT", Extra, count),
            column("UPDATEDMACHINECOUNT", Extra, count),
            column("DEGRADEDMACHINECOUNT", Extra, count),
            column("AGE", Extra, age),
        ],
    },
    Layout {
        kind: Kind::Pod,
        distinctive: false,
        columns: &[
            NAME,
            column("READY", Always, |words| {
                let (ready, all) = words.first()?.split_once('/')?;
                count(&[ready]).and(count(&[all]))
            }),
            column("STATUS", Always, |words| {
                one(words, |word| word.starts_with(char::is_uppercase))
            }),
            column("RESTARTS", Always, |words| match words {
                [_, since, "ago)", ..] if since.starts_with('(') => count(words).and(Some(3)),
                _ => count(words),
            }),
            column("AGE", Always, age),
            column("IP", Extra, address),
            column("NODE", Extra, name_or_none),
            column("NOMINATED NODE", Extra, name_or_none),
            column("READINESS GATES", Extra, |words| {
                one(words, |gates| gates == "<none>" || gates.starts_with(char::is_numeric))
            }),
        ],
    },
    Layout {
        kind: Kind::SigningRequest,
        distinctive: false,
        columns: &[
            NAME,
            column("AGE", Always, age),
            column("SIGNERNAME", Sometimes, |words| one(words, |word| word.contains('/'))),
            column("REQUESTOR", Always, any),
            column("REQUESTEDDURATION", Sometimes, |words| {
                age(words).or(all_among(words, &["<none>"]))
            }),
            column("CONDITION", Always, |words| {
                all_among(words, &["Pending", "Approved", "Denied", "Failed", "Issued"])
            }),
        ],
    },
    Layout {
        kind: Kind::Machine,
        distinctive: false,
        columns: &[
            NAME,
            column("PHASE", Always, |words| {
                all_among(words, &["Provisioning", "Provisioned", "Running", "Deleting", "Failed"])
            }),
            column("TYPE", Sometimes, before_age),
            column("REGION", Sometimes, before_age),
            column("ZONE", Sometimes, before_age),
            column("AGE", Always, age),
            column("NODE", Extra, |words| name(words).filter(|_| provider(&words[1..]).is_some())),
            column("PROVIDERID", Extra, provider),
            column("STATE", Extra, any),
        ],
    },
    Layout {
        kind: Kind::VolumeClaim,
        distinctive: false,
        columns: &[
            NAME,
            column("STATUS", Always, |words| {
                all_among(words, &["Pending", "Bound", "Lost", "Terminating"])
            }),
            column("VOLUME", Sometimes, |words| {
                name(words).filter(|_| capacity(&words[1..]).is_some())
            }),
            column("CAPACITY", Sometimes, capacity),
            column("ACCESS MODES", Sometimes, |words| {
                all_among(words, &["RWO", "ROX", "RWX", "RWOP"])
            }),
            column("STORAGECLASS", Sometimes, |words| name(words).and(before_age(words))),
            column("VOLUMEATTRIBUTESCLASS", Sometimes, before_age),
            column("AGE", Always, age),
            column("VOLUMEMODE", Extra, |words| all_among(words, &["Filesystem", "Block"])),
        ],
    },
];

fn one(words: &[&str], test: impl FnOnce(&str) -> bool) -> Option<usize> {
    test(words.first()?).then_some(1)
}

fn any(words: &[&str]) -> Option<usize> {
    one(words, |_| true)
}

/// A word such as `Approved,Issued`.
fn all_among(words: &[&str], known: &[&str]) -> Option<usize> {
    one(words, |word| word.split(',').all(|part| known.contains(&part)))
}

fn name(words: &[&str]) -> Option<usize> {
    one(words, is_name)
}

fn name_or_none(words: &[&str]) -> Option<usize> {
    one(words, |word| word == "<none>" || is_name(word))
}

fn status(words: &[&str]) -> Option<usize> {
    one(words, is_status)
}

fn count(words: &[&str]) -> Option<usize> {
    one(words, |word| word.parse::<u32>().is_ok())
}

fn version(words: &[&str]) -> Option<usize> {
    count(&[words.first()?.split_once('.')?.0])
}

fn age(words: &[&str]) -> Option<usize> {
    let units = ['s', 'm', 'h', 'd', 'y'];
    let is_age = |word: &str| {
        word.ends_with(units) && word.split_terminator(units).all(|part| count(&[part]).is_some())
    };
    one(words, |word| is_age(word) || matches!(word, "<unknown>" | "<invalid>"))
}

fn before_age(words: &[&str]) -> Option<usize> {
    any(words).filter(|_| age(words).is_none())
}

fn address(words: &[&str]) -> Option<usize> {
    // must-gather-clean writes addresses as `x-ipv4-0000000001-x`.
    let stands_in = |word: &str| word == "<none>" || word.starts_with("x-ipv");
    one(words, |word| stands_in(word) || word.parse::<std::net::IpAddr>().is_ok())
}

fn provider(words: &[&str]) -> Option<usize> {
    one(words, |word| word.contains("://"))
}

fn capacity(words: &[&str]) -> Option<usize> {
    count(&[words.first()?.trim_end_matches(['K', 'M', 'G', 'T', 'P', 'i'])])
}

/// Everything before the kernel's version, which the runtime follows.
fn os_image(words: &[&str]) -> Option<usize> {
    const MOST_WORDS: usize = 12;
    let runtime = words.iter().take(MOST_WORDS).position(|word| word.contains("://"))?;
    (runtime > 1).then(|| runtime - 1)
}
