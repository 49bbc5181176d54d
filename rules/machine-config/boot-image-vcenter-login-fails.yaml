id: boot-image-vcenter-login-fails
title: The boot image controller cannot log in to vCenter
component: machine-config
severity: error
role: failure
explanation: >-
  On vSphere the machine-config operator uploads each new boot image as a template, with the
  credentials in the vsphere-creds Secret. It cannot get them or log in with them, so boot images are
  not updated and the operator is degraded.
remediation: |
  Read the whole error, and see that the Secret exists:
  $ oc get machineconfiguration cluster -o jsonpath='{.status.conditions}'
  $ oc -n kube-system describe secret vsphere-creds
  Correct the user name and password for that vCenter, or let the controller's pod reach it.
signature:
  pattern:
    - 'failed in (?:govmomi\.NewClient login|restClient\.Login|getClientsFromServerURL)'
    - 'failed to fetch vsphere-creds Secret'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/vsphere_helpers.go, text: 'failed in govmomi.NewClient login'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/vsphere_helpers.go, text: 'failed in restClient.Login'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/vsphere_helpers.go, text: 'failed in getClientsFromServerURL'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/platform_helpers.go, text: 'failed to fetch vsphere-creds Secret'}
cases:
  - name: a wrong password
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'failed in govmomi.NewClient login: ServerFaultCode: Cannot complete login'
    expect: found
  - name: no Secret
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'failed to fetch vsphere-creds Secret during machineset sync: not found'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'failed in govmomi.NewClient login: ServerFaultCode: Cannot complete login'
    expect: clear
