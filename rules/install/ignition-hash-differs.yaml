id: ignition-hash-differs
title: A config or file that Ignition fetched does not have the expected hash
component: install
severity: error
reach: node
explanation: >-
  Ignition verifies what it downloads against the hash that it was given, and they differ. The file
  on the server was created anew or changed after the hash was taken, so the first boot stops.
remediation: |
  In the machine's emergency shell, or from its console, read which URL it is:
  $ journalctl -t ignition --no-pager -n 30
  Take the hash from the file that is served now, and provision the machine again.
signature:
  pattern: 'hash verification failed \(calculated '
  in: [{unit: ignition}]
  quiet_after: never
explains: [ignition-failed]
sources:
  - {repo: coreos/ignition, release: v2.20.0, file: internal/util/verification.go, text: 'hash verification failed (calculated '}
cases:
  - name: a newer config is served
    files:
      node.journal: |
        Mar 05 11:59:00 node-a ignition[7]: failed to fetch config: hash verification failed (calculated a1 but expected b2)
    expect: found
  - name: it is parsed
    files:
      node.journal: |
        Mar 05 11:59:00 node-a ignition[7]: parsing config with SHA512: a1
    expect: clear
