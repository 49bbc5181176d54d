id: node-name-invalid
title: A node cannot register, because its hostname is not a valid name
component: node
severity: error
reach: node
explanation: >-
  The kubelet names its Node, and the label kubernetes.io/hostname, after the hostname. That must be
  a lower-case DNS name, and the label at most 63 characters long. The API rejects this one, so the
  node never joins.
remediation: |
  On the node, over SSH or the console, read the name:
  $ hostnamectl
  Give the machine a shorter name without underscores, in DHCP, reverse DNS or its own configuration, and restart the kubelet.
signature:
  pattern: 'Unable to register node .*Node "[^"]*" is invalid: \[?metadata\.(?:name: Invalid value|labels: Invalid value: "[^"]*": must be no more than 63)'
  in: [{unit: kubelet}]
  cleared_by: 'Successfully registered node'
only_if_failing: true
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/kubelet_node_status.go, text: 'Unable to register node with API server'}
cases:
  - name: an underscore
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 kubelet_node_status.go:92] "Unable to register node with API server" err="Node \"node_a\" is invalid: metadata.name: Invalid value: \"node_a\": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters"
    expect: found
  - name: the API is down
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: E0305 11:59:00.000000 7 kubelet_node_status.go:92] "Unable to register node with API server" err="connection refused"
    expect: clear
