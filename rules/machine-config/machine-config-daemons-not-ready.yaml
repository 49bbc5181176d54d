id: machine-config-daemons-not-ready
title: The machine-config operator's DaemonSet is not ready on every node
component: machine-config
severity: error
role: failure
explanation: >-
  The operator waits for its daemon or server pods to be updated and available on all of their nodes,
  and gave up. One node that is down, or one pod that cannot start, is enough.
remediation: |
  Find the pod that is not ready, and see whether its node is:
  $ oc -n openshift-machine-config-operator get pods -l k8s-app={{ hit.captures.name }} -o wide
  $ oc get nodes
  Bring that node back, or delete its Node if the machine is gone for good. The operator tries again by itself.
signature:
  pattern: '[Dd]aemonset (?<name>[\w.-]+) is not ready\. status: \(desired'
  in: [{operator: machine-config, source: condition}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'daemonset %s is not ready. status: (desired'}
cases:
  - name: one node is down
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Failed to resync 4.19.1 because: failed to apply machine config daemon manifests: error during waitForDaemonsetRollout: [context deadline exceeded, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]'
    expect: found
    says: '-l k8s-app=machine-config-daemon'
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'Failed to resync 4.19.1 because: failed to apply machine config daemon manifests: error during waitForDaemonsetRollout: [context deadline exceeded, daemonset machine-config-daemon is not ready. status: (desired: 6, updated: 6, ready: 5, unavailable: 1)]'
    expect: clear
