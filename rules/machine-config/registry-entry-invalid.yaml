id: registry-entry-invalid
title: The image configuration has an invalid registry entry
component: machine-config
severity: error
explanation: >-
  An entry in registrySources must be a host, a repository or a wildcard such as *.example.com. This
  one is not, so the controller cannot generate the nodes' registry configuration, and an update waits
  for it.
remediation: |
  Look at the lists:
  $ oc get image.config.openshift.io cluster -o jsonpath='{.spec.registrySources}'
  Correct or remove the entry that the message quotes.
signature:
  pattern: 'invalid entry for (?:insecure|blocked|allowed) registries'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/helpers.go, text: 'invalid entry for insecure registries'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/helpers.go, text: 'invalid entry for blocked registries'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/helpers.go, text: 'invalid entry for allowed registries'}
cases:
  - name: a misplaced wildcard
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z Error syncing image config openshift-config: invalid entry for insecure registries "example.*"
    expect: found
  - name: the configuration is applied
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z Applied ImageConfig cluster on MachineConfigPool worker
    expect: clear
