//! The forms of a bug's id, and the tracker that each stands for.

const RED_HAT_PROJECTS: &str = include_str!("../../rules/bugs/jira-projects.txt");

/// `BZ-12`, a Jira key or `owner/repo#12`.
pub(super) fn is_bug_id(id: &str) -> bool {
    let is_project =
        |name: &str| name.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit());
    parts(id).is_some_and(|(tracker, _)| id.contains('#') || is_project(tracker))
}

/// `None` for a key of someone's own Jira, whose address the key does not tell.
pub(super) fn url_of(id: &str) -> Option<String> {
    match parts(id)? {
        ("BZ", number) => Some(format!("https://bugzilla.redhat.com/show_bug.cgi?id={number}")),
        (repo, number) if id.contains('#') => {
            Some(format!("https://github.com/{repo}/issues/{number}"))
        }
        (project, _) => (RED_HAT_PROJECTS.lines().any(|known| known == project))
            .then(|| format!("https://issues.redhat.com/browse/{id}")),
    }
}

fn parts(id: &str) -> Option<(&str, &str)> {
    id.rsplit_once(['-', '#']).filter(|(_, number)| number.parse::<u64>().is_ok())
}
