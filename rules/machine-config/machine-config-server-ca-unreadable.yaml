id: machine-config-server-ca-unreadable
title: The machine-config operator cannot read the machine-config server's CA bundle
component: machine-config
severity: error
role: failure
explanation: >-
  New nodes trust the server that gives them their Ignition config through this CA. Its config map is
  missing or unreadable, so the operator cannot put together the configuration that the pools are
  rendered from.
remediation: |
  The operator reads the first of these two that exists. See that it holds a certificate:
  $ oc -n openshift-machine-config-operator get configmap machine-config-server-ca -o yaml
  $ oc -n kube-system get configmap root-ca -o yaml
  Restore it from a backup.
signature:
  pattern: 'could not get MCSC CA bundle'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-operator}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'could not get MCSC CA bundle'}
cases:
  - name: it was deleted
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Failed to resync 4.22.1 because: could not get MCSC CA bundle: configmap "root-ca" not found'
    expect: found
  - name: another bundle
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Failed to resync 4.22.1 because: Could not get in-cluster server-ca data'
    expect: clear
