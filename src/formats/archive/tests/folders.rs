use std::fs;

use tempfile::TempDir;

use super::*;

fn folder(files: &[(String, Vec<u8>)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (path, content) in files {
        let location = folder.path().join(path);
        fs::create_dir_all(location.parent().unwrap()).unwrap();
        fs::write(location, content).unwrap();
    }
    folder
}

fn walk_path(path: impl Into<std::path::PathBuf>) -> Seen {
    Seen::of(&Input::Path(path.into()))
}

#[test]
fn folder_and_files_in_memory_are_read_alike_in_order() {
    let files = vec![
        file("b.tar", gzip(&tar(&[file("c", "3")]))),
        file("a.txt", "2"),
        file("./a/z", "1"),
        file("a/._z", "x"),
        file("__MACOSX/y", "x"),
        file("unwanted", "x"),
    ];
    let expected = [file("a/z", "1"), file("a.txt", "2"), file("b.tar/c", "3")];
    walk_path(folder(&files).path()).assert_whole(&expected);
    Seen::of(&Input::Files(files)).assert_whole(&expected);
}

#[test]
fn single_file_has_the_empty_path_and_a_missing_one_is_an_error() {
    let folder = folder(&[file("a.gz", gzip(b"text"))]);
    walk_path(folder.path().join("a.gz")).assert_whole(&[file("", "text")]);
    let missing = Input::Path(folder.path().join("missing"));
    let error = walk(&missing, &mut Seen::default()).unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::NotFound);
}

#[test]
fn what_cannot_be_opened_is_damage_and_the_walk_goes_on() {
    /// Removes entries after they were listed. Permissions would not stop a test run as root.
    struct Remover(TempDir, Seen);
    impl Visitor for Remover {
        fn wants(&mut self, path: &str) -> bool {
            if path == "a" {
                fs::remove_file(self.0.path().join("a")).unwrap();
                fs::remove_dir_all(self.0.path().join("b")).unwrap();
            }
            true
        }
        fn file(&mut self, path: &str, content: &mut dyn Read) {
            self.1.file(path, content);
        }
        fn damage(&mut self, damage: Damage) {
            self.1.damage(damage);
        }
    }
    let folder = folder(&[file("a", "1"), file("b/x", "2"), file("c", "3")]);
    let input = Input::Path(folder.path().into());
    let mut remover = Remover(folder, Seen::default());
    walk(&input, &mut remover).unwrap();
    let Seen { files, damage, .. } = remover.1;
    assert_eq!(files, [file("c", "3")]);
    let damage: Vec<_> = damage.iter().map(|d| (&*d.path, d.hides_files)).collect();
    assert_eq!(damage, [("a", true), ("b", true)]);
}

#[cfg(unix)]
#[test]
fn links_and_special_files_are_not_followed() {
    use std::os::unix::{fs::symlink, net::UnixListener};
    let top = folder(&[file("in/a/file", "1"), file("outside", "2")]);
    let root = top.path().join("in");
    let links = [("twin", "a/file"), ("a/loop", ".."), ("dangling", "none"), ("out", "../outside")];
    for (link, target) in links {
        symlink(target, root.join(link)).unwrap();
    }
    let _socket = UnixListener::bind(root.join("socket")).unwrap();
    symlink("in", top.path().join("named")).unwrap();
    let seen = walk_path(top.path().join("named"));
    assert_eq!(seen.files, [file("a/file", "1")]);
    seen.assert_damage("out", "link leads out of the folder", false);
}

#[cfg(unix)]
#[test]
fn pipe_named_as_the_input_is_read() {
    use std::os::fd::AsRawFd;
    let (reader, mut writer) = io::pipe().unwrap();
    writer.write_all(&gzip(&tar(&sample()))).unwrap();
    drop(writer);
    walk_path(format!("/dev/fd/{}", reader.as_raw_fd())).assert_whole(&sample());
}

// Other systems refuse to create such a name.
#[cfg(target_os = "linux")]
#[test]
fn name_that_is_not_utf8_is_read() {
    use std::os::unix::ffi::OsStrExt;
    let folder = folder(&[]);
    fs::write(folder.path().join(std::ffi::OsStr::from_bytes(b"caf\xe9")), "1").unwrap();
    walk_path(folder.path()).assert_whole(&[file("caf\u{fffd}", "1")]);
}
