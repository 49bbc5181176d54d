id: machine-failed
title: A Machine has failed
component: machine-api
severity: error
role: failure
explanation: >-
  The machine controller met an error that it does not retry, and put the Machine in the phase
  Failed. The Machine still counts towards its MachineSet, so nothing replaces it until it is deleted.
remediation: |
  Read the error, and the providerSpec that caused it:
  $ oc -n openshift-machine-api describe machines.machine.openshift.io {{ machine }}
  Correct the template in its MachineSet, then delete the Machine so that a new one is made.
  DANGER: Deleting a Machine destroys its instance and disks. For a control-plane Machine, take an etcd backup and follow the procedure for replacing an etcd member.
inputs:
  machines: {objects: Machine, namespace: openshift-machine-api}
  nodes: {objects: Node}
for_each: {machine: machines}
when: machine.status.phase == "Failed"
severity_when:
  warning: nodes.named(machine.status.nodeRef.name).seen().exists(n, n.ready())
key: "{{ machine.status.errorReason }}"
split_by: machine.status.errorMessage.gist()
message: "Machine {{ machine }} has failed: {{ machine.status.errorMessage.orValue(machine.status.errorReason).orValue('it gives no reason') }}"
evidence: machine.status.errorMessage.orValue(machine.status.phase)
cases:
  - name: the image does not exist
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api}
        status: {phase: Failed, errorReason: InvalidConfiguration, errorMessage: "error launching instance: The image id '[ami-0123]' does not exist"}
    expect: found
    severity: error
    says: does not exist
  - name: its node works all the same
    objects:
      - {kind: Machine, apiVersion: machine.openshift.io/v1beta1, metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api}, status: {phase: Failed, nodeRef: {name: worker-a}}}
      - {kind: Node, metadata: {name: worker-a}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: found
    severity: warning
  - name: a running machine
    objects:
      - {kind: Machine, apiVersion: machine.openshift.io/v1beta1, metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api}, status: {phase: Running}}
    expect: clear
