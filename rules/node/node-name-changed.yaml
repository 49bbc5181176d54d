id: node-name-changed
title: A node's hostname no longer matches the name in its kubelet's certificate
component: node
severity: error
reach: node
explanation: >-
  A kubelet may change only the Node that its client certificate names. This machine's hostname has
  changed since that was issued, as when DHCP or reverse DNS starts to give the long name for the
  short one. The API forbids its requests, and the old Node goes NotReady.
remediation: |
  On the machine, over SSH or the console, compare the two names:
  $ hostnamectl
  $ openssl x509 -noout -subject -in /var/lib/kubelet/pki/kubelet-client-current.pem
  Restore the old name with `hostnamectl set-hostname {{ hit.captures.old }}`, correct DHCP or DNS to agree, and restart the kubelet.
signature:
  pattern:
    - 'node "(?<old>[^"]+)" (?:is not allowed to|cannot) modify node "(?<new>[^"]+)"'
    - 'leases\.coordination\.k8s\.io "(?<new>[^"]+)" is forbidden: User "system:node:(?<old>[^"]+)".*can only access node lease with the same name'
  in: [{unit: kubelet}]
message: "The kubelet calls itself {{ hit.captures.new }}, and its certificate is for {{ hit.captures.old }}"
subjects: ['"Node/" + hit.captures.old', hit]
explains: [rbac-denied]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/plugin/pkg/admission/noderestriction/admission.go, text: 'node %q is not allowed to modify node'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/plugin/pkg/admission/noderestriction/admission.go, text: 'can only access node lease with the same name'}
cases:
  - name: the long name replaced the short one
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] Unable to register node: nodes "worker-0.example.com" is forbidden: node "worker-0" is not allowed to modify node "worker-0.example.com"
    expect: found
    says: 'set-hostname worker-0'
  - name: a label is refused
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 hyperkube[2200]: E0305 11:59:10.1 2200 kubelet_node_status.go:92] nodes "worker-0" is forbidden: is not allowed to modify labels: example.com/a
    expect: clear
