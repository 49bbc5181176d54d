//! Finds host names that nobody listed, and tells them from the other dotted names in logs:
//! files, API groups, fields and packages.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

/// Domains of API groups, labels, source code, public registries and documentation.
const PUBLIC: &str = "k8s.io x-k8s.io kubernetes.io openshift.io coreos.com ovn.org cncf.io \
    metal3.io operatorframework.io kubevirt.io tekton.dev knative.dev istio.io cert-manager.io \
    etcd.io cri-o.io prometheus.io opentelemetry.io opencontainers.org freedesktop.org kernel.org \
    golang.org go.dev gopkg.in go.uber.org github.com githubusercontent.com quay.io docker.io \
    redhat.io bugzilla.redhat.com issues.redhat.com access.redhat.com docs.redhat.com \
    console.redhat.com cloud.redhat.com connect.redhat.com www.redhat.com redhat.atlassian.net \
    docs.openshift.com api.openshift.com mirror.openshift.com okd.io csi.aws.com csi.azure.com \
    gke.io csi.vsphere.vmware.com csi.openstack.org csi.ceph.com cloud.google.com \
    docs.aws.amazon.com learn.microsoft.com cluster.local localhost.localdomain \
    stackoverflow.com gcr.io ghcr.io kubernetes.default in-addr.arpa";

/// Last labels that make a host name of whatever comes before them.
const SUFFIXES: &str = "com net org edu gov mil biz io internal local localdomain lan corp \
    intra intranet example test invalid";

/// Last labels that also end fields or files, and count only after two other labels.
const WEAK_SUFFIXES: &str = "cloud dev app info tech xyz lab home int private prod bank \
    id md py rs sh";

/// Two letters that end more files and fields than hosts.
const NOT_COUNTRIES: &str = "go sh py js ts rs rb cc md gz xz so ko db pb id ip ok up fs os tf";

/// First labels of paths to fields.
const FIELDS: &str = "spec status metadata";

fn among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|listed| listed == word)
}

/// Whether `name` is `domain` or lies under it.
fn is_under(name: &str, domain: &str) -> bool {
    name.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
}

/// Every run of labels that are joined by dots.
pub(super) fn dotted_names(text: &str) -> impl Iterator<Item = Range<usize>> {
    // The first branches step over escapes, whose last characters are no part of a name.
    static DOTTED: LazyLock<Regex> = LazyLock::new(|| {
        let pattern =
            r"\\[nrt]|%[0-9A-F]{2}|[A-Za-z0-9][A-Za-z0-9-]*(?:\.[A-Za-z0-9][A-Za-z0-9-]*)+";
        Regex::new(pattern).expect("a tested pattern")
    });
    DOTTED.find_iter(text).filter(|name| name.as_str().contains('.')).map(|name| name.range())
}

/// The length of the private host name that starts the dotted name at `at`, if one does.
pub(super) fn private_host(text: &str, at: Range<usize>) -> Option<usize> {
    let (before, name, after) = (&text[..at.start], &text[at.clone()], &text[at.end..]);
    let is_dialled = before.ends_with("://") || before.ends_with("lookup ");
    // Mixed case is source code, as in `errors.Is`.
    let is_code =
        |label: &str| label.contains(char::is_uppercase) && name.contains(char::is_lowercase);
    let lower = name.to_ascii_lowercase();
    let labels: Vec<_> = lower.split('.').collect();
    let last = labels[labels.len() - 1];
    let is_other = among(FIELDS, labels[0]) || before.ends_with("--") || holds_version(&labels);
    if is_other && !is_dialled || last == "svc" || name.len() > 512 {
        return None;
    }
    let port = after.strip_prefix(':').and_then(|s| s.split(|c: char| !c.is_alphanumeric()).next());
    let has_port = port.is_some_and(|port| port.parse::<u16>().is_ok());
    let starts_path = after.starts_with('/') && !before.ends_with('/');
    let is_word = last.bytes().all(|b| b.is_ascii_alphabetic());
    let is_host = is_dialled
        || !name.rsplit('.').next().is_some_and(is_code)
            && (last.len() == 2 && !among(NOT_COUNTRIES, last) && !after.starts_with('_')
                || labels.len() > 2 && among(WEAK_SUFFIXES, last)
                || labels.len() > 2 && starts_path && last.len() > 2
                || labels.len() > 2 && has_port && last.len() > 2 && !among("log yaml json", last));
    let length = if is_host && is_word { name.len() } else { up_to_suffix(name)? };

    let host = &lower[..length];
    let is_public = PUBLIC.split_whitespace().any(|domain| is_under(host, domain));
    (!is_public && (is_dialled || !is_group_or_package(after))).then_some(length)
}

/// Whether labels read as `4.18.0-0.ci.test` or `7.5.3.GA`.
fn holds_version(labels: &[&str]) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    labels.windows(3).any(|three| {
        three[0].ends_with(is_digit)
            && three[1].chars().all(is_digit)
            && three[2].starts_with(is_digit)
    })
}

/// The length of a name up to its last suffix. More may follow, as in `a.example.com.yaml` or
/// `a.example.com-debug`.
fn up_to_suffix(name: &str) -> Option<usize> {
    let shouted = !name.contains(char::is_lowercase);
    name.rmatch_indices('.').take(3).find_map(|(dot, _)| {
        let label = name[dot + 1..].split(['.', '-']).next()?;
        let known = among(SUFFIXES, label) || shouted && among(SUFFIXES, &label.to_lowercase());
        known.then_some(dot + 1 + label.len())
    })
}

/// Whether a name is followed by an API version, or by the rest of a Go package's path.
fn is_group_or_package(after: &str) -> bool {
    static PATH: LazyLock<Regex> = LazyLock::new(|| {
        let version = r"v[0-9](?:(?:alpha|beta)[0-9])?(?:$|[^/A-Za-z0-9])";
        let package = r"[A-Za-z0-9_./-]{1,200}(?:\.go(?:$|[^a-z])|@v[0-9]|\.\(|\.[A-Z])";
        Regex::new(&format!("^/(?:{version}|{package})")).expect("a tested pattern")
    });
    after.starts_with('/') && PATH.is_match(after)
}
