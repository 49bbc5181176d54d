id: resolved-drop-in-unreadable
title: systemd-resolved cannot read the node's DNS settings
component: node
severity: error
reach: node
explanation: >-
  On on-premise platforms a script points systemd-resolved at the cluster's DNS through the drop-in
  60-kni.conf. It wrote the file with permissions or a label that the service may not read. The node
  then cannot resolve the cluster's internal names, such as api-int.
remediation: |
  On {{ hit.node }}, over SSH or the console, see the file's mode and label:
  $ ls -lZ /etc/systemd/resolved.conf.d/60-kni.conf
  Make it readable, run `restorecon` on it, and then `systemctl restart systemd-resolved`.
signature:
  pattern: 'resolved\.conf\.d/60-kni\.conf'': Permission denied'
  in: [{unit: systemd-resolved}]
  quiet_after: never
inputs:
  nodes: {objects: Node}
recovered_when: nodes.named(hit.node).seen().exists(n, n.ready())
bugs:
  - {id: OCPBUGS-4039, fixed_in: [release-4.11, release-4.12, release-4.13]}
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: templates/common/on-prem/files/resolv-prepender.yaml, text: 'resolved.conf.d/60-kni.conf'}
cases:
  - name: the drop-in is unreadable
    files: &files
      node.journal: |
        Mar 05 11:59:00 node-a systemd-resolved[4]: Failed to open configuration file '/etc/systemd/resolved.conf.d/60-kni.conf': Permission denied
    expect: found
    bugs: {OCPBUGS-4039: confirmed}
  - name: the service starts
    files:
      node.journal: |
        Mar 05 11:59:00 node-a systemd-resolved[4]: Using system hostname 'node-a'.
    expect: clear
  - name: the node has become ready since
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: recovered
