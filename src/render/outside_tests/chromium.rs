//! Opens the page in headless Chromium, alone and framed as Spyglass frames it.

use std::process::Command;

use serde_json::{Value, json};

use crate::render::text::inert;
use crate::render::{Format, render, samples};
use crate::report::Report;

/// Loads the page, and returns what the body of a JavaScript function makes of its document `d`.
fn inspect(report: &Report, framed: bool, probe: &str) -> Value {
    let mut page = render(report, Format::Html);
    let mut document = "document";
    if framed {
        // Spyglass escapes quotes and nothing else.
        let wrapped = format!(r#"<div id="wrapper">{page}</div>"#).replace('"', "&quot;");
        page =
            format!(r#"<!doctype html><meta charset="utf-8"><iframe srcdoc="{wrapped}"></iframe>"#);
        document = "frames[0].document";
    }
    page += &format!(
        "<script>addEventListener('load', () => {{
            const answer = JSON.stringify((d => {{ {probe} }})({document}));
            document.body.textContent = 'ANSWER' + new TextEncoder().encode(answer) + 'ANSWER';
        }})</script>"
    );
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("page.html");
    std::fs::write(&file, page).unwrap();

    let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
                 --disable-background-networking --disable-component-update --dump-dom";
    let mut chromium = Command::new("chromium");
    chromium.args(flags.split_whitespace()).args(is_root().then_some("--no-sandbox"));
    chromium.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
    let output = chromium.arg(&file).output().expect("chromium is on PATH");
    let dom = String::from_utf8_lossy(&output.stdout);
    let bytes = dom.split("ANSWER").nth(1).unwrap_or_else(|| panic!("{output:?}")).split(',');
    let bytes: Vec<u8> = bytes.map(|byte| byte.parse().expect("the probe ran")).collect();
    serde_json::from_slice(&bytes).unwrap()
}

/// Chromium refuses to start its sandbox as root.
fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}

#[test]
#[ignore = "needs chromium"]
fn the_page_shows_the_report_and_filters_it() {
    let probe = "
        const count = selector => d.querySelectorAll(selector).length;
        const shown = () => count('.finding:not(.unmatched)');
        const seen = {
            findings: shown(), nested: count('.branch .branch .branch'), marks: count('button.mark'),
            context: count('.context'), link: d.querySelector('.bug a').href,
        };
        const search = d.querySelector('input[type=search]');
        const type = text => { search.value = text; search.form.dispatchEvent(new Event('input')); };
        type('oauth ROUTE');
        seen.searched = shown();
        type('');
        d.querySelector('button[value=warning]').click();
        seen.warnings = shown();
        const background = () => d.defaultView.getComputedStyle(d.body).backgroundColor;
        const before = background();
        d.querySelector('.theme').click();
        seen.themed = before !== background();
        return seen;";
    let report = samples::stuck_update();
    let expected = json!({
        "findings": 9, "nested": 1, "marks": 10, "context": 3,
        "link": report.findings[0].bugs[0].url, "searched": 1, "warnings": 1, "themed": true,
    });
    for framed in [false, true] {
        assert_eq!(inspect(&report, framed, probe), expected);
    }
}

#[test]
#[ignore = "needs chromium"]
fn hostile_text_stays_text_alone_and_framed() {
    let probe = "return {
        summary: d.querySelector('h1').textContent,
        findings: d.querySelectorAll('.branch').length,
        added: d.querySelectorAll('img, b, a').length,
        scripts: d.querySelectorAll('script[id]').length,
    };";
    let everything = samples::HOSTILE.concat().replace('`', "").replace('\n', " ");
    for text in [&everything, "javascript:alert(1)"] {
        let expected = json!({"summary": inert(text), "findings": 9, "added": 0, "scripts": 2});
        for framed in [false, true] {
            assert_eq!(inspect(&samples::filled_with(text), framed, probe), expected);
        }
    }
}
