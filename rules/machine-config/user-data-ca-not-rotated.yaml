id: user-data-ca-not-rotated
title: A user-data Secret cannot be given the machine config server's new CA
component: machine-config
severity: warning
explanation: >-
  When the machine config server's CA is rotated, the controller updates the Ignition stub that new
  machines start from. This stub has additional CAs, so it is left as it is. New machines that use it
  will not trust the server once its certificate changes.
remediation: |
  Get the current CA, and find the Secret:
  $ oc -n openshift-machine-config-operator get configmap machine-config-server-ca -o yaml
  $ oc -n openshift-machine-api get secrets
  Put that bundle in the stub's ignition.security.tls.certificateAuthorities by hand, and keep your own CAs.
signature:
  pattern: 'additional CAs detected, cannot modify automatically'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/certrotation/certrotation_controller.go, text: 'additional CAs detected, cannot modify automatically'}
cases:
  - name: a second CA
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z additional CAs detected, cannot modify automatically. Aborting
    expect: found
  - name: it is updated
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z Successfully modified worker-user-data secret
    expect: clear
