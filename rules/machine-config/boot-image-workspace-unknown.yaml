id: boot-image-workspace-unknown
title: A vSphere machine set is in none of the cluster's failure domains
component: machine-config
severity: error
explanation: >-
  The controller uploads a boot image template to the failure domain that matches the machine set's
  workspace. This workspace matches none, so its boot image is not updated and the operator is
  degraded.
remediation: |
  Compare the workspaces with the failure domains:
  $ oc -n openshift-machine-api get machinesets.machine.openshift.io -o custom-columns=NAME:.metadata.name,WORKSPACE:.spec.template.spec.providerSpec.value.workspace
  $ oc get infrastructure cluster -o jsonpath='{.spec.platformSpec.vsphere.failureDomains}'
  Make them agree, or leave this set out of spec.managedBootImages in the MachineConfiguration named cluster.
signature:
  pattern: 'does not match any vCenter/failure domain in the Infrastructure object'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/vsphere_helpers.go, text: 'does not match any vCenter/failure domain in the Infrastructure object'}
cases:
  - name: another datastore
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'providerSpec workspace (server: vcenter.example.com) does not match any vCenter/failure domain in the Infrastructure object'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'providerSpec workspace (server: vcenter.example.com) does not match any vCenter/failure domain in the Infrastructure object'
    expect: clear
