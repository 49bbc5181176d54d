id: ovn-northbound-commands-time-out
title: Commands to the OVN northbound database time out
component: network
severity: error
role: failure
explanation: >-
  ovnkube-master sends each change to pods and services through ovn-nbctl, and those commands get no
  answer before their alarm. New pods and service endpoints are not programmed meanwhile.
remediation: |
  See whether the database itself is busy or without a leader:
  $ oc -n openshift-ovn-kubernetes logs -l app=ovnkube-master -c nbdb --tail=50
  If it is calm, the ovn-nbctl daemon has died. Delete the ovnkube-master pod that logs the timeouts, which starts a new one.
signature:
  pattern: '/usr/bin/ovn-nbctl --timeout=.* failed: signal: alarm clock'
  in: [{logs: openshift-ovn-kubernetes}, {kind: "*", source: event}]
  at_least: 2
  within: 30m
inputs:
  slow:
    pattern: 'Unreasonably long \d+ms poll interval'
    in: [{logs: openshift-ovn-kubernetes, container: nbdb}]
message: "{{ hit.where }}: {{ hit.text }}"
bugs:
  - id: BZ-1990631
    fixed_in: [release-4.8, release-4.9]
    ruled_out_by: slow.seen().exists(s, s.active)
    confirmed_by: slow.all(s, !s.active)
    to_confirm: Read the nbdb container's log. An overloaded database gives the same timeouts, and logs long poll intervals.
sources:
  - {repo: openvswitch/ovs, release: v3.7.1, file: lib/timeval.c, text: 'Unreasonably long %lldms poll interval'}
cases:
  - name: the database is calm
    cluster: {version: 4.8.5}
    logs:
      openshift-ovn-kubernetes/ovnkube-master-x2x4z/ovnkube-master: &timeouts |
        2024-03-05T11:58:00.000000000Z OVN command '/usr/bin/ovn-nbctl --timeout=15 lb-list' failed: signal: alarm clock
        2024-03-05T11:59:00.000000000Z OVN command '/usr/bin/ovn-nbctl --timeout=15 lb-list' failed: signal: alarm clock
      openshift-ovn-kubernetes/ovnkube-master-x2x4z/nbdb: "2024-03-05T11:00:00.000000000Z 2024-03-05T11:00:00Z|00042|raft|INFO|server 1a2b is leader for term 4"
    expect: found
    bugs: {BZ-1990631: confirmed}
  - name: the database is overloaded
    cluster: {version: 4.8.5}
    logs:
      openshift-ovn-kubernetes/ovnkube-master-x2x4z/ovnkube-master: *timeouts
      openshift-ovn-kubernetes/ovnkube-master-x2x4z/nbdb: "2024-03-05T11:58:00.000000000Z 2024-03-05T11:58:00Z|00042|timeval|WARN|Unreasonably long 21000ms poll interval"
    expect: found
    bugs: {BZ-1990631: related}
  - name: a command that fails at once
    logs: {openshift-ovn-kubernetes/ovnkube-master-x2x4z/ovnkube-master: "2024-03-05T11:59:00.000000000Z OVN command '/usr/bin/ovn-nbctl --timeout=15 lsp-del x' failed: exit status 1"}
    expect: clear
  - name: twice in two months
    logs:
      openshift-ovn-kubernetes/ovnkube-master-1/ovnkube-master: |
        2024-01-05T09:00:00.000000000Z OVN command '/usr/bin/ovn-nbctl --timeout=15 lsp-add a b' failed: signal: alarm clock
        2024-03-05T11:58:00.000000000Z OVN command '/usr/bin/ovn-nbctl --timeout=15 lsp-add a b' failed: signal: alarm clock
    expect: clear
  - name: the database's log was not collected
    cluster: {version: 4.8.5}
    logs:
      openshift-ovn-kubernetes/ovnkube-master-x2x4z/ovnkube-master: |
        2024-03-05T11:58:00.000000000Z OVN command '/usr/bin/ovn-nbctl --timeout=15 lb-list' failed: signal: alarm clock
        2024-03-05T11:59:00.000000000Z OVN command '/usr/bin/ovn-nbctl --timeout=15 lb-list' failed: signal: alarm clock
      openshift-ovn-kubernetes/ovnkube-master-x2x4z/northd: "2024-03-05T11:00:00.000000000Z 2024-03-05T11:00:00Z|00042|raft|INFO|server 1a2b is leader for term 4"
    expect: found
    bugs: {BZ-1990631: suspected}
