id: machine-stuck-provisioning
title: The provider has not created an instance for a Machine
component: machine-api
severity: error
role: failure
explanation: >-
  The Machine has stayed in the phase Provisioning far longer than creating an instance takes. The
  machine controller keeps asking the provider, and no node comes of it.
remediation: |
  Read the provider's answer in the Machine's events and the controller's log:
  $ oc -n openshift-machine-api describe machines.machine.openshift.io {{ machine }}
  $ oc -n openshift-machine-api logs deployment/machine-api-controllers -c machine-controller --tail=100
  The controller retries by itself. If the providerSpec is wrong, correct it in the MachineSet and delete this Machine.
inputs:
  machines: {objects: Machine, namespace: openshift-machine-api}
for_each: {machine: machines}
let:
  refusal: machine.status.providerStatus.conditions.filter(c, c.reason.contains("Failed")).last()
  event: machine.events().seen().first()
when:
  - machine.status.phase == "Provisioning" && machine.status.nodeRef == null
  - 'cluster.platform == "BareMetal" ? lasted(machine.metadata.creationTimestamp, "90m") : lasted(machine.metadata.creationTimestamp, "15m")'
severity_when:
  # A MachineSet on bare metal may simply be waiting for a spare host.
  warning: cluster.platform == "BareMetal"
split_by: refusal.message.gist()
message: "Machine {{ machine }} has been provisioning {{ for_how_long(machine.metadata.creationTimestamp) }}: {{ refusal.message.orValue(event.text).orValue('no error was collected') }}"
evidence: [refusal, event, machine.status.phase]
since: machine.metadata.creationTimestamp
cases:
  - name: the provider refuses for an hour
    cluster: {platform: AWS}
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api, creationTimestamp: "2024-03-05T11:00:00Z"}
        status:
          phase: Provisioning
          providerStatus: {conditions: [{type: MachineCreation, status: "False", reason: MachineCreationFailed, message: no subnet IDs were found}]}
    expect: found
    says: no subnet IDs were found
  - name: one just made, and one that has a node
    cluster: {platform: AWS}
    objects:
      - {kind: Machine, apiVersion: machine.openshift.io/v1beta1, metadata: {name: a, namespace: openshift-machine-api, creationTimestamp: "2024-03-05T11:57:00Z"}, status: {phase: Provisioning}}
      - {kind: Machine, apiVersion: machine.openshift.io/v1beta1, metadata: {name: b, namespace: openshift-machine-api}, status: {phase: Provisioning, nodeRef: {name: b}}}
    expect: clear
  - name: a physical host after three hours
    cluster: {platform: BareMetal}
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api, creationTimestamp: "2024-03-05T09:00:00Z"}
        status:
          phase: Provisioning
          providerStatus: {conditions: [{type: MachineCreation, status: "False", reason: MachineCreationFailed, message: no subnet IDs were found}]}
    expect: found
    severity: warning
