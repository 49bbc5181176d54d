id: registry-ca-configmap-missing
title: The ConfigMap of additional registry CAs does not exist
component: machine-config
severity: error
explanation: >-
  The cluster's image configuration names a ConfigMap in additionalTrustedCA, and there is none of
  that name in openshift-config. The machine-config operator stops its sync there, so no change
  reaches the nodes.
remediation: |
  Compare the reference with what exists:
  $ oc get image.config.openshift.io cluster -o jsonpath='{.spec.additionalTrustedCA}'
  $ oc -n openshift-config get configmaps
  Create {{ hit.captures.name }} there, with one key for each registry's CA, or remove the reference.
signature:
  pattern: 'could not find configmap specified in image\.config\.openshift\.io/cluster with the name (?<name>[\w.-]+)'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-operator}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'could not find configmap specified in image.config.openshift.io/cluster with the name'}
cases:
  - name: it was deleted
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Failed to resync 4.19.1 because: could not find configmap specified in image.config.openshift.io/cluster with the name registry-cas'
    expect: found
    says: 'Create registry-cas'
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'Failed to resync 4.19.1 because: could not find configmap specified in image.config.openshift.io/cluster with the name registry-cas'
    expect: clear
