id: boot-image-template-name-too-long
title: The name for a vSphere boot image template is too long
component: machine-config
severity: error
explanation: >-
  The controller names a new template after the cluster and its failure domain, and vSphere allows 80
  characters. This name exceeds that, so the boot image is not updated and the operator is degraded.
remediation: |
  See the names that it is made from:
  $ oc get infrastructure cluster -o yaml
  Leave the machine set out of spec.managedBootImages in the MachineConfiguration named cluster, and upload its template by hand.
signature:
  pattern: 'length of VM template name [^\s"]+ exceeds the permitted limit'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/vsphere_helpers.go, text: 'length of VM template name `%s` exceeds the permitted limit'}
cases:
  - name: a long failure domain
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'length of VM template name `example-rhcos-a-long-name` exceeds the permitted limit of 80 characters'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'length of VM template name `example-rhcos-a-long-name` exceeds the permitted limit of 80 characters'
    expect: clear
