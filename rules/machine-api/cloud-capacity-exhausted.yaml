id: cloud-capacity-exhausted
title: The provider has no capacity for a new instance or disk
component: machine-api
severity: error
role: class
explanation: >-
  The request is allowed, but the zone, hypervisor or datastore has no room for it: the instance type
  is sold out there, or the hosts or disks are full. Raising a quota does not help.
remediation: |
  See which instance type and zone the waiting Machines ask for:
  $ oc -n openshift-machine-api get machines.machine.openshift.io -o wide
  Choose another type or zone in the MachineSet, or on your own infrastructure add hosts or free the datastore. Then delete any Machine that has Failed, so that it is made again.
signature:
  pattern:
    - 'InsufficientInstanceCapacity|We currently do not have sufficient \S+ capacity'  # AWS
    - 'ZonalAllocationFailed|SkuNotAvailable|We do not have sufficient capacity for the requested VM size'  # Azure
    - 'ZONE_RESOURCE_POOL_EXHAUSTED|does not have enough resources available to fulfill the request'  # GCP
    - 'No valid host was found'  # OpenStack
    - 'Insufficient disk space on datastore|Insufficient resources to satisfy configured failover level|host does not have sufficient memory resources'  # vSphere
  in:
    - {kind: "*"}
    - {logs: openshift-machine-api, container: machine-controller}
    - {logs: openshift-cloud-credential-operator}
    - {logs: openshift-cloud-controller-manager}
    - {logs: openshift-cluster-csi-drivers, container: csi-driver}
inputs:
  operators: {objects: ClusterOperator}
  machines: {objects: Machine, namespace: openshift-machine-api}
let:
  machines_run: machines.seen().size() > 0 && machines.seen().all(m, m.status.phase == "Running" || !lasted(m.metadata.creationTimestamp, "10m"))
  # Controllers retry, so a log line or event matters only if something is left undone.
  is_harmless: >-
    hit.source in ["log", "event"] && hit.kind != "PersistentVolumeClaim"
    && operators.named(hit.operator).seen().exists(o, o.is("Available") && !o.is("Degraded"))
    && (hit.operator != "machine-api" || machines_run)
when: '!is_harmless'
message: "{{ hit.where }} gets no capacity from the provider: {{ hit.text }}"
cases:
  - name: an AWS zone is sold out
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'InsufficientInstanceCapacity: We currently do not have sufficient m6i.xlarge capacity in the Availability Zone you requested'}
    expect: found
    severity: error
  - name: the OpenStack hosts are full
    objects:
      - &operator {kind: ClusterOperator, metadata: {name: machine-api}, status: {conditions: [{type: Available, status: "True"}]}}
      - {kind: Machine, apiVersion: machine.openshift.io/v1beta1, metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api, creationTimestamp: "2024-03-05T11:00:00Z"}, status: {phase: Provisioning}}
    logs: &error
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] error creating server: No valid host was found. There are not enough hosts available.
    expect: found
    severity: error
  - name: one such line, and every machine runs
    objects:
      - *operator
      - {kind: Machine, apiVersion: machine.openshift.io/v1beta1, metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api}, status: {phase: Running}}
    logs: *error
    expect: clear
  - name: a vSphere datastore is full
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] Insufficient disk space on datastore 'ds1'.
    expect: found
  - name: the cluster's own nodes are full
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] 0/6 nodes are available: 3 Insufficient cpu
    expect: clear
