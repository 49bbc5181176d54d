id: vcenter-connection-fails
title: The cluster cannot connect to vCenter
component: storage
severity: error
role: failure
explanation: >-
  The vSphere storage components cannot open a session with vCenter. Volumes that are attached keep
  working, but none can be created, attached or detached, so a pod with a volume cannot move to
  another node.
remediation: |
  Read the whole error, and see which vCenter is configured:
  $ oc describe clusteroperator storage
  $ oc -n openshift-config get configmap cloud-provider-config -o yaml
  Check that address and the path to it from the control-plane nodes, through the proxy if there is one. The login is in the secret kube-system/vsphere-creds.
signature:
  pattern:
    - 'unable to login to vCenter'
    - 'error logging into vcenter'
    - 'VSphere\w+: .*[Ff]ailed to connect to \S+'
    - 'failed to connect to \S+: (ServerFaultCode|(Post|POST) "[^"]*/sdk")'
  in: [{operator: storage}, {logs: openshift-cluster-storage-operator, pod: vsphere-problem-detector-*}, {logs: openshift-cluster-csi-drivers, pod: vmware-vsphere-csi-driver-operator-*}]
applies: cluster.platform == "VSphere"
inputs:
  operators: {objects: ClusterOperator, name: storage}
severity_when:
  # Clusters that use no vSphere volumes run like this for years.
  warning: operators.seen().exists(o, o.is("Available") && !o.is("Degraded"))
bugs:
  - {id: OCPBUGS-33466, evidence: generic, fixed_in: [4.15.14]}
sources:
  - {repo: openshift/vsphere-problem-detector, release: release-4.22, file: pkg/operator/vsphere_check.go, text: 'unable to login to vCenter'}
  - {repo: openshift/vmware-vsphere-csi-driver-operator, release: release-4.22, file: pkg/operator/vspherecontroller/vspherecontroller.go, text: 'Failed to connect to'}
  - {repo: openshift/vsphere-problem-detector, release: release-4.22, file: pkg/operator/vsphere_check.go, text: 'failed to connect to %s: %s'}
  - {repo: openshift/vmware-vsphere-csi-driver-operator, release: release-4.22, file: pkg/operator/vclib/connection.go, text: 'error logging into vcenter: '}
cases:
  - name: the detector cannot reach it
    cluster: {platform: VSphere}
    objects:
      - &operator
        kind: ClusterOperator
        metadata: {name: storage}
        status: {conditions: [{type: Degraded, status: "True", message: 'VSphereProblemDetectorControllerDegraded: failed to connect to vcenter.example.com: Post "https://vcenter.example.com/sdk": EOF'}]}
    expect: found
    severity: error
    says: vcenter.example.com
  - name: a sidecar waits for its driver's socket
    cluster: {platform: VSphere}
    logs:
      openshift-cluster-storage-operator/vsphere-problem-detector-operator-1/operator: |
        2024-03-05T11:59:00.000000000Z W0305 11:59:00.000000 1 client.go:1] failed to connect to unix:///csi/csi.sock: retrying
    expect: clear
  - name: another platform
    cluster: {platform: AWS}
    objects: [*operator]
    expect: not_applicable
  - name: the operator still works
    cluster: {platform: VSphere}
    objects:
      - {kind: ClusterOperator, metadata: {name: storage}, status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}}
    logs: {openshift-cluster-storage-operator/vsphere-problem-detector-operator-1/operator: "2024-03-05T11:59:00.000000000Z unable to login to vCenter"}
    expect: found
    severity: warning
