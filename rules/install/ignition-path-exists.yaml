id: ignition-path-exists
title: Ignition may not overwrite a file that the OS image already has
component: install
severity: error
reach: node
explanation: >-
  The config writes a file, directory or link at a path that exists, and does not set overwrite.
  Ignition stops the first boot.
remediation: |
  In the machine's emergency shell, or from its console, read the path:
  $ journalctl -t ignition --no-pager -n 30
  Set `overwrite: true` on that entry of the MachineConfig or Ignition config, and provision the machine again.
signature:
  pattern: 'error creating (?:file|directory|hard link|symlink) .* and overwrite is false'
  in: [{unit: ignition}]
  quiet_after: never
explains: [ignition-failed]
sources:
  - {repo: coreos/ignition, release: v2.20.0, file: internal/exec/stages/files/filesystemEntries.go, text: 'A file exists there already and overwrite is false'}
  - {repo: coreos/ignition, release: v2.20.0, file: internal/exec/stages/files/filesystemEntries.go, text: 'error creating symlink %s'}
cases:
  - name: a file of the image
    files:
      node.journal: |
        Mar 05 11:59:00 node-a ignition[7]: Ignition failed: failed to create files: error creating file "/sysroot/etc/chrony.conf": A file exists there already and overwrite is false
    expect: found
  - name: it is written
    files:
      node.journal: |
        Mar 05 11:59:00 node-a ignition[7]: files: createFiles: op(3): [finished] writing file "/sysroot/etc/chrony.conf"
    expect: clear
