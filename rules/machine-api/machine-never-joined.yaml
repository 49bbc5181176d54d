id: machine-never-joined
title: A Machine has an instance that never became a node
component: machine-api
severity: error
role: failure
explanation: >-
  The provider created the instance, but no kubelet has registered from it, so the Machine stays
  Provisioned. To join, it must fetch its Ignition config from port 22623 of the internal API, boot
  into the cluster's OS image, and have its certificate request approved.
remediation: |
  See whether it got as far as asking for a certificate:
  $ oc get csr
  $ oc -n openshift-machine-api describe machines.machine.openshift.io {{ machine }}
  If a request is pending, the machine approver's log says why. If there is none, read the instance's serial console for Ignition errors, and its journal over SSH.
inputs:
  machines: {objects: Machine, namespace: openshift-machine-api}
  nodes: {objects: Node}
for_each: {machine: machines}
when:
  - machine.status.phase == "Provisioned" && machine.status.nodeRef == null
  - 'cluster.platform == "BareMetal" ? lasted(machine.metadata.creationTimestamp, "90m") : lasted(machine.metadata.creationTimestamp, "30m")'
  # A node can work without ever being linked to its Machine.
  - nodes.named(machine.metadata.name).seen().size() == 0 && !machine.status.addresses.exists(a, nodes.named(a.address).seen().size() > 0)
severity_when:
  warning: cluster.platform == "BareMetal" && !cluster.installing
message: "Machine {{ machine }} has been without a node {{ for_how_long(machine.metadata.creationTimestamp) }}, and is still Provisioned"
evidence: machine.status.phase
since: machine.metadata.creationTimestamp
explained_by: [boot-image-rejects-dns-unit]
cases:
  - name: no node after an hour
    cluster: {platform: AWS}
    objects:
      - &machine
        kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {phase: Provisioned, addresses: [{address: worker-a.example.com}]}
    expect: found
    says: still Provisioned
  - name: the node is there, only not linked
    cluster: {platform: AWS}
    objects:
      - *machine
      - {kind: Node, metadata: {name: worker-a.example.com}}
      - {kind: Machine, apiVersion: machine.openshift.io/v1beta1, metadata: {name: b, namespace: openshift-machine-api}, status: {phase: Provisioned, nodeRef: {name: b}}}
    expect: clear
  - name: it was created ten minutes ago
    cluster: {platform: AWS}
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api, creationTimestamp: "2024-03-05T11:50:00Z"}
        status: {phase: Provisioned, addresses: [{address: worker-a.example.com}]}
    expect: clear
  - name: a physical host after three hours
    cluster: {platform: BareMetal}
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api, creationTimestamp: "2024-03-05T09:00:00Z"}
        status: {phase: Provisioned, addresses: [{address: worker-a.example.com}]}
    expect: found
    severity: warning
