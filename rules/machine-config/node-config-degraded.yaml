id: node-config-degraded
title: The machine-config daemon cannot apply a node's configuration
component: machine-config
severity: error
role: failure
explanation: >-
  The daemon on the node hit an error while it checked or applied the node's machine config, and
  marked the node as degraded. It keeps trying, and the node's pool waits for it.
remediation: |
  Read the daemon's log on that node, around the error:
  $ oc -n openshift-machine-config-operator get pods --field-selector spec.nodeName={{ node }}
  $ oc -n openshift-machine-config-operator logs <machine-config-daemon-pod> -c machine-config-daemon --tail=100
inputs:
  nodes: {objects: Node}
for_each: {node: nodes}
let:
  reason: node.machine_config("reason").orValue("")
when: node.machine_config("state") in ["Degraded", "Unreconcilable"]
key: "{{ reason.extract('^[A-Za-z -]+') }}"
message: "Node {{ node }} is {{ node.machine_config('state') }}: {{ reason.innermost() }}"
evidence: node.machine_config("reason")
cases:
  - name: an error that no rule knows
    objects:
      - kind: Node
        metadata:
          name: worker-a
          annotations: {machineconfiguration.openshift.io/state: Degraded, machineconfiguration.openshift.io/reason: the moon is full}
    expect: found
    says: the moon is full
  - name: a node that is working on its update
    objects:
      - {kind: Node, metadata: {name: worker-a, annotations: {machineconfiguration.openshift.io/state: Working}}}
    expect: clear
