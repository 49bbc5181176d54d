//! Finds IP and MAC addresses, and tells them from versions, times and fingerprints.

use std::net::{IpAddr, Ipv4Addr};
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::identity::{Identity, ends_word, starts_word};

pub(super) fn find(text: &str, found: &mut Vec<(Range<usize>, Identity)>) {
    static PAIRS: LazyLock<Regex> =
        LazyLock::new(|| pattern("[0-9A-Fa-f]{2}(?:[:-][0-9A-Fa-f]{2}){5,}"));
    static COLONS: LazyLock<Regex> =
        LazyLock::new(|| pattern("[0-9A-Fa-f]*(?::[0-9A-Fa-f.]*){2,}"));
    static QUAD: LazyLock<Regex> = LazyLock::new(|| pattern("[0-9]{1,3}(?:[._-][0-9]{1,3}){3}"));

    found.extend(COLONS.find_iter(text).filter_map(|run| ipv6(text, run.range())));
    found.extend(PAIRS.find_iter(text).filter_map(|run| mac(text, run.range())));
    // Candidates overlap, as in `installer-3-10-0-1-5`.
    let mut from = 0;
    while let Some(quad) = QUAD.find_at(text, from) {
        let address = ipv4(text, quad.range());
        from = if address.is_some() { quad.end() } else { quad.start() + 1 };
        found.extend(address.and_then(|ip| identity(ip.into())).map(|id| (quad.range(), id)));
    }
}

fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a tested pattern")
}

/// Loopback and unspecified addresses, and netmasks, are the same everywhere.
fn identity(ip: IpAddr) -> Option<Identity> {
    let ip = ip.to_canonical();
    let is_mask = matches!(ip, IpAddr::V4(v4) if v4.octets()[0] == 255);
    (!ip.is_loopback() && !ip.is_unspecified() && !is_mask).then_some(Identity::Ip(ip))
}

fn ipv4(text: &str, at: Range<usize>) -> Option<Ipv4Addr> {
    let (before, quad, after) = (&text[..at.start], &text[at.clone()], &text[at.end..]);
    let separator = quad.chars().find(|c| !c.is_ascii_digit())?;
    let ip: Ipv4Addr = quad.replace(separator, ".").parse().ok()?;
    if quad.matches(separator).count() != 3 || !starts_word(before) || !ends_word(after) {
        return None;
    }
    let is_digit = |c: char| c.is_ascii_digit();
    let is_address = if separator == '.' {
        let label = before.trim_end_matches([' ', ':', '=', '"']);
        let is_version = before.strip_suffix('.').is_some_and(|rest| rest.ends_with(is_digit))
            || after.strip_prefix('.').is_some_and(|rest| rest.starts_with(is_digit))
            || label.ends_with("version")
            || label.ends_with("Version")
            || after.trim_start_matches(|c| is_digit(c) || c == '-').starts_with(".el");
        ip.is_private() || !is_version
    } else {
        let label = before.trim_end_matches(separator);
        // Not part of a date, such as `2024-10-24-12-59-03`.
        let stands_alone = !label.ends_with(is_digit)
            && !after.strip_prefix(separator).is_some_and(|rest| rest.starts_with(is_digit));
        ip.is_private() && stands_alone
            || ["ip", "ec2", "host"].iter().any(|word| label.ends_with(word))
    };
    is_address.then_some(ip)
}

/// A run of hex digits and colons may take in the end of a label, a port or punctuation.
fn ipv6(text: &str, mut at: Range<usize>) -> Option<(Range<usize>, Identity)> {
    let run = &text[at.clone()];
    if !starts_word(&text[..at.start]) || run.starts_with(':') && !run.starts_with("::") {
        at.start += run.find(':')? + 1;
    }
    let run = text[at.clone()].trim_end_matches('.');
    [Some(run), run.rsplit_once(':').map(|cut| cut.0)].into_iter().flatten().find_map(|address| {
        let end = at.start + address.len();
        // Without a digit it is more likely a path in source code, such as `add::face`.
        let plausible = ends_word(&text[end..]) && address.contains(|c: char| c.is_ascii_digit());
        let ip = IpAddr::V6(address.parse().ok().filter(|_| plausible)?);
        Some((at.start..end, identity(ip)?))
    })
}

fn mac(text: &str, mut at: Range<usize>) -> Option<(Range<usize>, Identity)> {
    const LENGTH: usize = "00:00:5e:00:53:01".len();
    // The run may begin with the end of a label, as in `mac:`.
    if !starts_word(&text[..at.start]) {
        at.start += 3;
    }
    let mac = text[at.clone()].to_ascii_lowercase();
    let is_time = mac.contains('-') && !mac.contains(char::is_alphabetic);
    let is_generic = ["0:-", "f:-"].iter().any(|set| mac.chars().all(|c| set.contains(c)));
    let is_mac = mac.len() == LENGTH && ends_word(&text[at.end..]) && !is_time && !is_generic;
    is_mac.then(|| (at, Identity::Mac(mac.replace('-', ":"))))
}
