id: vsphere-disk-uuid-disabled
title: A node's virtual machine does not have disk.EnableUUID
component: storage
severity: error
explanation: >-
  A vSphere node finds an attached disk by its UUID, which the virtual machine shows only when
  disk.EnableUUID is TRUE. Without that, volumes attach and are never mounted.
remediation: |
  See which nodes the detector names:
  $ oc -n openshift-cluster-storage-operator logs deployment/vsphere-problem-detector-operator --tail=200
  Drain and power off each of them in turn, and set disk.EnableUUID to TRUE in its advanced parameters. Set it in the template too.
signature:
  pattern:
    - 'has empty disk\.[Ee]nableUUID'
    - 'disk\.[Ee]nableUUID ?(?:=|is) ?(?:FALSE|false|not )'
  in: [{operator: storage}, {logs: openshift-cluster-storage-operator, pod: vsphere-problem-detector-*}]
severity_when: {warning: hit.source == "log" || hit.trouble() != "error"}
sources:
  - {repo: openshift/vsphere-problem-detector, release: release-4.22, file: pkg/check/node_uuid.go, text: 'has empty disk.enableUUID'}
  - {repo: openshift/vsphere-problem-detector, release: release-4.22, file: pkg/check/node_uuid.go, text: 'disk.enableUUID = FALSE'}
cases:
  - name: the parameter is absent
    objects:
      - kind: ClusterOperator
        metadata: {name: storage}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'VSphereProblemDetectorControllerDegraded: node worker-1 has empty disk.enableUUID'
    expect: found
  - name: the check passes
    logs:
      openshift-cluster-storage-operator/vsphere-problem-detector-operator-1/operator: |
        2024-03-05T11:59:00.000000000Z ... the node has correct disk.enableUUID
    expect: clear
  - name: only the detector's log says so
    logs: {openshift-cluster-storage-operator/vsphere-problem-detector-operator-1/operator: "2024-03-05T11:59:00.000000000Z the node has empty disk.enableUUID"}
    expect: found
    severity: warning
