id: drain-blocked-by-webhook
title: An admission webhook refuses the evictions of a node's drain
component: machine-config
severity: error
explanation: >-
  Each eviction goes through admission, and this webhook denies it or cannot be called. The pod
  stays, so the drain is retried without end and the node does not update.
remediation: |
  Find the webhook, and who runs it:
  $ oc get validatingwebhookconfigurations,mutatingwebhookconfigurations
  Repair its service or do what its message asks. If its product is gone, delete its configuration.
signature:
  pattern: 'error when evicting pod.*(?:admission webhook "[^"]+" denied the request|failed calling webhook)'
  in: [{logs: openshift-machine-config-operator}, {operator: machine-config}]
  unless: 'is not live-migratable|Eviction triggered evacuation'
only_if_failing: true
inputs:
  failures: {pattern: ['failed to drain node', 'drain exceeded timeout'], in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]}
# Some webhooks refuse for a while on purpose, as they move their workload away.
when: hit.active && failures.seen().exists(h, h.active)
explains: [drain-failed, webhook-denies-platform, webhook-unreachable]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/kubectl/pkg/drain/drain.go, text: 'error when evicting pods/'}
cases:
  - name: an operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'failed to drain node: node-a after 1 hour: error when evicting pods/"db-0" -n "shop": admission webhook "guard.example.com" denied the request: protected'
    expect: found
  - name: nothing fails of it
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'error when evicting pods/"db-0" -n "shop": admission webhook "guard.example.com" denied the request: moving'
    expect: clear
