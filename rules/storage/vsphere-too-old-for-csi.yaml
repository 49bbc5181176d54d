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
    - 'found older (?:vcenter|esxi|ESXi) version'
    - 'is on ESXi version \S+ which is below the minimum'
  in: [{operator: storage, condition: Upgradeable}, {kind: ClusterVersion}]
severity_when:
  error: cluster.phase == "refused"
cases:
  - name: old virtual hardware
    objects:
      - kind: ClusterOperator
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
