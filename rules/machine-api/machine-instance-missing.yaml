id: machine-instance-missing
title: The instance behind a Machine no longer exists
component: machine-api
severity: error
reach: node
explanation: >-
  The Machine once had an instance, and the provider no longer finds it: it was deleted or
  terminated outside the cluster. Its node is gone for good, and the Machine stays Failed until it
  is deleted.
remediation: |
  Take the instance's id from the Machine, and ask the provider's audit log what removed it:
  $ oc -n openshift-machine-api get machines.machine.openshift.io {{ hit.name }} -o wide
  If the instance is really gone, delete the Machine, and its MachineSet makes another.
  DANGER: For a control-plane Machine, take an etcd backup and follow the procedure for replacing an etcd member.
signature:
  pattern: ['an''t find created instance', 'nstance not found on provider']
  in: [{kind: Machine}]
inputs:
  nodes: {objects: Node}
let:
  machine: hit.object()
  node: machine.status.nodeRef.name
when:
  # A provider can be slow to list an instance that it has just made.
  - machine.status.phase in ["Failed", null]
  - '!nodes.named(node).seen().exists(n, n.ready())'
message: "Machine {{ node != null ? hit.name + ' of node ' + node : hit.name }} has lost its instance: {{ hit.text }}"
subjects: [hit, 'node != null ? "Node/" + node : null']
sources:
  - {repo: openshift/machine-api-operator, release: release-4.22, file: pkg/controller/machine/controller.go, text: "can't find created instance"}
  - {repo: openshift/machine-api-operator, release: release-4.22, file: pkg/controller/machine/controller.go, text: 'Instance not found on provider'}
cases:
  - name: the instance was terminated
    objects:
      - &machine
        kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: Can't find created instance., nodeRef: {name: worker-a}}
    expect: found
    says: of node worker-a
  - name: the machine is being deleted
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api}
        status: {phase: Deleting, conditions: [{type: InstanceExists, status: "False", message: Instance not found on provider}]}
    expect: clear
  - name: its node is ready all the same
    objects:
      - *machine
      - {kind: Node, metadata: {name: worker-a}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: clear
