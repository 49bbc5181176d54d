//! Reduces an error to the words that are the same wherever and whenever it occurs.
//!
//! Fingerprints are made from the result, so it must stay the same in every release.

use std::collections::BTreeSet;

use super::call::Call;
use crate::base::stack::crashed_function;
use crate::catalog::expr::val::{Answer, Row, Val};
use crate::formats::journal::said;

/// Fewer words, such as "no such file or directory", need the part that wraps them.
const ENOUGH_WORDS: usize = 8;
/// Words that change with a count or with the time.
const UNSTEADY: &str = "a an and is are was were has have it its they their am pm utc gmt ago \
    second minute hour day week month year mon tue wed thu fri sat sun \
    jan feb mar apr may jun jul aug sep oct nov dec";

/// Of a text, or of a hit together with the function in which it crashed.
pub(super) fn of<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    let hit = call.at(0).row().and_then(Row::hit);
    let text = match call.at(0) {
        Val::Whole(_) => hit.map(|hit| hit.uncut.as_deref().unwrap_or(&hit.text)),
        _ => call.haystack(),
    };
    let objects = &call.world.snapshot.objects;
    let is_node = |word: &str| {
        hit.and_then(|hit| hit.node.as_deref()) == Some(word)
            || !objects.named("Node", None, objects.node_name(word)).is_empty()
    };
    let mut words = gist(text.unwrap_or_default(), &is_node);
    let function = hit.and_then(|hit| crashed_function(&hit.evidence.first()?.after));
    words.extend(function.map(|function| function.replace(|c: char| c.is_ascii_digit(), "")));
    Ok(if words.is_empty() { Val::NULL } else { Val::of(Vec::from_iter(words).join(" ")) })
}

/// A set, since an error that is repeated for each node must not count the nodes.
fn gist(text: &str, is_node: &dyn Fn(&str) -> bool) -> BTreeSet<String> {
    let lines = text.lines().map(said).map(|line| {
        let mut words = BTreeSet::new();
        for part in line.rsplit(": ") {
            words.extend(steady_words(part).filter(|word| !is_node(word)).filter_map(singular));
            if words.len() >= ENOUGH_WORDS {
                break;
            }
        }
        words
    });
    // A heading such as "2 errors occurred:" is followed by the error.
    let mut words = BTreeSet::new();
    for line in lines {
        words.extend(line);
        if words.len() >= ENOUGH_WORDS / 2 {
            break;
        }
    }
    words
}

/// Words, flags and the plain parts of paths, but no host, address, number or generated name.
fn steady_words(text: &str) -> impl Iterator<Item = &str> {
    let is_break = |c: char| !c.is_alphanumeric() && !"-._/:@".contains(c);
    let chunks = text.split(is_break).map(|chunk| chunk.trim_end_matches(['.', ':']));
    chunks.filter(|chunk| !chunk.contains("://")).flat_map(|chunk| {
        let is_path = chunk.starts_with('/');
        let parts = chunk.split(move |c| is_path && c == '/');
        parts.filter(move |part| {
            let is_code = part.contains(char::is_uppercase) && part.contains(char::is_lowercase);
            let is_steady = |c: char| match c {
                '-' => part.starts_with('-'),
                '.' => is_code || (is_path && part.matches('.').count() == 1),
                '_' => true,
                _ => c.is_alphabetic(),
            };
            part.contains(char::is_alphabetic) && part.chars().all(is_steady)
        })
    })
}

fn singular(word: &str) -> Option<String> {
    let word = word.to_lowercase();
    let singular = word.strip_suffix('s').unwrap_or(&word);
    let is_unsteady = UNSTEADY.split_whitespace().any(|known| known == word || known == singular);
    (!is_unsteady && !singular.is_empty()).then(|| singular.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(text: &str) -> String {
        Vec::from_iter(gist(text, &|word| word == "zeus")).join(" ")
    }

    #[test]
    fn gists_are_permanent() {
        let cases = r#"
            F0305 11:59:00.1 1 main.go:9] open /etc/shop/db.yaml: no such file or directory => db.yaml directory etc file no open or shop such
            unknown flag: --dry-run => --dry-run flag unknown
            outer: the moon is full and the tide will not turn before dawn => before dawn full moon not the tide turn will
            10.0.0.1:80 => 
        "#;
        for (text, expected) in cases.lines().filter_map(|line| line.split_once(" =>")) {
            assert_eq!(plain(text.trim()), expected.trim());
        }
    }

    #[test]
    fn times_names_addresses_and_counts_change_nothing() {
        let pairs = r#"
            lease lost on Mon Mar 4 10:00:01 UTC 2024 | lease lost on Fri Dec 20 01:02:03 UTC 2025
            pod shop/cart-6d9f7c5b4-x2x4z on zeus died | pod shop/cart-bcdfghjklm-qwrtp on ip-10-0-1-5.ec2.internal died
            Get "https://api.a.example.com:6443/x": dial [fd00::a]:80 | Get "https://api.b.test/x": dial 10.0.0.1:80
            1 node is stuck for 1 minute: [a-1: no disk] | 2 nodes are stuck for 3 hours: [b-1: no disk, b-2: no disk]
            read /var/pods/9f1c-22/etcd-zeus.crt | read /var/pods/77aa-01/etcd-master-0.crt
        "#;
        for (one, other) in pairs.lines().filter_map(|line| line.trim().split_once(" | ")) {
            assert_eq!(plain(one), plain(other));
        }
    }
}
