id: machine-powered-off
title: A node's instance is powered off
component: machine-api
severity: error
reach: node
explanation: >-
  The provider reports the instance behind this Machine as stopped, so its kubelet no longer
  reports and the node is not ready. The Machine API does not start a stopped instance.
remediation: |
  Confirm the state:
  $ oc -n openshift-machine-api get machines.machine.openshift.io {{ machine }} -o wide
  Start the instance in the provider's console, and find in its audit log who stopped it. After a long stop, approve the node's pending certificate requests.
inputs:
  machines: {objects: Machine, namespace: openshift-machine-api}
  nodes: {objects: Node}
for_each: {machine: machines}
let:
  state: machine.metadata.annotations["machine.openshift.io/instance-state"].orValue(machine.status.providerStatus.instanceState)
  node: machine.status.nodeRef.name
when:
  # On GCP a stopped instance is called TERMINATED.
  - state in ["stopped", "Stopped", "Deallocated", "TERMINATED", "SUSPENDED", "poweredOff", "suspended", "SHUTOFF"]
  - machine.status.phase == "Running" && node != null
  - '!nodes.named(node).seen().exists(n, n.ready())'
message: "The instance of node {{ node }} (Machine {{ machine }}) is {{ state }}"
subjects: ['"Node/" + node', machine]
evidence: [state, 'nodes.named(node).seen().map(n, n.condition("Ready"))']
cases:
  - name: stopped in the console
    objects:
      - &machine
        kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api}
        status: {phase: Running, nodeRef: {name: worker-a}, providerStatus: {instanceState: stopped}}
    expect: found
    says: is stopped
  - name: started again, and the annotation lags
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api, annotations: {machine.openshift.io/instance-state: poweredOff}}
        status: {phase: Running, nodeRef: {name: worker-a}}
      - {kind: Node, metadata: {name: worker-a}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: clear
  - name: the instance runs
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api}
        status: {phase: Running, nodeRef: {name: worker-a}, providerStatus: {instanceState: running}}
    expect: clear
  - name: it is stopped to be deleted
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api}
        status: {phase: Deleting, nodeRef: {name: worker-a}, providerStatus: {instanceState: stopped}}
    expect: clear
