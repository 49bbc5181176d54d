id: multus-bracketed-api-host
title: Multus rejects its kubeconfig because the API host is in brackets
component: network
severity: error
explanation: >-
  The Multus kubeconfig that 4.13 wrote on each node has the API server's name in square brackets.
  The newer Multus binary accepts those only around an IPv6 address, so it fails on every call. Pods
  can be neither removed nor started, and rollouts such as that of DNS stop.
remediation: |
  Look at the server line on the node:
  $ oc debug node/{{ hit.node }} -- chroot /host grep server: /etc/kubernetes/cni/net.d/multus.d/multus.kubeconfig
  Take the brackets out of that line on each stuck node, and point the update at a release with the fix.
signature:
  pattern: 'host must be a URL or a host:port pair: "https://\[[^\]:]+\]:\d+'
  in: [{kind: Pod}, {unit: kubelet}, {unit: crio}]
message: "{{ hit.where }}: {{ hit.text }}"
bugs:
  - {id: OCPBUGS-85381, affects: {source: "4.13", target: ">=4.14.65 <4.14.67"}, fixed_in: [4.14.67]}
  - {id: OCPBUGS-85253, evidence: generic}
  - {id: OCPBUGS-85252, evidence: generic}
explains: [pod-stuck-terminating]
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/client-go/rest/url_utils.go, text: 'host must be a URL or a host:port pair: %q'}
cases:
  - name: a pod cannot be removed
    cluster: {version: 4.13.50, target: 4.14.65}
    files:
      node.journal: |
        Mar 05 11:59:00 node-a crio[7]: Multus: error getting k8s client: host must be a URL or a host:port pair: "https://[api-int.example.com]:6443"
    expect: found
    bugs: {OCPBUGS-85381: confirmed}
  - name: brackets around an IPv6 address
    files:
      node.journal: |
        Mar 05 11:59:00 node-a crio[7]: Multus: error getting pod: Get "https://[2001:db8::1]:6443/api": EOF
    expect: clear
