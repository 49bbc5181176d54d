id: runtime-config-store-path-invalid
title: A ContainerRuntimeConfig has an invalid path for an additional store
component: machine-config
severity: warning
explanation: >-
  The path of an additional layer, image or artifact store must be absolute, with only letters,
  digits, dots, hyphens, underscores and single slashes. The controller rejects the whole object, so
  none of its settings are applied.
remediation: |
  Find the object:
  $ oc get containerruntimeconfigs -o yaml
  Correct the path that the message quotes.
signature:
  pattern: 'invalid Additional(?:Layer|Image|Artifact)Stores(?: path "|: path must not be empty)'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/helpers.go, text: 'invalid %s: path must not be empty'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/helpers.go, text: 'AdditionalLayerStores'}
cases:
  - name: a relative path
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z invalid AdditionalImageStores path "images": must be an absolute path
    expect: found
  - name: another field
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z invalid LogLevel "loud", must be one of error, fatal, panic, warn, info, debug, or trace
    expect: clear
