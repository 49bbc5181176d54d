id: operator-unmanaged
title: An operator has been set to Unmanaged
component: operators
severity: warning
explanation: >-
  With managementState Unmanaged, the operator leaves its component alone. It repairs nothing and
  rolls out no new version, so an update waits on it for ever or leaves the component behind.
remediation: |
  Find out why it was set, since hand-made changes to the component will be undone:
  $ oc get {{ it.kind.lowerAscii() }}.{{ it.apiVersion.split("/").first() }} {{ it }} -o yaml
  Then set spec.managementState back to Managed.
inputs:
  resources: {objects: "*.operator.openshift.io"}
for_each: {it: resources}
when:
  - it.spec.managementState == "Unmanaged"
  # This is a supported way to keep the sample content as it is.
  - '!it.apiVersion.startsWith("samples.")'
severity_when:
  error: cluster.updating && cluster.failing
key: "{{ it.kind }}"
message: "{{ it.kind }} {{ it }} has managementState Unmanaged"
cases:
  - name: the console is unmanaged
    objects: [&console {apiVersion: operator.openshift.io/v1, kind: Console, metadata: {name: cluster}, spec: {managementState: Unmanaged}}]
    expect: found
    says: oc get console.operator.openshift.io cluster
  - name: the registry is removed, as is usual on bare metal
    objects: [{apiVersion: imageregistry.operator.openshift.io/v1, kind: Config, metadata: {name: cluster}, spec: {managementState: Removed}}]
    expect: clear
  - name: the samples are kept as they are
    objects:
      - {apiVersion: samples.operator.openshift.io/v1, kind: Config, metadata: {name: cluster}, spec: {managementState: Unmanaged}}
    expect: clear
  - name: an update fails meanwhile
    objects:
      - *console
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Partial, version: 4.14.2}, {state: Completed, version: 4.14.1}]
          conditions: [{type: Failing, status: "True"}]
    expect: found
    severity: error
