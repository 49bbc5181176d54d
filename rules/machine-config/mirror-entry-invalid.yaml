id: mirror-entry-invalid
title: A mirror set has an invalid source or mirror
component: machine-config
severity: error
explanation: >-
  A source or mirror must be a registry host or repository, and this one has an invalid format. The
  controller cannot generate the nodes' registry configuration, so no mirror change reaches them, and
  an update waits for it.
remediation: |
  Find the entry that the message quotes:
  $ oc get imagedigestmirrorsets,imagetagmirrorsets,imagecontentsourcepolicies -o yaml
  Correct or remove it.
signature:
  pattern: 'invalid format for (?:mirror|source) "'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/helpers.go, text: 'invalid format for mirror'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/helpers.go, text: 'invalid format for source'}
cases:
  - name: a wildcard mirror
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z Error syncing image config openshift-config: invalid format for mirror "*.example.com"
    expect: found
  - name: the configuration is applied
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z Applied ImageConfig cluster on MachineConfigPool worker
    expect: clear
