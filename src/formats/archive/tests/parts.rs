use std::fs;

use tempfile::TempDir;

use super::*;
use crate::formats::archive::wholes;

/// No two have a line in common, so each takes an equal share of a compressed archive.
fn logs() -> Files {
    let all = log(1600);
    let pieces = all.chunks(all.len().div_ceil(8)).enumerate();
    pieces.map(|(n, piece)| file(&format!("{n}.log"), piece)).collect()
}

/// What is seen of the files when they are named, last first, and when their folder is.
fn seen(files: &[(String, Vec<u8>)]) -> [Seen; 2] {
    let folder = TempDir::new().unwrap();
    let write = |(name, content): &(String, Vec<u8>)| {
        fs::write(folder.path().join(name), content).unwrap();
        Input::Path(folder.path().join(name))
    };
    let (inputs, mut named) = (Vec::from_iter(files.iter().rev().map(write)), Seen::default());
    wholes(&inputs).iter().for_each(|whole| whole.walk(&mut named).unwrap());
    [named, Seen::of(&Input::Path(folder.path().into()))]
}

/// Three parts of one size, and a shorter one.
fn split(archive: &[u8], prefix: &str, counters: [&str; 4]) -> Files {
    let parts = counters.iter().zip(archive.chunks(archive.len() * 2 / 7));
    parts.map(|(counter, part)| file(&format!("{prefix}{counter}"), part)).collect()
}

const LETTERS: [&str; 4] = ["aa", "ab", "ac", "ad"];

#[test]
fn parts_are_one_archive_however_they_are_numbered() {
    let (tar, zip) = (tar(&logs()), zip(&logs()));
    for (archive, whole, label, counters) in [
        (gzip(&tar), "a.tar.gz", ".part-", LETTERS),
        (gzip(&tar), "a.tar.gz", ".", LETTERS),
        (xz(&tar), "a", "_part", LETTERS),
        (zip, "a.zip", ".", ["001", "002", "003", "004"]),
        (gzip(&tar), "a.tgz", ".part", ["1", "2", "3", "4"]),
        (tar, "a.tar", ".part-", ["00", "01", "02", "03"]),
    ] {
        let [named, in_folder] = seen(&split(&archive, &format!("{whole}{label}"), counters));
        named.assert_whole(&logs());
        let below = |(path, content): (String, _)| (format!("{whole}/{path}"), content);
        in_folder.assert_whole(&Vec::from_iter(logs().into_iter().map(below)));
    }
}

#[test]
fn a_missing_part_is_named_and_what_precedes_it_is_read() {
    for counters in [LETTERS, ["001", "002", "003", "004"]] {
        for (missing, fewest_files) in [(0, 0), (1, 1), (2, 3), (3, 5)] {
            let mut parts = split(&gzip(&tar(&logs())), "a.tar.gz.part-", counters);
            let (name, _) = parts.remove(missing);
            for seen in seen(&parts) {
                let damage = &seen.damage[0];
                assert!(damage.path == name && damage.hides_files, "{damage:?}");
                assert!(damage.reason.contains(&format!("{name} is missing")), "{damage:?}");
                assert!(seen.files.len() >= fewest_files, "{:?}", seen.paths());
            }
        }
    }
}

#[test]
fn a_last_part_that_is_cut_is_no_missing_part() {
    let mut parts = split(&gzip(&tar(&logs())), "a.tar.gz.", LETTERS);
    parts[3].1.truncate(100);
    let [named, _] = seen(&parts);
    assert!(named.damage.len() == 1 && named.damage[0].reason.contains("archive ends"));
}

#[test]
fn whole_files_that_are_numbered_stay_apart() {
    let plain = [file("a.log.001", "1\n"), file("a.log.002", "2\n"), file("b-part3", "3\n")];
    seen(&plain)[1].assert_whole(&plain);
    let packed = plain.clone().map(|(name, content)| (name, gzip(&content)));
    seen(&packed)[1].assert_whole(&plain);
}
