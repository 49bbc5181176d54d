id: ignition-failed
title: Ignition failed at a machine's first boot
component: install
severity: error
role: failure
explanation: >-
  Ignition applies the machine's disks, files and units once, from the initramfs. One of its stages
  failed with the error below, so the boot stops in the emergency shell and the machine never joins.
remediation: |
  On the machine's console, read the whole error:
  $ journalctl -t ignition --no-pager
  Correct the MachineConfig or Ignition file that has the entry it names.
  DANGER: Ignition does not run twice, so the machine must be provisioned again, which erases its disk.
signature:
  pattern: 'Ignition failed: '
  in: [{unit: ignition}]
  cleared_by: 'files passed'
  quiet_after: never
explained_by: [ignition-version-unsupported, ignition-server-not-trusted]
explains: [machine-never-joined]
split_by: hit.gist()
sources:
  - {repo: coreos/ignition, release: v2.20.0, file: internal/main.go, text: 'Ignition failed: %v'}
cases:
  - name: a file is in the way
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 ignition[2200]: Ignition failed: failed to create files: A file exists there already and overwrite is false
    expect: found
  - name: it finishes
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 ignition[2200]: Ignition finished successfully
    expect: clear
  - name: a later boot got through
    files:
      node.journal: |
        Mar 05 10:00:00 node-a ignition[9]: Ignition failed: failed to create files: A file exists there already
        Mar 05 11:00:00 node-a ignition[9]: files: files passed
    expect: clear
