id: bootstrap-manifest-rejected
title: The bootstrap API server rejects one of the install's manifests
component: install
severity: error
explanation: >-
  The bootstrap does not complete until every manifest has been created. One of them is invalid, so
  the API server refuses it on every try and bootkube waits until it times out.
remediation: |
  On the bootstrap machine, read the whole error:
  $ journalctl -b -u bootkube.service --grep 'Failed to create'
  Correct {{ hit.captures.file }}, or the install-config.yaml setting that it is made from, and install again from a clean directory.
applies: cluster.installed == null
signature:
  # Missing kinds and namespaces are routine here, and pass as their definitions arrive.
  pattern:
    - 'Failed to create "(?<file>[^"]+\.(ya?ml|json))".*( is invalid: |cannot be handled as a)'
    - '"(?<file>[^"]+\.(ya?ml|json))": failed to create.*( is invalid: |cannot be handled as a)'
  in: [{unit: bootkube}]
  per: [file]
  cleared_by: 'bootkube\.service complete'
  quiet_after: never
when: hit.active
key: "{{ hit.captures.file }}"
culprit: hit.captures.file
explains: [bootkube-failing]
sources:
  - {repo: openshift/cluster-bootstrap, release: release-4.22, file: vendor/github.com/openshift/library-go/pkg/assets/create/creater.go, text: 'Failed to create %q'}
  - {repo: openshift/cluster-bootstrap, release: release-4.22, file: vendor/github.com/openshift/library-go/pkg/assets/create/creater.go, text: 'failed to create %s: %v'}
cases:
  - name: a manifest has an invalid name
    files:
      bootstrap/journals/bootkube.log: |
        Mar 05 11:40:00 bootstrap bootkube.sh[2200]: Failed to create "99_chrony.yaml" machineconfigs.v1.machineconfiguration.openshift.io/99_chrony -n : MachineConfig.machineconfiguration.openshift.io "99_chrony" is invalid: metadata.name: Invalid value: "99_chrony"
    expect: found
    says: Correct 99_chrony.yaml
  - name: its namespace does not exist yet
    files:
      bootstrap/journals/bootkube.log: |
        Mar 05 11:40:00 bootstrap bootkube.sh[2200]: Failed to create "etcd-service.yaml" services.v1./etcd -n openshift-etcd: namespaces "openshift-etcd" not found
    expect: clear
  - name: the cluster has since been installed
    cluster: {version: 4.14.3}
    files:
      bootstrap/journals/bootkube.log: |
        Mar 05 11:40:00 bootstrap bootkube.sh[2200]: Failed to create "99_chrony.yaml" machineconfigs.v1.machineconfiguration.openshift.io/99_chrony -n : MachineConfig.machineconfiguration.openshift.io "99_chrony" is invalid: metadata.name: Invalid value: "99_chrony"
    expect: not_applicable
  - name: the bootstrap completes all the same
    files:
      bootstrap/journals/bootkube.log: |
        Mar 05 11:40:00 bootstrap bootkube.sh[2200]: Failed to create "99_chrony.yaml" machineconfigs.v1.machineconfiguration.openshift.io/99_chrony -n : MachineConfig.machineconfiguration.openshift.io "99_chrony" is invalid: metadata.name: Invalid value: "99_chrony"
        Mar 05 11:50:00 bootstrap bootkube.sh[2200]: bootkube.service complete
    expect: clear
