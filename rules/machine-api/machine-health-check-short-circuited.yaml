id: machine-health-check-short-circuited
title: A MachineHealthCheck has stopped remediating, because too many machines are unhealthy
component: machine-api
severity: warning
role: symptom
explanation: >-
  More of the check's machines are unhealthy or not started than its maxUnhealthy allows. It takes
  that for an outage that new machines would not cure, and replaces none until the number falls.
remediation: |
  Find the unhealthy machines, and what they have in common:
  $ oc -n openshift-machine-api get machinehealthcheck {{ check }} -o yaml
  $ oc -n openshift-machine-api get machines.machine.openshift.io -o wide
  Repair or replace them by hand. Raise maxUnhealthy only if replacing them all at once is safe.
inputs:
  checks: {objects: MachineHealthCheck}
for_each: {check: checks}
let:
  allowed: check.condition("RemediationAllowed")
when: check.is_not("RemediationAllowed") && lasted(allowed, "10m")
key: "{{ check }}"
message: "MachineHealthCheck {{ check }}: {{ allowed.message }}"
evidence: allowed
cases:
  - name: three of four are unhealthy
    objects:
      - kind: MachineHealthCheck
        metadata: &check {name: workers, namespace: openshift-machine-api}
        status: {conditions: [{type: RemediationAllowed, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "Remediation is not allowed, the number of not started or unhealthy machines exceeds maxUnhealthy (total: 4, unhealthy: 3, maxUnhealthy: 40%)"}]}
    expect: found
    says: "unhealthy: 3"
  - name: new machines are starting
    objects: [{kind: MachineHealthCheck, metadata: *check, status: {conditions: [{type: RemediationAllowed, status: "False", lastTransitionTime: "2024-03-05T11:57:00Z"}]}}]
    expect: clear
  - name: it may remediate
    objects: [{kind: MachineHealthCheck, metadata: *check, status: {conditions: [{type: RemediationAllowed, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z"}]}}]
    expect: clear
