//! A reader pastes a remedy's `$ ` lines into a broken cluster, so they must change nothing.

use std::sync::LazyLock;

use regex::Regex;

use crate::support::run;

/// What is known to change nothing. A command that is not here counts as changing.
const READING: &[&str] = &[
    r"(cat|df|dig|du|getent|grep|head|id|jq|ls|lsattr|lsblk|lsmod|namei|ps|stat)( .*)?",
    r"(ausearch|base64|find|findmnt|journalctl|showmount|sort|ss|curl) .*",
    r"oc (get|describe|logs|api-resources|auth can-i|image info)( .*)?",
    r"oc adm (node-logs|top|inspect|must-gather|release info)( .*)?",
    r"oc adm upgrade( --include-not-recommended)?",
    r"oc (extract .* --to=-|set env \S+ --list)",
    r"etcdctl (member list|alarm list|endpoint (health|status|hashkv))( .*)?",
    r"(amtool .* alert query .*|es_util --query=_cat/\w+)",
    r"openssl (s_client|(x509|req) -noout) .*",
    r"(crictl (ps|logs|version)|chronyc (sources|tracking)|coredumpctl list)( .*)?",
    r"systemctl (status|cat|list-[\w-]+|--failed)( .*)?",
    r"(rpm-ostree (status( -v)?|kargs)|ostree admin config-diff|bootupctl status|rpm -qa? .*)",
    r"ip( -\w+)* (address|link|route)( show .*)?",
    r"(nmcli .*connection show.*|nmcli device status|ovs-vsctl show|ethtool -i \S+|rpcinfo -T .*)",
    r"(dumpe2fs -h \S+|podman ps -a|virsh -c \S+ list|govc find .*|opm validate \S+)",
    r"openshift-install gather bootstrap .*",
    r"pcs (status( .*)?|stonith (history|status))",
    r"sysctl( [\w.][\w.-]*)+",
    r"(date -u|hostname -I|hostnamectl|swapon --show|semodule --list-modules=full)",
    r"(kubelet --version|/lib64/ld-linux-x86-64\.so\.2 --help)",
];

/// Redirections, and the options with which a reading command writes.
const WRITING: &str =
    r" \d?>|^find .* -delete|^journalctl .*--(vacuum|rotate)|^curl .*-(X|d|o|T|-data)|^sort .*-o";

/// What runs the rest of its line as a command.
const WRAPPER: &str = r"^(sudo|chroot /host|oc (debug|exec) .*? --|ssh \S+|sh -c|find .* -exec) ";

/// Steps that can lose data or quorum.
const DESTRUCTIVE: &str = "member remove|etcdctl compact|quorum-restore|cluster-restore|crio wipe\
    |system reset|rm -r|xfs_repair|cleanup -r|machine-config-daemon-force|stonith confirm\
    |delete (crd|pvc|pv|secret|namespace|machine|machineconfig) |delete router-ca";

fn regex(source: &str) -> Regex {
    Regex::new(source).unwrap()
}

fn is_read_only(line: &str) -> bool {
    static NESTED: LazyLock<Regex> = LazyLock::new(|| regex(r"\$\((.*)\)|`(.*)`"));
    static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| regex(r"<[\w -]+>"));
    let line = PLACEHOLDER.replace_all(line, "x");
    if let Some((whole, [inner])) = NESTED.captures(&line).map(|nested| nested.extract()) {
        return is_read_only(inner) && is_read_only(&line.replace(whole, "x"));
    }
    shlex::split(&line.replace("; ", " ; ")).is_some_and(|words| {
        let is_operator = |word: &String| ["|", ";", "&&", "||", "&"].contains(&word.as_str());
        words.split(is_operator).filter(|command| !command.is_empty()).all(only_reads)
    })
}

fn only_reads(words: &[String]) -> bool {
    static PATTERNS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
        let reading = format!("^({})$", READING.join("|"));
        [r"^oc (-n|--kubeconfig) \S+", WRAPPER, &reading, WRITING].map(regex)
    });
    let [global_option, wrapper, reading, writing] = &*PATTERNS;
    let command = words.join(" ");
    let command = global_option.replace(&command, "oc");
    let Some(outer) = wrapper.find(&command) else {
        // An argument with a space in it was quoted, so a `>` in it is no redirection.
        let unquoted = words.iter().filter(|word| !word.contains(' ')).cloned().collect::<Vec<_>>();
        return reading.is_match(&command) && !writing.is_match(&unquoted.join(" "));
    };
    let inner_length = command.len() - outer.end();
    let starts = (1..words.len()).find(|at| words[*at..].join(" ").len() == inner_length);
    match starts.map(|at| &words[at..]) {
        Some([script]) => is_read_only(script),
        inner => inner.is_some_and(only_reads),
    }
}

#[test]
fn a_changing_command_is_told_from_a_reading_one_however_it_is_wrapped() {
    for line in [
        "oc -n a delete pod b",
        "oc adm upgrade --clear",
        "oc get pods -o json | oc replace -f -",
        "oc debug node/<node> -- chroot /host rpm-ostree kargs --append a",
        "oc -n a exec b -- etcdctl defrag",
        "ssh core@a 'date -u; sudo reboot'",
        "cat $(rm a)",
        "cat a > /etc/b",
        "find /var -delete",
        "find /var -exec rm {} +",
        "sysctl a.b=1",
    ] {
        assert!(!is_read_only(line), "{line}");
    }
    assert!(is_read_only("oc debug node/<node> -- chroot /host sh -c 'ip route; ps -e | head'"));
}

#[test]
fn built_in_remedies_show_only_reading_commands_and_warn_before_destructive_steps() {
    let (destructive, mut faults) = (regex(DESTRUCTIVE), Vec::new());
    for rule in run(["rules", "list", "-f", "json"]).json().as_array().unwrap() {
        let mut has_warned = false;
        for line in rule["remediation"].as_str().unwrap().lines() {
            has_warned |= line.starts_with("DANGER:");
            if line.trim_start().strip_prefix("$ ").is_some_and(|command| !is_read_only(command)) {
                faults.push(format!("{}: not known to be read-only: {line}", rule["id"]));
            } else if destructive.is_match(line) && !has_warned {
                faults.push(format!("{}: no DANGER before: {line}", rule["id"]));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
