id: etcd-hardware-speed-invalid
title: etcd's controlPlaneHardwareSpeed has a value that the operator does not know
component: etcd
severity: error
explanation: >-
  The hardware speed setting chooses etcd's heartbeat interval and election timeout. Its value is
  invalid, so the operator cannot generate the members' configuration.
remediation: |
  See the value:
  $ oc get etcd cluster -o jsonpath='{.spec.controlPlaneHardwareSpeed}'
  Set it to Standard or Slower, or leave it empty. The members then restart one at a time.
signature:
  pattern: 'invalid hardware speed value for etcd'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/hwspeedhelpers/hwhelper.go, text: 'invalid hardware speed value for etcd'}
cases:
  - name: an unknown speed
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'EnvVarControllerDegraded: invalid hardware speed value for etcd: Faster'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'EnvVarControllerDegraded: invalid hardware speed value for etcd: Faster'
    expect: clear
