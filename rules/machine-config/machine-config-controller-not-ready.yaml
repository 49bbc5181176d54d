id: machine-config-controller-not-ready
title: The machine-config operator's Deployment does not become ready
component: machine-config
severity: error
role: failure
explanation: >-
  The operator waits for the rollout of its controller or OS builder, and gave up. While that pod is
  not running, the configs or images that it makes do not reach any node.
remediation: |
  See why its pod is not ready:
  $ oc -n openshift-machine-config-operator get pods -l k8s-app={{ hit.captures.name }} -o wide
  $ oc -n openshift-machine-config-operator describe deployment {{ hit.captures.name }}
signature:
  pattern: '[Dd]eployment (?<name>[\w.-]+) is not ready\. status: \(replicas'
  in: [{operator: machine-config, source: condition}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'deployment %s is not ready. status: (replicas'}
cases:
  - name: the pod is pending
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'Failed to resync 4.19.1 because: error during waitForDeploymentRollout: [context deadline exceeded, deployment machine-config-controller is not ready. status: (replicas: 1, updated: 1, ready: 0, unavailable: 1)]'
    expect: found
    says: '-l k8s-app=machine-config-controller'
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'Failed to resync 4.19.1 because: error during waitForDeploymentRollout: [context deadline exceeded, deployment machine-config-controller is not ready. status: (replicas: 1, updated: 1, ready: 0, unavailable: 1)]'
    expect: clear
