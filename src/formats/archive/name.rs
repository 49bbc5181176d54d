//! Names of members. They are labels for the visitor, and never reach the file system.

/// The path of a member below its archive, which no `..` or leading `/` can leave.
pub(super) fn of_member(archive: &str, name: &str) -> String {
    let name = normalize(name);
    join(archive, if name.is_empty() { "unnamed" } else { &name })
}

pub(super) fn join(parent: &str, name: &str) -> String {
    if parent.is_empty() { name.to_owned() } else { format!("{parent}/{name}") }
}

pub(super) fn normalize(name: &str) -> String {
    let mut parts = Vec::new();
    for part in name.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// macOS stores each file's attributes in a twin, whose name ends like that of the real file.
pub(super) fn is_macos_metadata(path: &str) -> bool {
    let file_name = path.rsplit('/').next().unwrap_or(path);
    file_name.starts_with("._") || path.split('/').any(|part| part == "__MACOSX")
}
