//! The names that `strftime` gives to months and time zones.

use crate::base::time::MINUTE;

/// The abbreviations of glibc's main European locales, in lower case and without the final dot.
/// No name means one month in one language and another month in the next.
const MONTHS: [&str; 12] = [
    "jan jän janv ene gen ian tammi sty led oca янв січ ιαν",
    "feb févr fev febr helmi lut úno şub фев лют φεβ",
    "mar mär mrz mars mrt maalis bře márc мар бер μαρ",
    "apr avr avril april abr huhti kwi dub ápr nis апр кві απρ",
    "may mai mag mei maj máj touko kvě мая май тра μαΐ μάι",
    "jun juin juni giu jún iun kesä cze čen haz июн чер ιουν",
    "jul juil juli lug júl iul heinä lip čec tem июл лип ιουλ",
    "aug août ago elo sie srp ağu авг сер αυγ",
    "sep sept set szept syys wrz zář eyl сен вер σεπ",
    "oct okt ott out loka paź říj eki окт жов οκτ",
    "nov marras lis kas ноя лис νοε",
    "dec dez déc dic des joulu gru pro ara дек гру δεκ",
];

const ENGLISH_MONTHS: [&[u8; 3]; 12] = [
    b"Jan", b"Feb", b"Mar", b"Apr", b"May", b"Jun", b"Jul", b"Aug", b"Sep", b"Oct", b"Nov", b"Dec",
];

/// The month, from 1, that `%b` prints as `name`.
pub(super) fn month(name: &str) -> Option<u8> {
    let english = (1..).zip(ENGLISH_MONTHS).find(|(_, english)| name.as_bytes() == *english);
    english.map(|(month, _)| month).or_else(|| localised_month(name))
}

fn localised_month(name: &str) -> Option<u8> {
    if let Some(number) = name.strip_suffix(['月', '월']) {
        return number.parse().ok().filter(|month| (1..=12).contains(month));
    }
    let name = name.trim_end_matches(|c: char| c == '.' || c.is_whitespace());
    let is_name = |known: &str| name.chars().flat_map(char::to_lowercase).eq(known.chars());
    (1..).zip(MONTHS).find(|(_, names)| names.split(' ').any(is_name)).map(|(month, _)| month)
}

/// Seconds east of UTC. `CST` and `IST` are missing because each is in wide use for several zones.
pub(super) fn zone_offset(abbreviation: &str) -> Option<i64> {
    let (hours, minutes) = match abbreviation {
        "HST" => (-10, 0),
        "AKST" => (-9, 0),
        "PST" | "AKDT" => (-8, 0),
        "MST" | "PDT" => (-7, 0),
        "MDT" => (-6, 0),
        "EST" | "CDT" => (-5, 0),
        "EDT" | "AST" => (-4, 0),
        "NST" => (-3, -30),
        "ADT" => (-3, 0),
        "NDT" => (-2, -30),
        "UTC" | "GMT" | "WET" => (0, 0),
        "CET" | "MET" | "BST" | "WEST" | "WAT" => (1, 0),
        "CEST" | "MEST" | "EET" | "SAST" | "CAT" => (2, 0),
        "EEST" | "MSK" | "EAT" | "IDT" => (3, 0),
        "PKT" => (5, 0),
        "WIB" => (7, 0),
        "HKT" | "AWST" | "WITA" => (8, 0),
        "JST" | "KST" | "WIT" => (9, 0),
        "ACST" => (9, 30),
        "AEST" => (10, 0),
        "ACDT" => (10, 30),
        "AEDT" => (11, 0),
        "NZST" => (12, 0),
        "NZDT" => (13, 0),
        _ => return None,
    };
    Some((hours * 60 + minutes) * MINUTE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_means_only_its_own_month() {
        for (expected, names) in (1..).zip(MONTHS) {
            for name in names.split(' ') {
                assert_eq!(month(name), Some(expected), "{name}");
            }
        }
    }
}
