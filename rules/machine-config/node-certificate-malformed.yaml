id: node-certificate-malformed
title: A certificate in one of the nodes' CA bundles cannot be parsed
component: machine-config
severity: warning
explanation: >-
  The machine-config controller reads each certificate in the bundles that it puts on the nodes. One
  is malformed, so it and those after it in that bundle are left out of the controller's status, and
  programs that parse the bundle may reject it too.
remediation: |
  The log line has the bundle's name and the certificate:
  $ oc -n openshift-machine-config-operator logs deployment/machine-config-controller -c machine-config-controller --tail=200
  Replace or remove that certificate in the ConfigMap in openshift-config that it comes from.
signature:
  pattern: 'Malformed certificate ''[\w.-]+'' detected and is not syncing'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/template/template_controller.go, text: 'Malformed certificate ''%s'' detected and is not syncing'}
cases:
  - name: a negative serial number
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z Malformed certificate 'AdditionalTrustBundle' detected and is not syncing. Error: x509: negative serial number
    expect: found
  - name: the configuration is applied
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z Applied ImageConfig cluster on MachineConfigPool worker
    expect: clear
