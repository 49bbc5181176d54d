id: trust-bundle-not-pem
title: A trusted CA bundle holds no valid PEM certificate
component: machine-config
severity: error
explanation: >-
  The machine-config operator puts the user's and the proxy's CA bundles on every node, and cannot
  parse a certificate in this one. It stops its sync there, so no change reaches the nodes.
remediation: |
  Look at the bundle:
  $ oc -n {{ hit.captures.project }} get configmap {{ hit.captures.name }} -o yaml
  Put the certificates under ca-bundle.crt in PEM form, with their BEGIN and END lines and without further encoding.
signature:
  pattern: 'configmap (?<project>[\w.-]+)/(?<name>[\w.-]+) doesn''t have a valid PEM bundle'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-operator}]
split_by: hit.captures.name
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'configmap %s/%s doesn''t have a valid PEM bundle'}
cases:
  - name: it was encoded twice
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Failed to resync 4.19.1 because: configmap openshift-config/user-ca-bundle doesn''t have a valid PEM bundle'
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
              message: 'Failed to resync 4.19.1 because: configmap openshift-config/user-ca-bundle doesn''t have a valid PEM bundle'
    expect: clear
