//! Finds the credentials that particular programs write in ways of their own.

use std::ops::Range;
use std::sync::OnceLock;

use crate::base::pattern::Pattern;

/// Text that must be present, and a pattern whose one group is the credential.
const IDIOMS: [(&str, &str); 11] = [
    // A proxy with no scheme.
    ("_PROXY=", r"_PROXY=[\w.-]+:([^\s/@]\S*)@[\w.-]+"),
    ("_proxy=", r"_proxy=[\w.-]+:([^\s/@]\S*)@[\w.-]+"),
    // A MySQL data source name.
    ("@tcp(", r"\w:([^\s:]+)@tcp\("),
    ("creds", r"--(?:\w+-)?creds[= ][\w.@-]+:([^\s\x22']+)"),
    ("ipmitool", r"ipmitool\b[^\n]*? -P ([^\s\x22']+)"),
    ("sshpass", r"sshpass -p ?([^\s\x22']+)"),
    ("mysql", r"\bmysql(?:dump|admin)? (?:\S+ ){0,8}?-p([^\s\x22']+)"),
    // Alone, the word is too common to be a name.
    ("_PASS=", r"\w_PASS=[\x22']?([^\s\x22'$][^\s\x22']*)"),
    // A token in place of a user name.
    ("://", r"https?://([\w-]{16,})@"),
    ("assword>", r"<\w*[Pp]assword>([^<]+)</"),
    // How Go prints an environment variable of a pod.
    (" nil}", r"\{[A-Z_]*(?:PASSWORD|TOKEN|SECRET|_KEY) ([^\s}]+) nil\}"),
];

pub(super) fn find(text: &str, secrets: &mut Vec<Range<usize>>) {
    static COMPILED: [OnceLock<Pattern>; IDIOMS.len()] = [const { OnceLock::new() }; IDIOMS.len()];
    for ((hint, pattern), compiled) in IDIOMS.iter().zip(&COMPILED) {
        // URLs are everywhere, and few have a user.
        if text.contains(hint) && (*hint != "://" || text.contains('@')) {
            let pattern = compiled.get_or_init(|| Pattern::new(pattern).expect("they are valid"));
            let regex = pattern.regex_for(text);
            secrets
                .extend(regex.captures_iter(text).filter_map(|found| Some(found.get(1)?.range())));
        }
    }
}
