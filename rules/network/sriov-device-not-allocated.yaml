id: sriov-device-not-allocated
title: A pod on an SR-IOV network was given no virtual function
component: network
severity: error
role: class
explanation: >-
  The SR-IOV plugin needs the PCI address of a virtual function that the kubelet allocated to the
  pod. There is none, because the pod does not request the network's resource.
remediation: |
  Compare the pod's resources with the network's resourceName annotation:
  $ oc -n {{ hit.namespace }} get pod {{ hit.pod }} -o yaml
  $ oc get network-attachment-definitions -A -o yaml
  Request that resource, or repair the network resources injector, which adds it. Then create the pod again.
signature:
  pattern: 'VF pci addr is required'
  in: [{kind: Pod}]
only_if_failing: true
explains: [pod-sandbox-fails]
sources:
  - {repo: k8snetworkplumbingwg/sriov-cni, release: master, file: pkg/config/config.go, text: 'VF pci addr is required'}
cases:
  - name: no request
    objects:
      - kind: Pod
        metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {phase: Pending}
      - kind: Event
        metadata: {name: sandbox, namespace: openshift-monitoring}
        involvedObject: {kind: Pod, name: prometheus-k8s-0, namespace: openshift-monitoring}
        type: Warning
        reason: FailedCreatePodSandBox
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Failed to create pod sandbox: error adding container to network "net1": SRIOV-CNI failed to load netconf: LoadConf(): VF pci addr is required'
    expect: found
  - name: the function is taken
    objects:
      - kind: Pod
        metadata: {name: prometheus-k8s-0, namespace: openshift-monitoring, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {phase: Pending}
      - kind: Event
        metadata: {name: sandbox, namespace: openshift-monitoring}
        involvedObject: {kind: Pod, name: prometheus-k8s-0, namespace: openshift-monitoring}
        type: Warning
        reason: FailedCreatePodSandBox
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Failed to create pod sandbox: error adding container to network "net1": pci address 0000:3b:02.0 is already allocated'
    expect: clear
