use std::fs;

use proptest::prelude::*;

use super::*;
use crate::base::words::keys;

const TITLE: &str = "Update hangs at the café site";

fn sample(name: &str) -> Vec<Ticket> {
    merged(read(&Path::new("testdata/tickets").join(name)).unwrap().tickets)
}

fn text(name: &str) -> String {
    fs::read_to_string(Path::new("testdata/tickets").join(name)).unwrap()
}

fn from_file(name: &str, content: impl AsRef<[u8]>) -> Result<Vec<Ticket>, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, content).unwrap();
    read(&path).map(|export| export.tickets).map_err(|error| error.fault.to_string())
}

fn quotes_the_error(ticket: &Ticket) -> bool {
    let error: Vec<_> = keys("Peer URLs already exists").collect();
    let words = keys(&ticket.text.replace("{color}", "")).collect::<Vec<_>>();
    words.windows(error.len()).any(|words| words == error)
}

#[test]
fn every_tracker_gives_its_id_link_status_and_text() {
    let expected = [
        ("jira.csv", "OPS-12", None, "Open"),
        ("jira-cloud.json", "OPS-12", Some("example.atlassian.net/browse/OPS-12"), "Open"),
        ("jira-data-center.json", "OPS-12", Some("tracker.example.com/jira/browse/OPS-12"), "Open"),
        ("jira.xml", "OPS-12", Some("tracker.example.com/browse/OPS-12"), "Open"),
        ("bugzilla.xml", "BZ-12", Some("bugs.example.com/show_bug.cgi?id=12"), "NEW"),
        ("bugzilla.json", "BZ-12", None, "NEW"),
        (
            "github.json",
            "example/clusters#12",
            Some("github.com/example/clusters/issues/12"),
            "OPEN",
        ),
        ("notes", "OPS-12", Some("tracker.example.com/browse/OPS-12"), "Open"),
    ];
    for (name, id, url, status) in expected {
        let (quoting, others): (Vec<_>, Vec<_>) =
            sample(name).into_iter().partition(quotes_the_error);
        let [ticket] = &quoting[..] else { panic!("{name}: {quoting:?}") };
        assert_eq!((&*ticket.id, &*ticket.title), (id, TITLE), "{name}");
        assert_eq!(ticket.url, url.map(|url| format!("https://{url}")), "{name}");
        assert_eq!(ticket.status.as_deref(), Some(status), "{name}");
        assert!(others[0].title.contains("etcd is") && !others[0].title.contains("OPS"), "{name}");
    }
}

/// The sample with another delimiter, and without the empty cells that end its rows.
fn saved_again(delimiter: u8) -> String {
    let mut writer = csv::WriterBuilder::new();
    let mut writer = writer
        .delimiter(delimiter)
        .flexible(true)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    for row in csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(text("jira.csv").as_bytes())
        .records()
    {
        let mut cells: Vec<String> = row.unwrap().iter().map(Into::into).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        writer.write_record(cells).unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

#[test]
fn a_table_reads_the_same_however_excel_saves_it() {
    let (commas, semicolons) = (saved_again(b','), saved_again(b';'));
    let utf16 = format!("\u{feff}{}", saved_again(b'\t'));
    let files: [(&str, Vec<u8>); 5] = [
        ("bom.csv", format!("\u{feff}{commas}").into()),
        ("western.csv", WINDOWS_1252.encode(&semicolons).0.into()),
        ("unicode.txt", utf16.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("hint.csv", format!("sep=;\r\nMy filter;;\r\n;;\r\n{semicolons};;;\r\n").into()),
        ("bars", saved_again(b'|').into()),
    ];
    for (name, content) in files {
        assert_eq!(from_file(name, content), Ok(sample("jira.csv")), "{name}");
    }
}

#[test]
fn each_part_of_a_table_has_its_own_columns() {
    let parts = "Issue key,Summary,URL\nA-1,One,https://example.com/\n\
                 Summary,Comment,Issue key,URL\nTwo,said,A-2,https://example.com/browse/A-2\nand more";
    let tickets = from_file("parts.csv", parts).unwrap();
    let titles: Vec<_> = tickets.iter().map(|ticket| (&*ticket.id, &*ticket.title)).collect();
    assert_eq!(titles, [("A-1", "One"), ("A-2", "Two")]);
    assert_eq!((&tickets[0].url, tickets[1].url.is_some()), (&None, true));
    assert!(tickets[1].text.starts_with("said\n") && tickets[1].text.ends_with("and more\n"));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let cut = |name: &str, before: &str| text(name).split(before).next().unwrap().to_owned();
    let cases = [
        ("a.csv", cut("jira.csv", "already"), "line 2: a quote is never closed"),
        ("a.csv", "Key,Summary\nA-1,one, two".into(), "line 2: the row has more cells"),
        ("a.csv", "Name,Price\na,1".into(), "`Issue key` and `Summary`"),
        ("a.csv", String::new(), "an empty file"),
        ("a.csv", "<!DOCTYPE html><html>Log in".into(), "an HTML page"),
        ("a.json", cut("jira-cloud.json", "hardBreak"), "EOF while parsing"),
        ("a.json", r#"{"errorMessages": ["No such project"]}"#.into(), "No such project"),
        ("a.json", r#"{"error": true, "message": "Log in first"}"#.into(), "Log in first"),
        ("a.json", r#"{"issues": [{"id": "10012"}]}"#.into(), "fields=summary"),
        ("a.json", r#"[{"title": "One"}]"#.into(), "`number` or `url`"),
        ("a.json", r#"{"kind": "Pod"}"#.into(), "no export of tickets"),
        ("a.json", "[".repeat(5000), "recursion limit"),
        ("a.xml", cut("jira.xml", "<comments>"), "ends too early"),
        ("a.xml", "<rss>\n<channel></rss>".into(), "line 2"),
        ("a.xml", "<testsuite></testsuite>".into(), "neither <rss> nor <bugzilla>"),
    ];
    for (name, content, cause) in cases {
        let error = from_file(name, &content).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    let mut workbook = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    workbook.start_file("[Content_Types].xml", zip::write::SimpleFileOptions::default()).unwrap();
    let workbook = workbook.finish().unwrap().into_inner();
    assert!(from_file("a.xlsx", workbook).unwrap_err().contains("save the sheet as CSV"));
}

#[test]
fn a_folder_may_hold_attachments_but_no_damaged_export() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, content: &str| fs::write(folder.path().join(name), content).unwrap();
    write("screen.png", "");
    write("pod.json", r#"{"kind": "Pod"}"#);
    assert!(read(folder.path()).unwrap_err().to_string().contains("holds no export"));
    write(
        "outage.md",
        "---\nid: 7\ntitle: \"The outage\"\nurl: https://example.com/7\n---\n| ID | Title |",
    );
    write(".outage.md", "a copy");
    let export = read(folder.path()).unwrap();
    assert_eq!(export.passed_over, ["pod.json", "screen.png"]);
    let [note] = &export.tickets[..] else { panic!("{export:?}") };
    assert_eq!((&*note.id, &*note.title), ("7", "The outage"));
    write("page-2.json", r#"{"issues": ["#);
    assert!(read(folder.path()).unwrap_err().to_string().contains("page-2.json"));
}

#[test]
fn copies_of_a_ticket_are_one_but_equal_numbers_are_not() {
    let both = merged([sample("jira.csv"), sample("jira.xml")].concat());
    assert_eq!((both.len(), both[0].url.is_some()), (3, true));
    let numbered =
        from_file("a.json", r#"[{"number": 1, "title": "a"}, {"number": 1, "title": "b"}]"#);
    assert_eq!(merged(numbered.unwrap()).len(), 2);
}

proptest! {
    #[test]
    fn no_damage_to_an_export_panics(
        name in prop::sample::select(&["jira.csv", "jira-cloud.json", "jira.xml", "bugzilla.xml"][..]),
        at in any::<prop::sample::Index>(),
        length in 0..200usize,
        noise in r#"(</item>|</rss>|<item>|&lt;|&#|[<>&;"\n,é\x00]){0,4}"#,
    ) {
        let mut text = text(name);
        let start = text.floor_char_boundary(at.index(text.len()));
        text.replace_range(start..text.floor_char_boundary(start + length), &noise);
        prop_assert!(parse(&text, name, false).map_or(0, |tickets| tickets.len()) < 9);
    }
}
