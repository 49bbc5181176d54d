id: etcd-override-unreadable
title: etcd's unsupportedConfigOverrides cannot be read
component: etcd
severity: error
explanation: >-
  The operator looks in spec.unsupportedConfigOverrides for the switch that turns the quorum guard
  off. The value there does not parse, so it cannot choose a scaling strategy.
remediation: |
  Look at the overrides:
  $ oc get etcd cluster -o jsonpath='{.spec.unsupportedConfigOverrides}'
  Correct the value to true or false, or remove the overrides if no member is being replaced.
signature:
  pattern: 'couldn''t determine etcd unsupported override status'
  in: [{operator: etcd, source: condition}, {logs: openshift-etcd-operator}]
  at_least: 3
  within: 10m
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/operator/ceohelpers/bootstrap.go, text: 'couldn''t determine etcd unsupported override status'}
cases:
  - name: not a boolean
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'BootstrapTeardownDegraded: couldn''t determine etcd unsupported override status, assuming default HA scaling strategy: invalid syntax'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'BootstrapTeardownDegraded: couldn''t determine etcd unsupported override status, assuming default HA scaling strategy: invalid syntax'
    expect: clear
