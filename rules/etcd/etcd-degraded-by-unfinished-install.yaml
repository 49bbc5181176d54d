id: etcd-degraded-by-unfinished-install
title: etcd is degraded only because the install has never completed
component: etcd
severity: warning
role: symptom
explanation: >-
  The etcd operator's upgrade-backup controller looks for a completed version in ClusterVersion's
  history and finds none. Nothing is wrong with etcd: something else keeps the first version from
  completing.
remediation: |
  Find what the install still waits for, other than etcd:
  $ oc adm upgrade
  $ oc get clusteroperators
  The condition clears when that is repaired.
signature:
  pattern: 'no completed update was found in cluster version status history'
  in: [{operator: etcd, source: condition}]
inputs:
  versions: {objects: ClusterVersion}
bugs:
  - id: BZ-2097431
    evidence: derived
    fixed_in: [release-4.10, release-4.11, release-4.12]
    confirmed_by: versions.exists(v, v.status.history.all(h, h.state == "Partial"))
    to_confirm: Check that ClusterVersion's history has only Partial entries.
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.10, file: pkg/operator/upgradebackupcontroller/upgradebackupcontroller.go, text: 'no completed update was found in'}
cases:
  - name: the history has no completed entry
    objects:
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.10.15}]}}
      - &operator
        kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - {type: Degraded, status: "True", message: &text 'UpgradeBackupControllerDegraded: unable to retrieve cluster version, no completed update was found in cluster version status history: [{Partial}]'}
    expect: found
    bugs: {BZ-2097431: confirmed}
  - name: not yet long enough to count
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - {type: Degraded, status: "False", message: *text}
    expect: clear
  - name: the history was not collected
    objects: [*operator]
    expect: found
    bugs: {BZ-2097431: suspected}
