//! Reads the names and dates of X.509 certificates. It verifies nothing.

use std::cell::RefCell;
use std::collections::HashMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use x509_cert::Certificate;
use x509_cert::der::Decode;

use crate::base::time::Time;
use crate::base::value::Value;

/// Every certificate in PEM text, or in the base64 of it that a Secret holds.
pub(super) fn all(text: &str) -> Vec<Value> {
    let decoded = STANDARD.decode(text).ok().and_then(|bytes| String::from_utf8(bytes).ok());
    let blocks = decoded.as_deref().unwrap_or(text).split("-----BEGIN CERTIFICATE-----").skip(1);
    blocks.filter_map(|block| remembered(block.split("-----").next()?)).collect()
}

/// Several rules read each certificate, and one authority's is in many chains.
fn remembered(body: &str) -> Option<Value> {
    const MOST: usize = 512;
    thread_local! {
        static RECENT: RefCell<HashMap<String, Option<Value>>> = RefCell::default();
    }
    RECENT.with_borrow_mut(|recent| {
        if recent.len() == MOST {
            recent.clear();
        }
        recent.entry(body.into()).or_insert_with(|| describe(body)).clone()
    })
}

fn describe(body: &str) -> Option<Value> {
    let der = STANDARD.decode(body.split_whitespace().collect::<String>()).ok()?;
    let certificate = Certificate::from_der(&der).ok()?;
    let signed = certificate.tbs_certificate();
    let time = |time: x509_cert::time::Time| {
        Time::from_seconds(i64::try_from(time.to_unix_duration().as_secs()).ok()?.max(1))
    };
    let (not_before, not_after) =
        (time(signed.validity().not_before)?, time(signed.validity().not_after)?);
    Some(Value::map([
        ("subject", signed.subject().to_string().into()),
        ("issuer", signed.issuer().to_string().into()),
        ("not_before", not_before.to_string().into()),
        ("not_after", not_after.to_string().into()),
        ("lifetime", not_after.since(not_before).into()),
        ("signature_algorithm", certificate.signature_algorithm().oid.to_string().into()),
    ]))
}
