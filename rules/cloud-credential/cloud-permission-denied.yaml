id: cloud-permission-denied
title: The cluster's cloud identity lacks a permission
component: cloud-credential
severity: error
role: class
explanation: >-
  The provider accepts the login but refuses the action. The role or policy of the cluster's
  identity does not grant it, or a policy of the organisation forbids it. Most providers name the
  action and the identity in the error.
remediation: |
  Compare what the component asks for with what its identity is granted at the provider:
  $ oc -n openshift-cloud-credential-operator get credentialsrequests -o yaml
  Grant the action that the error names, or lift the policy that denies it. The controllers retry by themselves, but a Machine that has Failed must be deleted.
signature:
  pattern:
    - 'UnauthorizedOperation|is not authorized to perform: |You are not authorized to perform this operation'  # AWS
    - 'Not authorized to perform sts:AssumeRole'  # AWS
    - 'does not have authorization to perform action|RequestDisallowedByPolicy'  # Azure
    - 'googleapi: Error 403: (Required ''[\w.]+'' permission|Permission |.* does not have )'  # GCP
    - 'IAM_PERMISSION_DENIED|code = PermissionDenied desc = Permission .?iam\.'  # GCP
    - 'Policy doesn''t allow \S+ to be performed|is disallowed by policy'  # OpenStack
    - 'Permission to perform this operation was denied'  # vSphere
  in:
    - {kind: "*"}
    - {logs: openshift-machine-api, container: machine-controller}
    - {logs: openshift-cloud-credential-operator}
    - {logs: openshift-cloud-controller-manager}
    - {logs: openshift-cluster-csi-drivers, container: csi-driver}
    - {logs: openshift-image-registry}
    - {logs: openshift-ingress-operator}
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
when: '!is_harmless || (hit.count >= 10 && lasted(hit.first_seen, "15m"))'
severity_when: {warning: is_harmless}
message: "{{ hit.where }} is denied by the provider: {{ hit.text }}"
explains: [machine-failed, machine-stuck-provisioning]
cases:
  - name: AWS refuses to launch an instance
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'error launching instance: You are not authorized to perform this operation. Encoded authorization failure message'}
    expect: found
    severity: error
  - name: an Azure role was removed
    objects:
      - &operator {kind: ClusterOperator, metadata: {name: machine-api}, status: {conditions: [{type: Available, status: "True"}]}}
      - {kind: Machine, apiVersion: machine.openshift.io/v1beta1, metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api, creationTimestamp: "2024-03-05T11:00:00Z"}, status: {phase: Provisioning}}
    logs: &error
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] Code="AuthorizationFailed" Message="The client 'a' does not have authorization to perform action 'Microsoft.Compute/virtualMachines/write'"
    expect: found
    severity: error
  - name: one such line, and every machine runs
    objects:
      - *operator
      - {kind: Machine, apiVersion: machine.openshift.io/v1beta1, metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api}, status: {phase: Running}}
    logs: *error
    expect: clear
  - name: a GCP role lacks a permission
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] googleapi: Error 403: Required 'compute.instances.create' permission for 'projects/a', forbidden
    expect: found
  - name: an OpenStack policy
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] Policy doesn't allow os_compute_api:servers:create to be performed.
    expect: found
  - name: a vCenter privilege
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] ServerFaultCode: Permission to perform this operation was denied.
    expect: found
  - name: the cluster's own RBAC
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] nodes is forbidden: User "a" cannot list resource "nodes"
    expect: clear
  - name: a working operator keeps being refused
    objects:
      - {kind: ClusterOperator, metadata: {name: ingress}, status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}}
      - {kind: Event, metadata: {name: e, namespace: openshift-ingress}, type: Warning, involvedObject: {kind: Service, name: router-default, namespace: openshift-ingress}, count: 12, firstTimestamp: "2024-03-05T11:00:00Z", lastTimestamp: "2024-03-05T11:59:00Z", message: UnauthorizedOperation}
    expect: found
    severity: warning
