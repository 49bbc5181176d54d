id: boot-image-architecture-unreadable
title: The boot image controller cannot read a MachineSet's architecture
component: machine-config
severity: error
explanation: >-
  To choose a boot image, the controller reads the architecture from the MachineSet's
  capacity.cluster-autoscaler.kubernetes.io/labels annotation. It does not accept the value there,
  and degrades the machine-config operator. Some releases fail on any annotation that lists more
  than one label.
remediation: |
  Find the MachineSet with that value:
  $ oc -n openshift-machine-api get machinesets.machine.openshift.io -o yaml
  Reduce the annotation to one valid label, such as `kubernetes.io/arch=amd64`. The others can return on a fixed version.
signature:
  pattern: '(?:invalid architecture value found|kubernetes\.io/arch label not found) in annotation: ?(?<value>\S*)'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
bugs:
  - id: OCPBUGS-60119
    fixed_in: [4.18.27, 4.19.9, 4.20.0]
    suspected_by: hit.captures.value.contains(",")
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/ms_helpers.go, text: 'invalid architecture value found in annotation:'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/ms_helpers.go, text: 'kubernetes.io/arch label not found in annotation:'}
cases:
  - name: the annotation has two labels
    cluster: {version: 4.18.20, target: 4.19.7, platform: AWS}
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - {type: Degraded, status: "True", message: 'error syncing MAPI MachineSet a: invalid architecture value found in annotation: kubernetes.io/arch=amd64,team=shop'}
    expect: found
    bugs: {OCPBUGS-60119: confirmed}
  - name: the architecture is really wrong
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - {type: Degraded, status: "True", message: 'invalid architecture value found in annotation: kubernetes.io/arch=amd46'}
    expect: found
    bugs: {OCPBUGS-60119: related}
  - name: the annotation is only absent
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:59:00.000000000Z Defaulting to control plane architecture, as no architecture value was found in the annotation
    expect: clear
