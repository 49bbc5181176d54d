id: csi-operator-panics-on-csidriver-labels
title: A CSI driver operator panics on a CSIDriver object that has no labels
component: storage
severity: error
explanation: >-
  The operator adds a label to its CSIDriver object without checking that the object has any, and
  panics with "assignment to entry in nil map" in ApplyCSIDriver. It stops reconciling the driver,
  and the storage operator degrades.
remediation: |
  Confirm the stack, and see which CSIDriver has no labels:
  $ oc -n openshift-cluster-csi-drivers logs {{ hit.pod }} --tail=100
  $ oc get csidrivers --show-labels
  Update to a release with the fix.
signature:
  pattern: 'assignment to entry in nil map'
  followed_by: 'ApplyCSIDriver'
  in: [{logs: openshift-cluster-csi-drivers, pod: "*-csi-driver-operator-*"}, {operator: storage}]
bugs:
  - id: OCPBUGS-60597
    affects: {running: ">=4.16 <4.21"}
    fixed_in: [release-4.16, 4.17.39, release-4.18, release-4.19, release-4.20]
cases:
  - name: the Azure Disk operator panics
    cluster: {version: 4.17.37}
    logs:
      openshift-cluster-csi-drivers/azure-disk-csi-driver-operator-1/operator: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 runtime.go:79] Observed a panic: "assignment to entry in nil map"
        2024-03-05T11:58:00.000000000Z github.com/openshift/library-go/pkg/operator/resource/resourceapply.ApplyCSIDriver({0x1, 0x2})
    expect: found
    bugs: {OCPBUGS-60597: confirmed}
  - name: a nil map elsewhere
    cluster: {version: 4.17.37}
    logs:
      openshift-cluster-csi-drivers/azure-disk-csi-driver-operator-1/operator: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 runtime.go:79] Observed a panic: "assignment to entry in nil map"
        2024-03-05T11:58:00.000000000Z main.main()
    expect: clear
