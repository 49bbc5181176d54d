id: widget-lease-lost
title: The widget operator lost its lease
component: widgets
severity: warning
role: cause
reach: cluster
explanation: Without its lease the operator stops reconciling.
remediation: |
  Restart it.
  $ oc -n {{ hit.namespace.orValue("widgets") }} delete pod {{ hit.pod }}
applies: cluster.platform == "AWS"
signature:
  pattern: 'lost lease (?<lease>\S+)'
  in:
    - {logs: widgets, pod: 'widget-*', container: operator}
    - {operator: etcd, kind: Pod, namespace: 'openshift-*', condition: Ready, source: condition}
    - {unit: crio}
    - {file: '*.widget'}
  unless: on purpose
  followed_by: giving up
  cleared_by: acquired lease
  per: [lease]
  at_least: 2
  within: 10m
  lasting: 1m
  quiet_after: 1h
let:
  lease: hit.captures.lease
when: hit.gravity() != "none"
recovered_when: lease == "old"
severity_when: {error: lease == "main"}
key: '{{ lease }}'
message: '{{ hit.where }} lost {{ lease }}'
subjects: hit
evidence: hit
since: hit.first_seen
bugs:
  - id: WIDGET-1
    url: https://tickets.example.com/WIDGET-1
    evidence: derived
    resolution: Duplicate
    duplicate_of: WIDGET-2
    fixed_in: [4.14.9, release-4.15]
    affects: {source: '4.13', target: '4.14', running: '>=4.13.0 <4.14.9'}
    suspected_by: lease != "spare"
    ruled_out_by: lease == "test"
    confirmed_by: lease == "main"
    to_confirm: See whether {{ lease }} is the main lease.
only_if_claimed: true
explains: [widget-pod-*]
explained_by: [node-not-ready]
cases:
  - name: the main lease is lost twice
    origin: invented
    at: 2024-03-05T12:00:00Z
    cluster: {version: 4.13.5, target: 4.14.1, initial: 4.12.0, platform: AWS, network_type: OVNKubernetes}
    logs:
      widgets/widget-1/operator: |
        2024-03-05T11:55:00Z lost lease main
        2024-03-05T11:55:01Z giving up
        2024-03-05T11:58:00Z lost lease main
        2024-03-05T11:58:01Z giving up
    expect: found
    severity: error
    says: lost main
    bugs: {WIDGET-1: confirmed}
  - name: a quiet journal
    cluster: {platform: AWS}
    files:
      node.journal: |
        Mar 05 11:55:00 node-a crio[7]: acquired lease main
    expect: clear
