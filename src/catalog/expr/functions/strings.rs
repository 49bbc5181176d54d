//! Text.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::call::{Call, Constant, Function, Takes, function};
use super::{certificate, gist};
use crate::base::redact::mask;
use crate::base::text::{innermost, template, unescape};
use crate::base::value::Value;
use crate::catalog::expr::val::{Answer, Val};
use crate::cluster::object::without_generated_parts;

pub(super) static ALL: &[Function] = &[
    function("contains", 2, |c| test(c, |text, part| unescape(text).contains(part))),
    function("startsWith", 2, |c| test(c, |text, part| text.starts_with(part))),
    function("endsWith", 2, |c| test(c, |text, part| text.ends_with(part))),
    function("matches", 2, matches).taking(Takes::Pattern),
    function("extract", 2, |c| Ok(extracted(c).next().unwrap_or(Val::NULL))).taking(Takes::Pattern),
    function("extract_all", 2, |c| Ok(Val::list(extracted(c), None))).taking(Takes::Pattern),
    function("lookup", 2, lookup).taking(Takes::Rows).naming("advice"),
    function("split", 2, split),
    function("replace", 3, |c| rewrite(c, |text| Some(text.replace(c.text(1)?, c.text(2)?)))),
    function("lowerAscii", 1, |c| rewrite(c, |text| Some(text.to_ascii_lowercase())))
        .named_as_receiver(),
    function("trim", 1, |c| rewrite(c, |text| Some(text.trim().to_owned()))),
    function("innermost", 1, |c| rewrite(c, |text| Some(innermost(&unescape(text)).to_owned()))),
    function("generalised", 1, |c| rewrite(c, |text| Some(template(text)))),
    function("gist", 1, gist::of),
    function("stem", 1, |c| rewrite(c, |text| Some(without_generated_parts(text).to_owned())))
        .named_as_receiver(),
    function("base64_decoded", 1, |c| {
        rewrite(c, |text| String::from_utf8(STANDARD.decode(text).ok()?).ok())
    }),
    function("parsed", 1, parsed),
    function("certificates", 1, |c| {
        Ok(c.at(0)
            .part("certificate", Value::list(certificate::all(c.text(0).unwrap_or_default()))))
    }),
];

fn test<'a>(call: &Call<'_, 'a>, holds: fn(&str, &str) -> bool) -> Answer<'a> {
    Ok(Val::of(call.haystack().zip(call.text(1)).is_some_and(|(text, part)| holds(text, part))))
}

/// The result can still be cited as coming from where the text did.
fn rewrite<'a>(call: &Call<'_, 'a>, change: impl Fn(&str) -> Option<String>) -> Answer<'a> {
    Ok(match call.text(0).and_then(|text| Some((text, change(text)?))) {
        Some((text, changed)) => call.at(0).piece(text, &changed),
        None => call.at(0).part("message", Value::Null),
    })
}

fn matches<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    Ok(Val::of(
        call.haystack()
            .zip(call.pattern())
            .is_some_and(|(text, pattern)| pattern.is_match(&unescape(text))),
    ))
}

/// The value of the first row whose pattern matches.
fn lookup<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    let Constant::Rows(rows) = call.constant else { return Ok(Val::NULL) };
    let text = unescape(call.haystack().unwrap_or_default());
    let row = rows.iter().find(|(pattern, _)| pattern.is_match(&text));
    Ok(row.map_or(Val::NULL, |(_, value)| Val::Plain(value.clone())))
}

/// For each match, the first group that took part, or else the whole match.
fn extracted<'a>(call: &Call<'_, 'a>) -> impl Iterator<Item = Val<'a>> {
    let text = unescape(call.haystack().unwrap_or_default());
    let pattern = call.pattern().filter(|pattern| pattern.may_match(text.as_bytes()));
    let all = pattern.into_iter().flat_map(|pattern| pattern.regex_for(&text).captures_iter(&text));
    let found = all.filter_map(|groups| groups.iter().skip(1).flatten().next().or(groups.get(0)));
    found.map(|group| call.at(0).piece(&text, group.as_str())).collect::<Vec<_>>().into_iter()
}

fn split<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    let (text, separator) = (call.text(0), call.text(1));
    let parts = text.zip(separator).into_iter().flat_map(|(text, separator)| text.split(separator));
    Ok(match text.filter(|text| mask(text) != *text) {
        Some(text) => Val::list(parts.map(|part| call.at(0).piece(text, part)), None),
        None => call.at(0).part("message", Value::list(parts)),
    })
}

/// YAML or JSON that is held in a string, as in a ConfigMap.
fn parsed<'a>(call: &Call<'_, 'a>) -> Answer<'a> {
    let parsed = crate::formats::document::parse(call.text(0).unwrap_or_default().as_bytes(), &[]);
    let document = parsed.documents.into_iter().next().filter(|_| parsed.error.is_none());
    Ok(call.at(0).part("content", document.into()))
}
