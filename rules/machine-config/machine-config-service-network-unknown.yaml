id: machine-config-service-network-unknown
title: The machine-config operator cannot find the cluster's service network
component: machine-config
severity: error
explanation: >-
  The nodes' DNS address and IP families are worked out from the service network in the Network named
  cluster. That field is empty or unusable, so no machine config can be rendered.
remediation: |
  Look at the field:
  $ oc get network.config.openshift.io cluster -o jsonpath='{.spec.serviceNetwork}'
  Restore the value that the cluster was installed with.
signature:
  pattern:
    - 'service cidr is empty in Network'
    - 'could not determine cluster IP families from config'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-operator}]
when: '!cluster.installing || lasted(cluster.started, "40m")'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/render.go, text: 'service cidr is empty in Network'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/render.go, text: 'could not determine cluster IP families from config'}
cases:
  - name: it is empty
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Failed to resync 4.19.1 because: service cidr is empty in Network'
    expect: found
  - name: it has no family
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Failed to resync 4.19.1 because: could not determine cluster IP families from config'
    expect: found
  - name: early in an install
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Failed to resync 4.19.1 because: service cidr is empty in Network'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
