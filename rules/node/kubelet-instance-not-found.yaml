id: kubelet-instance-not-found
title: The cloud provider cannot identify a node's instance
component: node
severity: error
role: failure
reach: node
explanation: >-
  The kubelet asks the cloud provider for its own instance before it registers, and the look-up
  fails. The provider searches by the node's hostname or UUID, within the folder, region or tags in
  the cloud provider config, and the machine is not found there.
remediation: |
  Compare the hostname of {{ hit.node }} with the instance's name, and its location with the config:
  $ oc -n openshift-config get configmap cloud-provider-config -o yaml
  Correct the name or the config, and check that the provider's credentials may see the instance. On vSphere the VM also needs disk.EnableUUID.
signature:
  pattern: 'failed to get (?:instance ID|external ID|node address|zone) from cloud provider'
  in: [{unit: kubelet}]
  cleared_by: 'Successfully registered node|Node was previously registered'
inputs:
  nodes: {objects: Node}
when: '!nodes.named(hit.node).seen().exists(n, n.ready())'
explains: [machine-never-joined]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/cloud-provider/cloud.go, text: 'failed to get instance ID from cloud provider'}
  - {repo: openshift/microshift, release: release-4.16, file: vendor/k8s.io/cloud-provider/node/helpers/address.go, text: 'failed to get node address from cloud provider'}
  - {repo: openshift/microshift, release: release-4.16, file: vendor/k8s.io/kubernetes/pkg/kubelet/kubelet_node_status.go, text: 'failed to get zone from cloud provider'}
cases:
  - name: no instance has that name
    files: &files
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] Unable to construct v1.Node object for kubelet: failed to get instance ID from cloud provider: instance not found
    expect: found
  - name: a retry finds it
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] Unable to construct v1.Node object for kubelet: failed to get instance ID from cloud provider: instance not found
        Mar 05 11:59:15 worker-0 hyperkube[2200]: I0305 11:59:30.1 2200 kubelet_node_status.go:73] Successfully registered node worker-0
    expect: clear
  - name: the node is ready
    objects: [{kind: Node, metadata: {name: worker-0}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files: *files
    expect: clear
