//! Finds the credentials that give themselves away by their shape.

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use regex::bytes::{Regex, RegexBuilder};

use crate::base::prefilter::Prefilter;

pub(crate) const MASKED: &str = "[masked]";

struct Shape {
    /// The pattern is compiled only once one of these is seen in the text in lower case.
    hints: &'static [&'static str],
    /// Its one group is the secret, and must start and end beside ASCII characters.
    pattern: &'static str,
    /// Gets the secret and the text after it.
    confirm: fn(&str, &str) -> bool,
}

const fn shape(hints: &'static [&'static str], pattern: &'static str) -> Shape {
    Shape { hints, pattern, confirm: |_, _| true }
}

/// `docker://image:tag@sha256:…` looks like a URL with a password.
fn is_no_image_tag(_: &str, after: &str) -> bool {
    !after.starts_with("@sha256:")
}

const SHAPES: &[Shape] = &[
    // A PEM private key, whose line breaks may be escaped and whose end may be cut off.
    shape(
        &["private key", "private%20key", "private+key"],
        r"(?x)( -----BEGIN [A-Z0-9\x20%+]* PRIVATE [A-Z0-9\x20%+]+ -----
            (?: (?: \s | \\+[nrt] | (?:Proc-Type|DEK-Info):\x20[\w,-]+ )* [A-Za-z0-9+/=%]{16,} )+
            (?: (?: \s | \\+[nrt] )* [A-Za-z0-9+/=%]* (?: \s | \\+[nrt] )*
                -----END [A-Z0-9\x20%+]* (?:-----)?
              | (?: \r?\n | \\+n ) [A-Za-z0-9+/=]+ $ )? )",
    ),
    // The last line of one whose start is cut off.
    shape(&["private key"], r"([A-Za-z0-9+/=]+)(?:\r?\n *|\\+n)-----END [A-Z ]*PRIVATE KEY"),
    // Ignition carries whole files so, the pull secret among them.
    shape(
        &["data:,", "data:;", "data:text/", "data:application/"],
        r#"\bdata:(?:\w+/[\w.+-]+)?(?:;[\w=-]+)*,([^\s"\\]{16,})"#,
    ),
    // Base64 of `{"`, `{\n` or `-----BEGIN`: JWTs, pull secrets and PEM files.
    shape(
        &["eyj", "ewog", "ewoj", "ls0tls1crudjt"],
        r"(?:\b|%[0-9A-F]{2}|\\[nt])((?:eyJ|ewo[gJ]|LS0tLS1CRUdJT)[\w+/-]{12,}=*(?:\.[\w-]+){0,4})",
    ),
    shape(&["sha256~", "sha256%7e"], r"sha256(?:~|%7[Ee])([\w-]{8,})"),
    shape(&["akia", "asia"], r"\b((?:AKIA|ASIA)[A-Z0-9]{16})\b"),
    shape(
        &["aiza", "ya29.", "ghp_", "gho_", "ghs_", "ghu_", "github_pat_", "glpat-", "xox", "hvs."],
        r"\b((?:AIza|ya29\.|gh[posu]_|github_pat_|glpat-|xox[abprs]-|hvs\.)[\w.-]{20,})",
    ),
    // An Azure client secret.
    shape(&["q~"], r"([\w~.-]{3}[78]Q~[\w~.-]{31,})"),
    // Password hashes, as in htpasswd files.
    shape(&["$2a$", "$2b$", "$2y$", "$6$", "$apr1$"], r"(\$(?:2[aby]|6|apr1)\$[\w./$=]{20,})"),
    shape(&["hooks.slack.com"], r"hooks\.slack\.com/services/([\w/]+)"),
    shape(
        &["authorization"],
        r#"(?i)authorization[\\"']*[:=][ \[\\"']*(?:bearer|basic|token|negotiate) +([\w.~+/=-]+)"#,
    ),
    Shape {
        hints: &["bearer ", "bearer%20"],
        pattern: r"(?i)\bbearer(?: +|%20)([\w.~+/-]{8,}=*)",
        confirm: |word, _| word.contains(|c: char| c.is_ascii_digit()) || looks_random(word),
    },
    Shape {
        hints: &["basic "],
        pattern: r"(?i)\bbasic +([a-z0-9+/]{4,}=*)",
        confirm: |word, _| is_encoded_login(word),
    },
    Shape {
        hints: &["@"],
        pattern: r#"://[^\s/:"\[]*:([^\s/"]+|[^\s/"@0-9][^\s"@]*)@"#,
        confirm: is_no_image_tag,
    },
    // A password with both `@` and `/`, so that its middle looks like a host without a domain.
    Shape {
        hints: &["@"],
        pattern: r#"://[^\s/:"\[]*:([^\s/"@]*@[^\s/"@.:]*/[^\s"@]*)@"#,
        confirm: is_no_image_tag,
    },
    // A YAML scalar on the line after its key.
    shape(
        &["password:", "passphrase:", "key:"],
        r"(?ix) (?: password | passphrase | (?:secret|access|api)_?key ) : \x20* (?: [|>]-? )?
            (?: \n | \\n ) \x20+ ( [^\s:\\]+ ) (?: $ | \n | \\n )",
    ),
    Shape {
        hints: &["password is ", "password\t"],
        pattern: r"(?i)password(?: is |\t)([!-~]{6,})",
        confirm: |word, _| word.contains(|c: char| c.is_ascii_digit()),
    },
    shape(&["bootstrap token "], r"(?i)bootstrap token [a-z0-9]{6}\.([a-z0-9]{16})\b"),
    shape(&["api.telegram.org"], r"api\.telegram\.org/bot([\w:-]+)"),
    shape(&["oc login", "podman login", "docker login"], r" login [^\n|;]*?-p[ =]?\b([^\s]+)"),
    shape(&["curl "], r#"curl [^\n|;]*?(?:-u|--user)[ =]["']?[^\s:]+:([^\s"']+)"#),
];

/// A search for many hints at once is only as fast as its shortest allows.
const SHORTEST_SEARCHED: usize = 3;

/// Its labels are positions in [`SHAPES`].
static HINTS: LazyLock<Prefilter> = LazyLock::new(|| {
    let owned =
        |(index, shape): (usize, &Shape)| shape.hints.iter().map(move |h| (h.as_bytes(), index));
    let hints = SHAPES.iter().enumerate().flat_map(owned);
    Prefilter::new(hints.filter(|(hint, _)| hint.len() >= SHORTEST_SEARCHED))
});

static COMPILED: [OnceLock<Regex>; SHAPES.len()] = [const { OnceLock::new() }; SHAPES.len()];

pub(super) fn find(text: &str, secrets: &mut Vec<Range<usize>>) {
    let (lower, mut hinted) = (text.to_ascii_lowercase(), [false; SHAPES.len()]);
    HINTS.search(lower.as_bytes(), |_, index| hinted[index] = true);
    let is_hinted = |(index, shape): &(usize, &Shape)| {
        let holds = |hint: &&str| hint.len() < SHORTEST_SEARCHED && lower.contains(hint);
        hinted[*index] || shape.hints.iter().any(holds)
    };
    for (index, shape) in SHAPES.iter().enumerate().filter(is_hinted) {
        let regex = COMPILED[index].get_or_init(|| {
            RegexBuilder::new(shape.pattern).unicode(false).build().expect("a tested pattern")
        });
        let found = regex.captures_iter(text.as_bytes()).filter_map(|groups| groups.get(1));
        secrets.extend(
            found.map(|m| m.range()).filter(|r| (shape.confirm)(&text[r.clone()], &text[r.end..])),
        );
    }
    find_key_material(text, secrets);
}

/// Finds base64 as long as a line of a PEM body, and the shorter last line of one.
///
/// One line of a key cannot be told from one of a certificate, and neither helps a diagnosis.
fn find_key_material(text: &str, secrets: &mut Vec<Range<usize>>) {
    const BODY_LINE: usize = 60;
    const LAST_LINE: usize = 16;
    /// The first line of a key is too regular to look random.
    const KEY_STARTS: [&str; 5] = ["MII", "MIG", "MHcC", "MC4C", "b3BlbnNzaC1rZXk"];
    let is_base64 = |b: &u8| b.is_ascii_alphanumeric() || matches!(b, b'+' | b'/');
    let (trimmed_end, trimmed_length) = (text.trim_end().len(), text.trim().len());
    let (bytes, mut next) = (text.as_bytes(), 0);
    while let Some(window) = bytes.get(next..next + LAST_LINE) {
        // Looking from the far end of the shortest run leaves most bytes unread.
        if let Some(other) = window.iter().rposition(|b| !is_base64(b)) {
            next += other + 1;
            continue;
        }
        let (mut start, end) =
            (next, next + bytes[next..].iter().take_while(|b| is_base64(b)).count());
        next = end + 1;
        // The `n` of an escaped line break is no part of it.
        start += usize::from(text[..start].ends_with('\\') && window[0] == b'n');
        let word = &text[start..end];
        let padded = start..text.len() - text[end..].trim_start_matches('=').len();
        let is_key = if word.len() >= BODY_LINE {
            looks_random(word) || KEY_STARTS.iter().any(|start| word.starts_with(start))
        } else {
            let stands_out = padded.end > end
                || padded.len() == trimmed_length
                    && word.contains(|c: char| c.is_ascii_digit())
                    && word.len() >= 2 * LAST_LINE;
            padded.end == trimmed_end && padded.len() % 4 == 0 && stands_out && looks_random(word)
        };
        secrets.extend(is_key.then_some(padded));
    }
}

/// Whether a word mixes cases as encoded bytes do, and names, paths and hex digests do not.
///
/// In random base64 two letters in five are capitals, and the kind of character changes at two
/// places in three. In camel case it changes at one in three.
pub(super) fn looks_random(word: &str) -> bool {
    let kind = |b: &u8| (b.is_ascii_uppercase(), b.is_ascii_lowercase(), b.is_ascii_digit());
    let bytes = word.as_bytes();
    let changes = bytes.windows(2).filter(|pair| kind(&pair[0]) != kind(&pair[1])).count();
    let capitals = bytes.iter().filter(|b| b.is_ascii_uppercase()).count();
    let small = bytes.iter().filter(|b| b.is_ascii_lowercase()).count();
    capitals.min(small) * 6 >= bytes.len() && changes * 5 >= bytes.len() * 2
}

/// Whether a word is the base64 of `user:password`.
pub(super) fn is_encoded_login(word: &str) -> bool {
    let login = BASE64_STANDARD_NO_PAD.decode(word.trim_end_matches('='));
    login.is_ok_and(|login| login.contains(&b':') && login.iter().all(u8::is_ascii_graphic))
}
