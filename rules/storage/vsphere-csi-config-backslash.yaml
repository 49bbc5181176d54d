id: vsphere-csi-config-backslash
title: A backslash in the vCenter login breaks the vSphere CSI driver's config file
component: storage
severity: error
explanation: >-
  The operator copies the vCenter login into the driver's INI file without escaping it. A user name
  of the form DOMAIN\user makes that file unreadable, so the CSI controller exits at start and no
  volume is provisioned or attached.
remediation: |
  Confirm the parser's error:
  $ oc -n openshift-cluster-csi-drivers logs {{ hit.pod }} -c csi-driver --previous --tail=20
  In the secret kube-system/vsphere-creds, change DOMAIN\user to user@domain. If it already has that form, choose a password without a backslash or quote.
signature:
  pattern: ['unknown escape sequence', 'must be followed by new line or double quote']
  in: [{logs: openshift-cluster-csi-drivers, pod: vmware-vsphere-csi-driver-controller-*}]
applies: cluster.platform == "VSphere"
# Other parsers use the same words, so pasted text must name the driver.
when: hit.pod != null || hit.text.matches("[vV][sS]phere|config/config.go")
bugs:
  - id: OCPBUGS-46574
    evidence: derived
    fixed_in: [release-4.17, release-4.18, release-4.19]
    to_confirm: Ask whether the vCenter user name contains a backslash. The archive does not hold it.
  - {id: OCPBUGS-62344, evidence: generic}
sources:
  - {repo: openshift/vmware-vsphere-csi-driver-operator, release: release-4.22, file: vendor/gopkg.in/gcfg.v1/scanner/scanner.go, text: 'unknown escape sequence'}
  - {repo: openshift/vmware-vsphere-csi-driver-operator, release: release-4.22, file: vendor/gopkg.in/gcfg.v1/scanner/scanner.go, text: 'must be followed by new line or double quote'}
cases:
  - name: the driver cannot parse its config
    cluster: {version: 4.17.5, platform: VSphere}
    logs: &logs
      openshift-cluster-csi-drivers/vmware-vsphere-csi-driver-controller-1/csi-driver: |
        2024-03-05T11:58:00.000000000Z {"level":"error","msg":"error while reading config file: 6:14: unknown escape sequence"}
    expect: found
    bugs: {OCPBUGS-46574: suspected}
  - name: the config fails for another reason
    cluster: {version: 4.17.5, platform: VSphere}
    logs:
      openshift-cluster-csi-drivers/vmware-vsphere-csi-driver-controller-1/csi-driver: |
        2024-03-05T11:58:00.000000000Z {"level":"error","msg":"error while reading config file: 6:14: expected section header"}
    expect: clear
  - name: another platform
    cluster: {version: 4.17.5, platform: AWS}
    logs: *logs
    expect: not_applicable
  - name: the same words from an unknown parser
    cluster: {version: 4.17.5, platform: VSphere}
    objects: [{kind: Pod, metadata: {name: vmware-vsphere-csi-driver-node-1, namespace: openshift-cluster-csi-drivers}}]
    pasted: 'error: template.go:6:14: unknown escape sequence'
    expect: clear
