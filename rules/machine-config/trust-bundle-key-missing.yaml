id: trust-bundle-key-missing
title: A CA ConfigMap lacks the key that the machine-config operator reads
component: machine-config
severity: error
explanation: >-
  The operator expects the certificates under a fixed key, and this ConfigMap does not have it. It
  stops its sync there, so no change reaches the nodes.
remediation: |
  See which keys it has:
  $ oc -n {{ hit.captures.project }} describe configmap {{ hit.captures.name }}
  Store the PEM certificates under {{ hit.captures.key }}.
signature:
  pattern: '(?<key>ca-bundle\.crt|ca\.crt) not found in (?<project>[\w.-]+)/(?<name>[\w.-]+)'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-operator}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: '%s not found in %s/%s'}
cases:
  - name: the key has another name
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Failed to resync 4.19.1 because: ca-bundle.crt not found in openshift-config/proxy-ca'
    expect: found
    says: '-n openshift-config'
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'Failed to resync 4.19.1 because: ca-bundle.crt not found in openshift-config/proxy-ca'
    expect: clear
