#!/bin/bash
# Writes one invented incident in every form of journal, into this folder: after a reboot, the
# kubelet on node-a cannot talk to the container runtime.
#
# systemd writes all of them, except that the rsyslog and node-logs files are edited journalctl
# output, and that recompress.py compresses the long field of the two RHEL 8 files.
#
# Needs journalctl and systemd-journal-remote 252 or later, localedef, python3, xz and lz4.
set -euo pipefail
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export TZ=UTC LC_ALL=C.UTF-8

# boot ID TIME
boot() {
    boot_id=$1
    booted=$(date -d "2024-03-05 $2" +%s)
}

# entry TIME IDENTIFIER PID UNIT MESSAGE [FIELD=value]...
entry() {
    local LC_ALL=C seconds
    seconds=$(date -d "2024-03-05 $1" +%s)
    printf '%s\n' "__REALTIME_TIMESTAMP=${seconds}123456" \
        "__MONOTONIC_TIMESTAMP=$((seconds - booted))123456" "_BOOT_ID=$boot_id" \
        _MACHINE_ID=0123456789abcdef0123456789abcdef _HOSTNAME=node-a PRIORITY=6 \
        "SYSLOG_IDENTIFIER=$2" ${3:+"_PID=$3"} ${4:+"_SYSTEMD_UNIT=$4"} "${@:6}"
    # The binary framing, with a 64-bit little-endian length, suits any message.
    printf 'MESSAGE\n%b\0\0\0\0\0\0%s\n\n' "$(printf '\\x%02x' $((${#5} % 256)) $((${#5} / 256)))" "$5"
}

crio() { entry "$1" crio 1402 crio.service "${@:2}"; }
about_kubelet() { entry "$1" systemd 1 init.scope "$2" UNIT=kubelet.service; }

incident() {
    boot aaaaaaaaaaaa4aaaaaaaaaaaaaaaaaaa 06:00:00
    entry 06:00:01 kernel '' '' 'Linux version 5.14.0'
    crio 06:00:20 'time="2024-03-05 06:00:20.123456789Z" level=info msg="Starting CRI-O"'
    entry 07:06:30 systemd 1 init.scope 'Shutting down.'

    boot bbbbbbbbbbbb4bbbbbbbbbbbbbbbbbbb 07:07:00
    entry 07:07:01 kernel '' '' 'Linux version 5.14.0'
    crio 07:08:01 'time="2024-03-05 07:08:01.123456789Z" level=info msg="Starting CRI-O"' TAG=a TAG=b
    crio 07:08:02 $'Loaded configuration:\nruntime = "runc"\n\n  log_level = "info"'
    crio 07:08:03 "Known images:$(printf ' registry.example.com/app:%03d' {1..150})"
    crio 07:08:04 $'greeting \x01\x02\xff'
    crio 07:08:05 $'\e[32mready\e[0m'

    local attempt pid time
    for attempt in 1 2 3 4 5; do
        pid=$((2100 + attempt))
        time=07:08:$((attempt - 1))9
        about_kubelet "$time" 'Starting Kubernetes Kubelet...'
        entry "$time" kubenswrapper "$pid" kubelet.service \
            "E0305 $time.123456    $pid run.go:72] \"command failed\" err=\"failed to run Kubelet: validate service connection: rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService\""
        about_kubelet "$time" 'kubelet.service: Main process exited, code=exited, status=1/FAILURE'
        about_kubelet "$time" "kubelet.service: Failed with result 'exit-code'."
        about_kubelet "$time" "kubelet.service: Scheduled restart job, restart counter is at $attempt."
    done
}

# native NAME MODERN: RHEL 9 has the keyed hash, compact entries and zstd, and RHEL 8 none of them.
native() {
    SYSTEMD_JOURNAL_KEYED_HASH=$2 SYSTEMD_JOURNAL_COMPACT=$2 /lib/systemd/systemd-journal-remote \
        --compress="$2" --seal=no --output="$work/$1.journal" "$work/incident"
}

show() { journalctl --file "$work/rhel9.journal" --no-pager "$@"; }

incident >"$work/incident"
native rhel9 yes
native plain no
for codec in xz lz4; do
    python3 recompress.py "$codec" <"$work/plain.journal" >"$work/rhel8-$codec.journal"
done
for name in rhel9 rhel8-xz rhel8-lz4; do
    journalctl --file "$work/$name.journal" --verify
    journalctl --file "$work/$name.journal" --all -o short-iso-precise | cmp - <(show --all -o short-iso-precise)
    xz <"$work/$name.journal" >"$name.journal.xz"
done

for form in short short-{precise,iso,iso-precise,full,unix,monotonic,delta} with-unit cat verbose; do
    show -o "$form" >"$form.log"
done
for form in json json-{pretty,seq,sse}; do
    show -o "$form" >"$form.json"
done
show -o json --all >json-all.json
show -o export >export.export

for locale in de_DE fr_FR ja_JP; do
    localedef -i "$locale" -f UTF-8 "$work/$locale.UTF-8"
    env LOCPATH="$work" LC_ALL="$locale.UTF-8" journalctl --file "$work/rhel9.journal" >"short-$locale.log"
done
TZ=Europe/Berlin show -o short-full >short-full-berlin.log

sed 's/^/node-a /' short-precise.log >node-logs.log
as_rsyslog() { sed '/^-- /d' | sed -zE 's/\n {20,}/#012/g'; }
as_rsyslog <short.log | sed 's/^Mar 05/Mar  5/' >rsyslog.log
TZ=Europe/Berlin show -o short-iso-precise | as_rsyslog | sed 's/+0100 /+01:00 /' >rsyslog-iso.log
