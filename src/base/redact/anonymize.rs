//! Replaces host names, domains and addresses with numbered tokens, such as `host-3` and
//! `ipv4-1`. One value always gets one token, so the text can still be followed.

use std::collections::HashMap;
use std::net::IpAddr;
use std::ops::Range;

use aho_corasick::AhoCorasick;

use super::identity::{Identity, ends_word, starts_word};
use super::{addresses, hostnames};

/// Names that identify nobody, and that mean something else wherever they occur in text.
const COMMON_NAMES: &str = "master worker infra node host localhost bootstrap control-plane \
    compute cluster etcd api apps ingress dns network storage console registry monitoring \
    openshift kubernetes kubelet server router proxy default";

/// Labels that every cluster has under its domain, and that say what a host is for.
const COMMON_LABELS: &str = "api api-int apps oauth-openshift console-openshift-console \
    canary-openshift-ingress-canary downloads-openshift-console";

pub(super) struct Anonymizer {
    /// Finds each spelling in `known`.
    matcher: AhoCorasick,
    known: Vec<(String, Identity)>,
    tokens: HashMap<Identity, String>,
    counts: HashMap<&'static str, usize>,
}

impl Anonymizer {
    pub(super) fn new(hosts: &[String], domains: &[String]) -> Self {
        let tidy = |names: &[String]| {
            let names = names.iter().map(|name| name.trim_matches(['*', '.']).to_ascii_lowercase());
            let mut names: Vec<_> = names.filter(|name| name.parse::<IpAddr>().is_err()).collect();
            names.sort();
            names
        };
        let mut known = Vec::new();
        for host in tidy(hosts) {
            let short = host.split('.').next().unwrap_or_default().to_owned();
            known.extend([host.clone(), short].map(|name| (name, Identity::Host(host.clone()))));
        }
        known.extend(tidy(domains).into_iter().map(|name| (name.clone(), Identity::Domain(name))));
        known.retain(|(name, _)| {
            name.len() > 1
                && name.contains(char::is_alphabetic)
                && !COMMON_NAMES.split_whitespace().any(|common| common == name)
                && !["cluster.local", "localhost.localdomain"].contains(&name.as_str())
        });
        let mut builder = AhoCorasick::builder();
        let matcher = builder.ascii_case_insensitive(true).build(known.iter().map(|k| &k.0));
        let matcher = matcher.expect("a cluster's names fit in memory");
        let mut this = Self { matcher, known, tokens: HashMap::new(), counts: HashMap::new() };
        // Listed names are numbered in order, whichever of them the data mentions.
        for (_, identity) in this.known.clone() {
            this.token(identity);
        }
        this
    }

    /// Replaces what identifies a site. A host name without a dot could also be one of our own
    /// words, so it is replaced only if `short_names`.
    pub(super) fn rewrite(&mut self, text: &str, short_names: bool) -> String {
        // Where two finds overlap, the one that was made first wins.
        let mut found = self.known_names(text, short_names);
        for name in hostnames::dotted_names(text) {
            self.unlisted_host(text, name, &mut found);
        }
        addresses::find(text, &mut found);
        let mut taken = vec![false; text.len()];
        found.retain(|(at, _)| {
            let is_free = !taken[at.clone()].contains(&true);
            if is_free {
                taken[at.clone()].fill(true);
            }
            is_free
        });
        found.sort_by_key(|(at, _)| at.start);

        let mut out = String::with_capacity(text.len());
        let mut done = 0;
        for (at, identity) in found {
            out.push_str(&text[done..at.start]);
            out.push_str(self.token(identity));
            done = at.end;
        }
        out + &text[done..]
    }

    /// The listed hosts and domains, the longest first. They are also found inside the names of
    /// pods and files.
    fn known_names(&self, text: &str, short_names: bool) -> Vec<(Range<usize>, Identity)> {
        let mut hits: Vec<_> = self.matcher.find_overlapping_iter(text).collect();
        hits.retain(|hit| starts_word(&text[..hit.start()]) && ends_word(&text[hit.end()..]));
        hits.retain(|hit| short_names || text[hit.range()].contains('.'));
        hits.sort_by_key(|hit| (std::cmp::Reverse(hit.len()), hit.pattern()));
        hits.iter().map(|hit| (hit.range(), self.known[hit.pattern()].1.clone())).collect()
    }

    /// Finds what is private in one dotted name, apart from the listed names in it.
    fn unlisted_host(
        &self,
        text: &str,
        at: Range<usize>,
        found: &mut Vec<(Range<usize>, Identity)>,
    ) {
        let name = &text[at.clone()];
        let listed = self.known_names(name, true).into_iter().next();
        let mut add = |part: Range<usize>, identity: fn(String) -> Identity, of: Range<usize>| {
            let identity = identity(name[of].to_ascii_lowercase());
            found.push((at.start + part.start..at.start + part.end, identity));
        };
        match (listed, hostnames::private_host(text, at.clone())) {
            // Something under a listed domain: `vault.apps.<domain>`.
            (Some((domain, Identity::Domain(_))), _) if name[..domain.start].ends_with('.') => {
                let labels = name[..domain.start - 1].rsplit('.');
                let is_common =
                    |label: &&str| COMMON_LABELS.split_whitespace().any(|c| c == *label);
                let common: usize = labels.take_while(is_common).map(|label| label.len() + 1).sum();
                if common < domain.start {
                    add(0..domain.start - common - 1, Identity::Host, 0..domain.end);
                }
            }
            // A listed short name under a domain that is not listed.
            (Some((host, Identity::Host(_))), Some(end)) if host.end + 1 < end => {
                add(host.end + 1..end, Identity::Domain, host.end + 1..end);
            }
            (_, Some(end)) => add(0..end, Identity::Host, 0..end),
            (_, None) => {}
        }
    }

    fn token(&mut self, identity: Identity) -> &str {
        let kind = match identity {
            Identity::Host(_) => "host",
            Identity::Domain(_) => "domain",
            Identity::Ip(IpAddr::V4(_)) => "ipv4",
            Identity::Ip(IpAddr::V6(_)) => "ipv6",
            Identity::Mac(_) => "mac",
        };
        self.tokens.entry(identity).or_insert_with(|| {
            let count = self.counts.entry(kind).or_default();
            *count += 1;
            format!("{kind}-{count}")
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn rewrite(text: &str) -> String {
        let hosts = ["ip-10-0-1-5.ec2.internal", "master-1.prod.example.com", "zeus", "etcd"];
        Anonymizer::new(&hosts.map(Into::into), &["prod.example.com".into()]).rewrite(text, true)
    }

    #[test]
    fn names_and_addresses_get_consistent_tokens() {
        let cases = r"
            ip-10-0-1-5.ec2.internal, ip-10-0-1-5 => host-1, host-1
            pods/etcd-ip-10-0-1-5.ec2.internal/x.log => pods/etcd-host-1/x.log
            nodes/MASTER-1.prod.example.com.yaml master-1 master-10 => nodes/host-2.yaml host-2 master-10
            installer-3-zeus\nzeus.lab.example.org => installer-3-host-3\nhost-3.domain-2
            https://api-int.prod.example.com:6443 *.apps.prod.example.com => https://api-int.domain-1:6443 *.apps.domain-1
            shop.apps.prod.example.com => host-4.apps.domain-1
            mirror.example.org:5000/a MIRROR.EXAMPLE.ORG. b.example.de => host-4:5000/a host-4. host-5
            lookup db.acme on 192.0.2.1:53, https://vc.acme/sdk => lookup host-4 on ipv4-1:53, https://host-5/sdk
            acme.pl db.acme.id images.acme.shop/a/b => host-4 host-5 host-6/a/b
            nodes/w.example.org.yaml w.example.org-debug => nodes/host-4.yaml host-4-debug
            10.0.2.6/24 installer-3-ip-10-0-2-6 10_0_2_6 10.0.2.6-10.0.2.9 => ipv4-1/24 installer-3-ip-ipv4-1 ipv4-1 ipv4-1-ipv4-2
            10-0-2-6.ns.pod.cluster.local ::ffff:10.0.2.6 => ipv4-1.ns.pod.cluster.local ipv4-1
            [2001:db8::1]:6443 node:2001:DB8:0::1: fe80::2%eth0 => [ipv6-1]:6443 node:ipv6-1: ipv6-2%eth0
            mac:00:00:5e:00:53:01 00-00-5E-00-53-01 => mac:mac-1 mac-1
        ";
        for (text, expected) in cases.lines().filter_map(|line| line.trim().split_once(" => ")) {
            assert_eq!(rewrite(text), expected);
        }
    }

    #[test]
    fn what_identifies_nobody_is_left_alone() {
        let text = "127.0.0.1 0.0.0.0/0 [::1]:80 [::]:443 255.255.255.0 localhost etcd-operator
            4.4.0-rc.0 v1.2.3.4 version 4.18.0.1 2.9.5.1-3.el8 48.84.202109241901-0 1.3.6.1.4.1
            2020-03-12T10:20:41Z 10:20:41.118 20-03-12-10-20-41 4.8.0-0.nightly-2021-06-10-12-3
            4.18.0-0.ci.test-2024-10-24-12-59-03 7.5.3.GA --catalog.to=/a a.b.secret:3lK
            config.openshift.io/v1 node-role.kubernetes.io/master widgets.acme.io/v1beta1
            https://api.openshift-apiserver.svc:443 a.b.svc.cluster.local ebs.csi.aws.com
            sync.go:12 kubelet.service current.log run.sh ca.crt case.tar.gz spec.template.app
            k8s.io/client-go/rest/request.go:12 go.acme.org/zap@v1.2.0/a.go errors.Is klog.Info
            std::fs add::face net.ipv4.ip_forward 01:23:45:67:89:ab:cd:ef:01:23
            https://bugzilla.redhat.com/show_bug.cgi?id=1 https://github.com/openshift/runbooks";
        assert_eq!(rewrite(text), text);
    }

    proptest! {
        #[test]
        fn a_listed_name_never_survives(
            before in r"(zeus|com|prod\.example\.com|10|fe80|é|%2F|[.:/ -]){0,12}[ /]",
            after in r"[ /:.](zeus|com|prod\.example\.com|10|fe80|é|%2F|[.:/ -]){0,12}",
        ) {
            let text = rewrite(&format!("{before}master-1.prod.example.com{after}"));
            prop_assert!(!text.contains("master-1"), "{text}");
        }
    }
}
