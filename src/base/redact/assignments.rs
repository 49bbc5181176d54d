//! Finds the credentials that are given away by the name they are assigned to.
//!
//! Logs also use these names in sentences (`failed to get token: timeout`) and for objects
//! (`secret="openshift-etcd/etcd-client"`). So the name, the syntax and the value all count.

use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};

use super::shapes::{MASKED, is_encoded_login, looks_random};

/// What a name says of its value.
#[derive(Clone, Copy, PartialEq)]
enum Name {
    /// It is a credential.
    Password,
    /// It is a credential, but the word is common in sentences.
    Token,
    /// It is a credential or the name of a Secret.
    Secret,
    /// It is a credential only if it looks like one.
    Key,
    /// It is a credential in a URL's query.
    Signature,
}

/// How names end, without separators or capitals. The first match counts.
const ENDINGS: &[(Name, &[&str])] = &[
    (Name::Password, &["password", "passwd", "passphrase", "pwd", "keydata", "cookie"]),
    (Name::Password, &["clientsecret", "cookiesecret", "secretkey", "accesskey", "apikey"]),
    (Name::Password, &["accountkey", "privatekey", "routingkey", "servicekey", "encryptionkey"]),
    (Name::Token, &["token"]),
    (Name::Secret, &["secret"]),
    (Name::Key, &["key", "auth", "credential", "credentials"]),
    (Name::Signature, &["sig", "signature"]),
];

/// The last word of each ending.
static LAST_WORDS: LazyLock<AhoCorasick> = LazyLock::new(|| {
    let words = "password passwd passphrase pwd key-data key_data keydata cookie secret key token \
                 auth credential credentials sig signature";
    let mut builder = AhoCorasick::builder();
    builder.ascii_case_insensitive(true).prefilter(false).match_kind(MatchKind::LeftmostLongest);
    builder.build(words.split_whitespace()).expect("the words are few")
});

/// Values that say something about a credential without being one.
const REMARKS: &str = "true false yes no nil null none empty unset unknown redacted required \
    missing invalid incorrect wrong expired denied failed error unauthorized forbidden timeout \
    eof i/o ok the is was must not and or flag option string";

/// How a value is tied to its name.
#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    /// `name=value`, `name: "value"`, `Name:value`, `--name value` or a line of YAML.
    Data,
    /// `… name: value`, which may as well be a wrapped error.
    Sentence,
}

pub(super) fn find(text: &str, secrets: &mut Vec<Range<usize>>) {
    let mut done = 0;
    for word in LAST_WORDS.find_iter(text) {
        if word.start() >= done
            && let Some(secret) = secret_after(text, word.end())
        {
            done = secret.end;
            secrets.push(secret);
        }
    }
}

/// The credential that is assigned to the name which ends at `end`, if any.
fn secret_after(text: &str, end: usize) -> Option<Range<usize>> {
    const LONGEST_NAME: usize = 100;
    let in_name = |b: &u8| b.is_ascii_alphanumeric() || b"_-.".contains(b);
    let length = text[..end].bytes().rev().take(LONGEST_NAME).take_while(in_name).count();
    // The `n` of an escaped line break is no part of the name.
    let escaped = text[..end - length].ends_with('\\') && text[end - length..].starts_with('n');
    let (before, name) = text[..end].split_at(end - length + usize::from(escaped));
    let (rest, mut syntax) = skip_separator(&text[end..], name)?;
    let kind = classify(name)?;

    let (quote, rest) = rest.split_at(quote_length(rest));
    let start = text.len() - rest.len();
    let indented = before.trim_end_matches([' ', '-']);
    let is_yaml = indented.is_empty() || indented.ends_with('\n') || indented.ends_with("\\n");
    if !quote.is_empty() || is_yaml {
        syntax = Syntax::Data;
    }
    let in_query = before.ends_with(['?', '&']) || name.starts_with("u0026");
    let read = |rest| if quote.is_empty() { bare(rest, in_query) } else { quoted(rest, quote) };
    // Judging only the start of a value keeps a line of many names from taking quadratic time.
    let value = read(&rest[..rest.floor_char_boundary(256)]);
    let goes_on = quote.is_empty()
        && rest[value.len()..].strip_prefix(' ').is_some_and(|s| s.starts_with(not_blank));
    if is_harmless(value, quote.is_empty()) {
        return None;
    }
    // A path such as `/etc/passwd: …`, or an annotation.
    let kind =
        if before.ends_with('/') && !text[end..].starts_with('=') { Name::Key } else { kind };
    let is_indented_yaml = is_yaml && !before.is_empty();
    let in_sentence =
        goes_on && !is_indented_yaml && is_word(value) && text[..start].ends_with(": ");
    let is_secret = match (kind, syntax) {
        _ if in_sentence => false,
        (Name::Password, _) | (Name::Token, Syntax::Data) => true,
        (Name::Secret, Syntax::Data) => !is_object_name(value),
        (Name::Token | Name::Secret, Syntax::Sentence) => {
            !is_object_name(value) && value.len() >= 6 && !is_word(value)
        }
        (Name::Key | Name::Signature, _) if in_query => value.len() >= 8 && !is_object_name(value),
        (Name::Key, _) => is_encoded_login(value) || is_opaque(value),
        (Name::Signature, _) => name.ends_with("sig") && is_opaque(value),
    };
    let yaml_scalar = is_yaml && goes_on && kind == Name::Password && text[end..].starts_with(": ");
    is_secret
        .then(|| start..start + if yaml_scalar { quoted(rest, "\\n") } else { read(rest) }.len())
}

fn not_blank(c: char) -> bool {
    !c.is_whitespace()
}

fn classify(name: &str) -> Option<Name> {
    let plain = name.replace(['_', '-', '.'], "").to_ascii_lowercase();
    let (kind, _) = ENDINGS.iter().find(|(_, ends)| ends.iter().any(|end| plain.ends_with(end)))?;
    Some(*kind)
}

/// Skips from the end of a name to its value, or to the value's opening quote.
fn skip_separator<'a>(after: &'a str, name: &str) -> Option<(&'a str, Syntax)> {
    // logrus colours its keys on a terminal.
    let after = after.strip_prefix("\x1b[0m").unwrap_or(after);
    let mut rest = &after[quote_length(after)..];
    // An environment variable of a pod: `name: DB_PASSWORD, value: …`.
    let next = rest.trim_start_matches([',', ' ', '\n', '"', '\\']);
    let variable = next.strip_prefix("value").or_else(|| next.strip_prefix("Value"));
    let variable = variable.filter(|_| !name.contains(char::is_lowercase));
    if let Some(field) = variable {
        rest = &field[quote_length(field)..];
    }
    let spaced = rest.trim_start_matches(' ');
    let separators = ["=>", ":=", "=", ":", "%3A", "%3a", "%3D", "%3d"];
    let Some(value) = separators.iter().find_map(|separator| spaced.strip_prefix(separator)) else {
        let argument = if after.starts_with(' ') { spaced } else { next_item(rest)? };
        let is_flag = |word: &str| word[quote_length(word)..].starts_with('-');
        return (name.starts_with("--") && !is_flag(argument)).then_some((argument, Syntax::Data));
    };
    // In logfmt, `token= next=1` has an empty value.
    if rest.starts_with("= ") || value.starts_with('=') {
        return None;
    }
    let is_sentence = variable.is_none() && rest.starts_with(": ");
    let value = value.trim_start_matches([' ', '\t']).trim_start_matches("%20");
    Some((value, if is_sentence { Syntax::Sentence } else { Syntax::Data }))
}

/// A pod lists its arguments in YAML or JSON, so a flag's value may be the next item.
fn next_item(rest: &str) -> Option<&str> {
    match rest.strip_prefix(',') {
        Some(json) => Some(json.trim_start()).filter(|item| quote_length(item) > 0),
        None => rest.strip_prefix('\n')?.trim_start_matches(' ').strip_prefix("- "),
    }
}

/// The length of the quote that `text` starts with, however it is escaped, or 0.
fn quote_length(text: &str) -> usize {
    let unescaped = text.trim_start_matches('\\');
    let quotes = ["\"", "'", "%22", "%5C%22", "&quot;", "&#34;", "u0022"];
    let quote = quotes.iter().find(|quote| unescaped.starts_with(**quote));
    quote.map_or(0, |quote| text.len() - unescaped.len() + quote.len())
}

/// The text up to the closing quote, or to the end of a line that was cut off.
fn quoted<'a>(rest: &'a str, quote: &str) -> &'a str {
    let mut escaped = false;
    for (at, c) in rest.char_indices() {
        if c == '\n' || !escaped && rest[at..].starts_with(quote) {
            return &rest[..at];
        }
        escaped = c == '\\' && !escaped;
    }
    rest
}

/// A value without quotes. A password may hold punctuation, so only what ends it is left out.
fn bare(rest: &str, in_query: bool) -> &str {
    let starts_field = |text: &str| {
        let mut past_name = text.bytes().take(40).skip_while(|b| b.is_ascii_alphabetic());
        matches!(past_name.next(), Some(b'=' | b':' | b'_'))
    };
    let ends = |&(at, c): &(usize, char)| match c {
        '"' | '\\' => true,
        '&' => in_query || starts_field(&rest[at + 1..]),
        ',' | ';' => starts_field(&rest[at + 1..]),
        _ => c.is_whitespace(),
    };
    let value = &rest[..rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at)];
    value.trim_end_matches([',', ';', ')', ']', '}', '\''])
}

/// Whether a value is a placeholder, a path, a structure or a remark.
fn is_harmless(value: &str, is_bare: bool) -> bool {
    let word = value.trim_end_matches('.');
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| value.starts_with(prefix));
    value.bytes().all(|b| b"*Xx.|>-".contains(&b))
        || starts(&["${", "$(", "0x", "%7B", "map[", "http://", "https://"])
        || value == MASKED
        || is_bare && (starts(&["[", "{", "(", "<", "&", "*", ",", ":"]) || value.ends_with(':'))
        || value.starts_with('<') && value.ends_with('>')
        || value.starts_with('$') && value[1..].bytes().all(|b| b.is_ascii_uppercase() || b == b'_')
        || value.starts_with('/') && !looks_random(value)
        || REMARKS.split_whitespace().any(|remark| remark.eq_ignore_ascii_case(word))
}

/// Whether a value could begin a sentence, as a word or an HTTP status does.
fn is_word(value: &str) -> bool {
    let is_status = value.len() == 3 && value.parse::<u16>().is_ok();
    let in_word = |b: u8| b.is_ascii_alphabetic() || b == b'\'';
    is_status || value.trim_end_matches('.').bytes().all(in_word) && !is_opaque(value)
}

/// Whether a value reads as `etcd-client` or `openshift-etcd/serving`, and not as a UUID.
fn is_object_name(value: &str) -> bool {
    let in_name = |b: u8| b.is_ascii_lowercase() || b.is_ascii_digit() || b"-/.".contains(&b);
    value.contains(['-', '/'])
        && value.bytes().all(in_name)
        && !value.bytes().all(|b| b.is_ascii_hexdigit() || b == b'-')
}

fn is_opaque(value: &str) -> bool {
    let in_token = |b: u8| b.is_ascii_alphanumeric() || b"+/=_-%~.".contains(&b);
    value.len() >= 16 && value.bytes().all(in_token) && looks_random(value)
}
