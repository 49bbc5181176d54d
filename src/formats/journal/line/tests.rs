use super::*;

const YEARLESS: Option<Stamp> = Some(Stamp::Yearless { month: 3, day: 5, second_of_day: 25689 });

fn time() -> Option<Time> {
    Time::parse("2024-03-05T07:08:09Z")
}

fn exact() -> Option<Stamp> {
    time().map(Stamp::Exact)
}

#[test]
fn every_way_to_write_the_time_gives_the_same_entry() {
    for (prefix, stamp) in [
        ("Mar 05 07:08:09", YEARLESS),
        ("Mar  5 07:08:09", YEARLESS),
        ("Mar 05 07:08:09.123456", YEARLESS),
        ("Mär 05 07:08:09", YEARLESS),
        ("mars 05 07:08:09", YEARLESS),
        ("Μαρ 05 07:08:09", YEARLESS),
        (" 3月 05 07:08:09", YEARLESS),
        ("3월 05 07:08:09", YEARLESS),
        ("मार्च 05 07:08:09", None),
        ("Feb 30 07:08:09", None),
        ("2024-03-05T07:08:09+0000", exact()),
        ("2024-03-05T08:08:09.123456+01:00", exact()),
        ("2024-03-04T23:38:09.123456-0730", exact()),
        ("1970-01-01T00:00:00+0000", None),
        ("Tue 2024-03-05 07:08:09 UTC", exact()),
        ("mar. 2024-03-05 08:08:09 CET", exact()),
        ("火 2024-03-05 16:08:09 JST", exact()),
        ("Tue 2024-03-05 04:08:09 -03", exact()),
        ("Tue 2024-03-05 07:08:09 CST", exact()),
        ("1709622489.123456", exact()),
        ("[   81.123456]", None),
        ("[   81.123456                ]", None),
        ("[   82.123456 <    1.000000*>]", None),
    ] {
        for lead in ["", "    ", "> > ", "node-a.example.com ", "1-node "] {
            let line = format!("{lead}{prefix} node-a crio[1402]: ready: yes");
            let (host, identifier) = (Some("node-a"), Some("crio"));
            let expected = Header { stamp, host, identifier, body: "ready: yes" };
            assert_eq!(header(&line), expected, "{line}");
        }
    }
}

#[test]
fn the_identifier_loses_its_pid_and_service_suffix() {
    for (rest, host, identifier, body) in [
        ("node-a kubelet.service[2101]: x", Some("node-a"), Some("kubelet"), "x"),
        ("node-a init.scope[1]:  x", Some("node-a"), Some("init.scope"), " x"),
        ("node-a kernel: x", Some("node-a"), Some("kernel"), "x"),
        ("node-a (sd-pam)[9]:", Some("node-a"), Some("(sd-pam)"), ""),
        ("crio[1402]: error: x", None, Some("crio"), "error: x"),
        ("only some words", None, None, "only some words"),
    ] {
        let line = format!("Mar 05 07:08:09 {rest}");
        assert_eq!(header(&line), Header { stamp: YEARLESS, host, identifier, body });
    }
}

#[test]
fn the_node_prefix_names_a_host_that_has_no_name_yet() {
    assert_eq!(header("node-a Mar 05 07:08:09 localhost kernel: x").host, Some("node-a"));
}

#[test]
fn a_container_line_never_has_a_host() {
    for prefix in [
        "2024-03-05T07:08:09.123456789Z",
        "2024-03-05T07:08:09.123456Z",
        "2024-03-05T07:08:09Z",
        "2024-03-05T08:08:09.123456789+01:00",
        "2024-03-05T07:08:09.123456789+00:00 stderr F",
        "2024-03-05T07:08:09.123456+00:00 stdout P:x",
    ] {
        for body in ["error fetching: x", "Jan 01 00:00:01 a b[1]: c", "\tmain.go:1", ""] {
            assert_eq!(header(&format!("{prefix} {body}")), bare(exact(), body));
        }
        assert_eq!(header(prefix), bare(exact(), ""));
    }
}

#[test]
fn dmesg_lines_are_the_kernels() {
    for (prefix, stamp) in [("[ 81.1]", None), ("[Tue Mar  5 07:08:09 2024]", exact())] {
        for body in ["e1000 eth0: link up", "etcd[12]: segfault at 0"] {
            let expected = Header { identifier: Some("kernel"), ..bare(stamp, body) };
            assert_eq!(header(&format!("{prefix} {body}")), expected);
        }
    }
}

#[test]
fn a_line_with_no_outer_header_keeps_its_body_and_gives_its_inner_time() {
    for (line, stamp) in [
        ("E0305 07:08:09.123456    2101 sync.go:88] sync failed", YEARLESS),
        (r#"{"level":"warn","ts":"2024-03-05T07:08:09.123456Z","msg":"slow"}"#, exact()),
        (r#"{"ts":1709622489.5,"msg":"slow"}"#, exact()),
        (r#"{"ts":1709622489123.5,"msg":"slow"}"#, exact()),
        (r#"time="2024-03-05 07:08:09.1Z" level=error msg="x""#, exact()),
        ("2024-03-05 07:08:09.123456 W | etcdserver: slow", exact()),
        ("2024-03-05T07:08:09.123Z|00042|bridge|WARN|no such port", exact()),
        ("2024/03/05 07:08:09 http: TLS handshake error", exact()),
        ("Created 2024-03-05 07:08:09 UTC by someone else: x", None),
        ("1709622489 bytes were written", None),
        ("    indented: text", None),
        ("[1] done", None),
        ("", None),
    ] {
        assert_eq!(header(line), bare(stamp, line));
    }
}

#[test]
fn markers_are_told_from_other_dashed_lines() {
    let range = |end, offset| Some(Marker::Range { end, offset: Some(offset) });
    let (begin, end) = ("Tue 2024-03-05 07:08:09 UTC", "Di 2024-03-05 08:08:09 CET");
    for (line, expected) in [
        (&*format!("-- Logs begin at {begin}, end at {end}. --"), range(time(), 3600)),
        (&format!("-- Journal begins at {begin}, ends at {end}. --"), range(time(), 3600)),
        (&format!("node-a -- Logs begin at {begin}. --"), range(None, 0)),
        ("-- Reboot --", Some(Marker::Boot)),
        ("-- Boot 0123456789abcdef0123456789abcdef --", Some(Marker::Boot)),
        ("-- No entries --\r", Some(Marker::NoEntries)),
        ("-- Boot the machine --", None),
        ("-- --", None),
    ] {
        assert_eq!(marker(line), expected, "{line}");
    }
}

#[test]
fn a_text_journal_is_mostly_entries() {
    let entry = "Mar 05 07:08:09 node-a crio[1]: x\n";
    let continuation = format!("{:32}more\n", "");
    for (head, expected) in [
        (format!("{entry}Mar 05 07:0"), true),
        (format!("$ journalctl\n{entry}{}", continuation.repeat(3)), true),
        ("-- No entries --\n".into(), true),
        (format!("It broke.\nSee:\n{entry}"), false),
        (format!("{entry}status:\n  phase: Failed\n  reason: x\n"), false),
        ("2024-03-05T07:08:09.123456789Z error fetching: x\n".into(), false),
        (continuation, false),
        (String::new(), false),
    ] {
        assert_eq!(is_text_journal(head.as_bytes()), expected, "{head}");
    }
}
