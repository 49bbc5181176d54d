id: machine-stuck-deleting
title: A Machine cannot finish deleting
component: machine-api
severity: warning
role: failure
explanation: >-
  Before it destroys an instance, the machine controller waits for the Machine's lifecycle hooks and
  drains its node. One of those steps does not end, so the instance keeps running and its node stays
  cordoned.
remediation: |
  Its Drainable, Drained and Terminable conditions say which step waits:
  $ oc -n openshift-machine-api describe machines.machine.openshift.io {{ machine }}
  $ oc -n openshift-machine-api logs deployment/machine-api-controllers -c machine-controller --tail=100
  For a drain, free the pod that cannot be evicted. The hook EtcdQuorumOperator waits for a replacement control-plane Machine.
  DANGER: Removing that hook by hand can cost etcd its quorum.
inputs:
  machines: {objects: Machine, namespace: openshift-machine-api}
for_each: {machine: machines}
let:
  step: '["Drained", "Drainable", "Terminable"].filter(name, machine.is_not(name)).map(name, machine.condition(name)).first()'
  event: machine.events().seen().first()
when: machine.metadata.deletionTimestamp != null && lasted(machine.metadata.deletionTimestamp, "45m")
split_by: step.type
message: "Machine {{ machine }} has been deleting {{ for_how_long(machine.metadata.deletionTimestamp) }}: {{ step.message.orValue(event.text).orValue('no reason was collected') }}"
evidence: [step, event, machine.metadata.deletionTimestamp]
since: machine.metadata.deletionTimestamp
cases:
  - name: the drain never ends
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api, deletionTimestamp: "2024-03-05T09:00:00Z"}
        status: {conditions: [{type: Drained, status: "False", message: "could not drain machine: global timeout reached"}]}
    expect: found
    says: could not drain machine
  - name: every control-plane machine has the etcd hook
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: master-0, namespace: openshift-machine-api}
        status: {conditions: [{type: Drainable, status: "False", message: "Drain operation currently blocked by: [{Name:EtcdQuorumOperator Owner:clusteroperator/etcd}]"}]}
    expect: clear
