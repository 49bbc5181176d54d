id: azure-availability-set-not-updatable
title: New Azure machines fail because their availability set cannot be changed
component: machine-api
severity: error
explanation: >-
  In a region without zones, each MachineSet has an availability set. These releases ask for a
  different number of fault domains than the set was created with, and Azure does not allow that
  number to change. Every new Machine of an older MachineSet fails.
remediation: |
  Read Azure's whole answer:
  $ oc -n openshift-machine-api describe machines.machine.openshift.io {{ hit.captures.machine }}
  Update to a release with the fix. For capacity until then, copy the MachineSet under a new name, which gives it a new availability set.
signature:
  pattern: 'failed to create availability set (?<set>\S+) for machine (?<machine>[^\s:]+)'
  unless: 'AuthorizationFailed|AADSTS|TooManyRequests|[Qq]uota'
  in: [{kind: Machine}, {logs: openshift-machine-api, container: machine-controller}]
applies: cluster.platform == "Azure"
inputs:
  machines: {objects: Machine, namespace: openshift-machine-api}
  sets: {objects: MachineSet, namespace: openshift-machine-api}
let:
  machine: machines.named(hit.captures.machine).seen().first()
  set: sets.named(machine.metadata.labels["machine.openshift.io/cluster-api-machineset"]).seen().first()
  names_fault_domains: hit.text.contains("platformFaultDomainCount")
  predates_update: set != null && age(set.metadata.creationTimestamp) > age(cluster.started) && cluster.source_version != null
subjects: [hit, machine]
only_if_claimed: true
bugs:
  - id: OCPBUGS-56380
    evidence: derived
    affects: {running: ">=4.15.48 <4.15.52 || >=4.16.38 <4.16.42 || >=4.17.17 <4.17.32 || >=4.18.1 <4.18.16"}
    fixed_in: [4.15.52, 4.16.42, 4.17.32, 4.18.16]
    suspected_by: names_fault_domains || predates_update
    ruled_out_by: machine.spec.providerSpec.value.zone.orValue("") != ""
    confirmed_by: names_fault_domains && cluster.version != null
    to_confirm: Check that the region has no zones, and that Azure's answer is about the fault domain count of {{ hit.captures.set }}.
  - {id: OCPBUGS-45663, evidence: generic}
sources:
  - {repo: openshift/machine-api-provider-azure, release: release-4.16, file: pkg/cloud/azure/actuators/machine/reconciler.go, text: 'failed to create availability set'}
cases:
  - name: Azure refuses the new count
    cluster: {version: 4.17.20, platform: Azure}
    logs: &logs
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] failed to create availability set worker-as for machine worker-x2x4z: Code="PropertyChangeNotAllowed" Message="Changing property 'platformFaultDomainCount' is not allowed."
    expect: found
    bugs: {OCPBUGS-56380: confirmed}
  - name: a set from before the update, with Azure's answer cut off
    cluster: {version: 4.17.10, target: 4.17.20, platform: Azure}
    objects:
      - &set {kind: MachineSet, apiVersion: machine.openshift.io/v1beta1, metadata: {name: worker, namespace: openshift-machine-api, creationTimestamp: "2024-01-01T00:00:00Z"}}
      - &machine
        kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-x2x4z, namespace: openshift-machine-api, labels: {machine.openshift.io/cluster-api-machineset: worker}}
        spec: {providerSpec: {value: {zone: ""}}}
        status: {phase: Failed, errorMessage: "failed to create availability set worker-as for machine worker-x2x4z: StatusCode=409"}
    expect: found
    bugs: {OCPBUGS-56380: suspected}
  - name: the same error on a release before the change
    cluster: {version: 4.14.10, platform: Azure}
    objects: [*machine]
    expect: clear
  - name: another platform
    cluster: {version: 4.17.20, platform: AWS}
    logs: *logs
    expect: not_applicable
  - name: Azure refuses for another reason
    cluster: {version: 4.17.20, platform: Azure}
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] failed to create availability set worker-as for machine worker-x2x4z: Code="PropertyChangeNotAllowed" Message="Changing property 'location' is not allowed."
    expect: clear
  - name: a machine in a zone
    cluster: {version: 4.17.10, target: 4.17.20, platform: Azure}
    objects:
      - *set
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-x2x4z, namespace: openshift-machine-api, labels: {machine.openshift.io/cluster-api-machineset: worker}}
        spec: {providerSpec: {value: {zone: "1"}}}
        status: {phase: Failed, errorMessage: "failed to create availability set worker-as for machine worker-x2x4z: StatusCode=409"}
    expect: clear
