id: ignition-version-unsupported
title: The boot image does not understand the version of its Ignition config
component: install
severity: error
explanation: >-
  Each boot image reads Ignition configs only up to a certain spec version, and those before 4.6
  read only spec 2. This machine got a config in another version, so Ignition fails and the boot
  ends in the emergency shell.
remediation: |
  See the version of the config that the machine is given:
  $ jq .ignition.version <role>.ign
  Boot the image that belongs to the release, which `openshift-install coreos print-stream-json` names, or write the config in a version that the image reads.
signature:
  pattern: '(?:failed to (?:fetch|acquire|parse) config|Ignition failed): .*unsupported config version'
  in: [{unit: ignition}]
  cleared_by: 'files passed'
  quiet_after: never
explains: [machine-never-joined]
sources:
  - {repo: coreos/ignition, release: v2.20.0, file: config/shared/errors/errors.go, text: 'unsupported config version'}
cases:
  - name: the image is too old
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 ignition[2200]: failed to fetch config: unsupported config version
    expect: found
  - name: the config is read
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 ignition[2200]: fetched base config from "system"
    expect: clear
  - name: a later boot got through
    files:
      node.journal: |
        Mar 05 10:00:00 node-a ignition[9]: failed to fetch config: unsupported config version
        Mar 05 11:00:00 node-a ignition[9]: files: files passed
    expect: recovered
