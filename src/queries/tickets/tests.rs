use std::sync::LazyLock;

use super::*;
use crate::report::Evidence;

static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::load(&[]).unwrap());

const WRAPPED: &str = "E0305 11:59:00.1 1 sync.go:88] cannot render the widget bundle for \"shop\" \
    on ip-10-0-1-5.ec2.internal: checksum of cart-6d9f7c5b4-x2x4z differs from the signed manifest";
const NIL: &str = "panic: runtime error: invalid memory address or nil pointer dereference";

fn linked(change: impl Fn(&mut Finding), texts: &[&str]) -> Vec<SimilarTicket> {
    let mut report: Report =
        serde_json::from_str(include_str!("../../../testdata/reports/stuck-update.json")).unwrap();
    report.findings.truncate(1);
    report.findings[0].message.clear();
    change(&mut report.findings[0]);
    let ticket = |(number, text): (usize, &&str)| Ticket {
        id: number.to_string(),
        text: (*text).into(),
        ..Ticket::default()
    };
    link(&mut report, &Vec::from_iter(texts.iter().enumerate().map(ticket)), &CATALOG);
    report.findings.remove(0).similar_tickets
}

fn logged(text: &str) -> impl Fn(&mut Finding) {
    move |finding| {
        let (text, after) = text.split_once("\n\n").unwrap_or((text, ""));
        let after = after.lines().map(Into::into).collect();
        finding.evidence =
            vec![Evidence { line: Some(1), text: text.into(), after, ..Evidence::default() }];
    }
}

#[track_caller]
fn check(error: &str, similar: &[&str], unlike: &[&str]) {
    for text in similar {
        assert_eq!(linked(logged(error), &[text]).len(), 1, "missed: {text}");
    }
    assert_eq!(linked(logged(error), unlike), []);
}

#[test]
fn names_markup_and_line_breaks_hide_no_quotation() {
    let similar = [
        "cannot render the widget bundle for \"billing\" on zeus: checksum of invoices differs from the signed manifest",
        "It said {{checksum of db\\-0 differs}} *from* the _signed_ manifest, twice.",
        "> CHECKSUM OF a-1\n> differs from the\n> signed manifest",
        "checksum of cart-0 dif\nfers from the sig\r\nned manifest",
        r#"{"msg":"retry","error":"2 errors:\nchecksum of \"a\" differs from the signed manifest"}"#,
        "The log has `cannot render the widget bundle for \"a\" on b-1: checksum of c-1…` all day",
    ];
    let unlike = [
        "cannot render the widget bundle for \"shop\" on ip-10-0-1-5.ec2.internal: disk quota is used up",
        "cannot render the widget bundle for \"a\" on b-1: checksum of c-1 was never recorded anywhere",
        "We signed the manifest, and the checksum differs from last week's bundle of widgets.",
        "shop cart-6d9f7c5b4-x2x4z on ip-10-0-1-5.ec2.internal",
    ];
    check(WRAPPED, &similar, &unlike);
}

#[test]
fn a_common_phrase_or_a_components_name_is_no_match() {
    let alone = [
        "rpc error: code = DeadlineExceeded desc = context deadline exceeded",
        "Get \"https://api-int.example.com:6443/healthz\": dial tcp 192.0.2.1:6443: connect: connection refused",
        "Get \"https://a.example.com\": net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)",
        "Failing=True (ClusterOperatorDegraded): Cluster operator kube-controller-manager is degraded",
        "Cluster operators authentication, console, image-registry, ingress, monitoring are not available",
        "back-off 5m0s restarting failed container=machine-config-daemon pod=machine-config-daemon-x2x4z",
        NIL,
    ];
    alone.iter().for_each(|text| check(text, &[], &[text]));
    check(
        "cannot renew the widget lease: context deadline exceeded",
        &["cannot renew the widget lease: context deadline exceeded"],
        &[
            "cannot upload the nightly backup: context deadline exceeded",
            "cannot renew the widget lease: permission denied",
        ],
    );
}

#[test]
fn a_structured_line_is_matched_by_its_message_and_error() {
    check(
        r#"{"level":"warn","caller":"a/b.go:1","msg":"dropped the widget stream","local-member-id":"ab","peer":"north tower","retry-policy":"never","error":"connection refused"}"#,
        &[
            r#"{"level":"warn","msg":"dropped the widget stream","local-member-id":"cd","peer":"south gate","retry-policy":"twice daily","error":"connection refused"}"#,
            "dropped the widget stream: connection refused",
        ],
        &[
            r#"{"level":"warn","caller":"a/b.go:1","msg":"other","local-member-id":"ab","peer":"north tower","retry-policy":"never","error":"connection refused"}"#,
        ],
    );
}

#[test]
fn a_bare_panic_is_matched_by_the_function_that_crashed() {
    let crash = |function| {
        format!(
            "{NIL}\n\n[signal SIGSEGV: segmentation violation]\ngoroutine 7 [running]:\n{function}(0x0)"
        )
    };
    let (own, other) =
        (crash("example.com/shop/cart.(*Store).add"), crash("example.com/shop/cart.(*Store).drop"));
    check(&own, &[&own.replace("7", "412")], &[&other, NIL]);
    check(&crash("main.run"), &[], &[&crash("main.run")]);
}

#[test]
fn the_rules_own_prose_is_no_quotation() {
    let message = "app in shop/cart-0 has restarted 9 times: no last words were collected";
    let described = |finding: &mut Finding| {
        (finding.rule, finding.message) = ("pod-crash-looping".into(), message.into());
        finding.evidence = vec![Evidence { text: message.into(), ..Evidence::default() }];
    };
    assert_eq!(linked(described, &[message]), []);
}

#[test]
fn what_most_tickets_say_counts_for_less() {
    let (error, part) = ("widget ledger checksum differs badly", "widget ledger checksum differs.");
    assert_eq!(linked(logged(error), &[part; 3]).len(), 3);
    assert_eq!(linked(logged(error), &[part; 60]), []);
    assert_eq!(linked(logged(error), &[error; 60]).len(), 3);
}

#[test]
fn the_closest_three_are_shown_with_the_text_in_common() {
    let cause = "checksum of db-0 differs from the signed manifest";
    let labelled = |finding: &mut Finding| {
        logged(WRAPPED)(finding);
        finding.fingerprint = "mdfp-0123".into();
    };
    let found = linked(labelled, &[cause, cause, WRAPPED, "mdfp-01234", "etcd\nmdfp-0123"]);
    let ids: Vec<_> = found.iter().map(|ticket| ticket.id.as_str()).collect();
    assert_eq!((ids, &*found[0].matched), (vec!["4", "2", "0"], "mdfp-0123"));
    assert_eq!(found[1].matched, WRAPPED.split_once("] ").unwrap().1);
    assert_eq!(found[2].matched, "checksum of … differs from the signed manifest");
}

#[test]
fn only_a_plain_web_address_is_a_link() {
    for url in ["javascript:alert(1)", "https://me:hunter2@example.com/A-1", "/browse/A-1"] {
        assert_eq!(similar(&Ticket { url: Some(url.into()), ..Ticket::default() }, "").url, None);
    }
}
