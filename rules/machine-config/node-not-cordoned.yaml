id: node-not-cordoned
title: A node cannot be cordoned for its update
component: machine-config
severity: error
role: failure
explanation: >-
  The machine-config controller marks a node unschedulable before it drains it, and that change to the
  Node keeps failing. The node's update does not begin.
remediation: |
  Read the API server's answer, and look for a webhook that guards Nodes:
  $ oc -n openshift-machine-config-operator logs deployment/machine-config-controller -c machine-config-controller --tail=100
  $ oc get validatingwebhookconfigurations,mutatingwebhookconfigurations
  Let the controller change {{ hit.captures.node }}. It tries again by itself.
signature:
  pattern: 'node (?<node>[\w.-]+): failed to cordon'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
subjects: '"Node/" + hit.captures.node'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/drain/drain_controller.go, text: 'node %s: failed to cordon'}
cases:
  - name: the change is refused
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z Error syncing node worker-0: node worker-0: failed to cordon: node worker-0: failed to cordon (5 tries): denied
    expect: found
    says: 'change worker-0'
  - name: it is cordoned
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z node worker-0: cordon succeeded (currently schedulable: false)
    expect: clear
