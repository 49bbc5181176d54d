use super::Level::{Error, Fatal, Info, Other};
use super::*;

#[test]
fn each_format_gives_its_level_and_message() {
    for (body, expected_level, expected_message) in [
        ("E0305 07:08:09.123456    2101 sync.go:88] sync failed", Error, "sync failed"),
        ("F0305 07:08:09.1 1 f.go:8] a] b", Fatal, "a] b"),
        ("I0305 07:08:09.1 1 f.go:8] Error: none", Info, "Error: none"),
        ("2020-03-05 07:08:09.123456 W | etcdserver: slow", Other, "etcdserver: slow"),
        ("2020-03-05 07:08:09.123456 C | etcdmain: no disk", Fatal, "etcdmain: no disk"),
        ("2024-03-05T07:08:09.123Z|00042|bridge(handler3)|ERR|a|b", Error, "a|b"),
        ("ovs|00042|bridge|EMER|no such port", Fatal, "no such port"),
        (r#"{"level":"fatal","msg":"no \"db\"","error":"EOF"}"#, Fatal, r#"no "db": EOF"#),
        (r#"{"msg":"\"level\":\"error\"","level": "info"}"#, Info, r#""level":"error""#),
        (r#"time="2024-03-05T07:08:09Z" level=error msg="no \"x\"" id=7"#, Error, r#"no "x" id=7"#),
        (r#"msg="saw level=error" level=info"#, Info, "saw level=error"),
        ("ts=2024-03-05T07:08:09Z caller=a.go:1 level=error err=EOF", Error, "err=EOF"),
        (r#"level=fatal msg="cut sho"#, Fatal, r#"msg="cut sho"#),
    ] {
        assert_eq!((level(body), &*message(body)), (expected_level, expected_message), "{body}");
    }
}

#[test]
fn plain_text_has_a_level_only_when_it_is_labelled() {
    for (body, expected) in [
        ("[ERROR] plugin/errors: 2 example.com. A: i/o timeout", Error),
        ("Error: unknown flag: --x", Error),
        ("error: no such file", Error),
        ("Error from server (Forbidden): no", Error),
        ("2024/03/05 07:08:09 [emerg] 1#1: bind() failed", Fatal),
        ("2024-03-05T07:08:09.123Z\tERROR\tsetup\tno manager", Error),
        ("FATA[0000] no socket", Fatal),
        ("panic: runtime error: index out of range", Fatal),
        ("fatal error: concurrent map writes", Fatal),
        ("[INFO] error: none", Info),
        ("Error count is 0", Other),
        ("errors: 0", Other),
        (r#"{"cut":"#, Other),
        ("", Other),
    ] {
        assert_eq!((level(body), &*message(body)), (expected, body));
    }
}
