id: vsphere-too-old-for-csi
title: The vSphere version or virtual hardware is too old for the CSI driver
component: storage
severity: info
explanation: >-
  The vSphere CSI driver needs virtual hardware version 15 and a recent vCenter and ESXi. The
  storage operator found an older one, and blocks the next minor update, which depends on that
  driver.
remediation: |
  Read which node or host is too old:
  $ oc describe clusteroperator storage
  Update vCenter and ESXi, or drain and power off each node in turn and upgrade its hardware version. Upgrade the template too.
signature:
  pattern:
    - 'hardware version vmx-\d+, which is below the minimum required version'
    - 'found older vcenter version'
    - 'is on ESXI version \S+ which is below minimum required version'
  in: [{operator: storage, condition: Upgradeable}, {kind: ClusterVersion}]
severity_when:
  error: cluster.phase == "refused"
sources:
  - {repo: openshift/vmware-vsphere-csi-driver-operator, release: release-4.22, file: pkg/operator/vspherecontroller/checks/check_nodes.go, text: ', which is below the minimum required version'}
  - {repo: openshift/vmware-vsphere-csi-driver-operator, release: release-4.22, file: pkg/operator/vspherecontroller/checks/check_vcenter.go, text: 'found older vcenter version'}
  - {repo: openshift/vmware-vsphere-csi-driver-operator, release: release-4.22, file: pkg/operator/vspherecontroller/checks/check_nodes.go, text: 'is on ESXI version %s, which is below minimum required version'}
cases:
  - name: old virtual hardware
    objects:
      - &operator
        kind: ClusterOperator
        metadata: {name: storage}
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'node worker-0 has hardware version vmx-13, which is below the minimum required version 15'
    expect: found
  - name: another gate
    objects:
      - kind: ClusterOperator
        metadata: {name: storage}
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'found existing unsupported csi.vsphere.vmware.com driver'
    expect: clear
  - name: an old host
    objects: [{kind: ClusterOperator, metadata: {name: storage}, status: {conditions: [{type: Upgradeable, status: "False", message: "host host-12 is on ESXI version 6.7.3, which is below minimum required version 7.0.2"}]}}]
    expect: found
  - name: an update is refused for it
    objects:
      - *operator
      - {kind: ClusterVersion, metadata: {name: version}, spec: {desiredUpdate: {version: 4.13.3}}, status: {desired: {version: 4.12.20}, history: [{state: Completed, version: 4.12.20}], conditions: [{type: ReleaseAccepted, status: "False"}]}}
    expect: found
    severity: error
