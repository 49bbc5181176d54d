id: vsphere-problem-detector-map-race
title: The vSphere problem detector crashes on a race between its node checks
component: storage
severity: warning
explanation: >-
  The detector checks nodes in parallel, and two checks record their changed-block-tracking result
  in one map at the same moment. The Go runtime ends it with "concurrent map writes". The pod
  restarts by itself, and volumes are not affected.
remediation: |
  See how often it happens:
  $ oc -n openshift-cluster-storage-operator get pod {{ hit.pod }}
  Nothing needs repair. Update to a later z-stream.
signature:
  pattern: 'concurrent map writes'
  followed_by: 'SetCbtData'
  in: [{logs: openshift-cluster-storage-operator, pod: vsphere-problem-detector-*}]
bugs:
  - id: OCPBUGS-70365
    affects: {running: ">=4.16 <4.22"}
    fixed_in: [release-4.16, release-4.17, release-4.18, release-4.19, release-4.20, release-4.21, release-4.22]
cases:
  - name: the race in the CBT check
    cluster: {version: 4.18.10}
    logs:
      openshift-cluster-storage-operator/vsphere-problem-detector-operator-1/operator/previous: |
        2024-03-05T11:58:00.000000000Z fatal error: concurrent map writes
        2024-03-05T11:58:00.000000000Z util.(*ClusterInfo).SetCbtData(0xc000, {0x1, 0x5})
    expect: found
    bugs: {OCPBUGS-70365: confirmed}
  - name: a race elsewhere
    cluster: {version: 4.18.10}
    logs:
      openshift-cluster-storage-operator/vsphere-problem-detector-operator-1/operator/previous: |
        2024-03-05T11:58:00.000000000Z fatal error: concurrent map writes
        2024-03-05T11:58:00.000000000Z main.main()
    expect: clear
