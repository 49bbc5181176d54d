id: machine-set-short
title: A MachineSet has fewer ready machines than it should
component: machine-api
severity: warning
role: symptom
explanation: >-
  Some of the set's replicas have no Machine, or a Machine without a ready node. The cluster has
  less capacity than was asked for.
remediation: |
  Find the Machines that are not Running, and the set's own errors:
  $ oc -n openshift-machine-api get machines.machine.openshift.io -o wide
  $ oc -n openshift-machine-api describe machinesets.machine.openshift.io {{ set }}
  $ oc -n openshift-machine-api logs deployment/machine-api-controllers -c machineset-controller --tail=100
inputs:
  sets: {objects: MachineSet, namespace: openshift-machine-api}
  machines: {objects: Machine, namespace: openshift-machine-api}
  nodes: {objects: Node}
for_each: {set: sets}
let:
  ready: set.status.readyReplicas.orValue(0)
  members: machines.seen().filter(m, m.metadata.labels["machine.openshift.io/cluster-api-machineset"] == set.metadata.name)
  unready: members.filter(m, m.status.phase != "Running" || nodes.named(m.status.nodeRef.name).seen().exists(n, !n.ready()))
when:
  - ready < set.spec.replicas && set.metadata.deletionTimestamp == null
  # Nodes reboot in an update, and a set that has just grown needs time.
  - '!cluster.changing && lasted(set.metadata.creationTimestamp, "30m")'
  - members.all(m, lasted(m.metadata.creationTimestamp, "30m"))
message: "MachineSet {{ set }} has {{ ready }} of {{ set.spec.replicas }} machines ready{{ unready.size() > 0 ? ', and waits for ' + unready.map(m, m.status.nodeRef.name.orValue(m.metadata.name)).join(', ') : '' }}"
evidence: set.status.errorMessage.orValue(set.spec.replicas)
cases:
  - name: one node is down and one machine was never made
    objects:
      - &set
        kind: MachineSet
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a, namespace: openshift-machine-api, creationTimestamp: "2024-01-01T00:00:00Z"}
        spec: {replicas: 3}
        status: {readyReplicas: 1, errorMessage: the template is invalid}
      - &machine
        kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a-b8pzk, namespace: openshift-machine-api, labels: {machine.openshift.io/cluster-api-machineset: worker-a}}
        status: {phase: Running, nodeRef: {name: node-b}}
      - &node {kind: Node, metadata: {name: node-b}, status: {conditions: [{type: Ready, status: Unknown}]}}
    expect: found
    says: 1 of 3 machines ready, and waits for node-b
  - name: one set has just grown, and one is being deleted
    objects:
      - *set
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api, creationTimestamp: "2024-03-05T11:55:00Z", labels: {machine.openshift.io/cluster-api-machineset: worker-a}}
        status: {phase: Provisioned}
      - {kind: MachineSet, apiVersion: machine.openshift.io/v1beta1, metadata: {name: worker-b, namespace: openshift-machine-api, deletionTimestamp: "2024-03-05T11:55:00Z"}, spec: {replicas: 1}}
    expect: clear
  - name: its node reboots in an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects: [*set, *machine, *node]
    expect: clear
