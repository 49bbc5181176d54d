id: tokens-not-yet-valid
title: An API server rejects fresh tokens, because the control plane's clocks disagree
component: kube-apiserver
severity: warning
explanation: >-
  A service account token carries the time at which one API server issued it. Another, whose clock is
  more than a minute behind, takes it for a token from the future and answers Unauthorized. Pods
  fail or work depending on which server they reach.
remediation: |
  On each control-plane node, see whether chrony has a source and how far off it is:
  $ oc debug node/{{ hit.node }} -- chroot /host chronyc tracking
  Give the nodes an NTP server that they can reach, and turn off time synchronization by the hypervisor.
signature:
  pattern: ['token (is )?not valid yet', 'token (is )?issued in the future']
  in: [{logs: openshift-kube-apiserver}]
  at_least: 2
  within: 1h
  # Only the pods that reach this server with a fresh token are refused.
  quiet_after: 30m
inputs:
  rejected: {pattern: 'Unauthorized|server has asked for the client to provide credentials|\b401\b', in: [{kind: ClusterOperator}, {kind: Pod}]}
when: hit.active
severity_when:
  error: rejected.seen().exists(h, h.trouble() == "error")
subjects: [hit, 'rejected.seen().filter(h, h.trouble() != "none")']
explains: [service-account-token-rejected, multus-unauthorized]
explained_by: [etcd-clock-drift, node-clock-jumped]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/serviceaccount/claims.go, text: 'token is not valid yet'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/serviceaccount/claims.go, text: 'token is issued in the future'}
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go, text: 'the server has asked for the client to provide credentials'}
cases:
  - name: an operator is turned away
    objects:
      - &operator {kind: ClusterOperator, metadata: {name: console}, status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: Unauthorized}]}}
    logs: &logs
      openshift-kube-apiserver/kube-apiserver-cp-a/kube-apiserver: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 authentication.go:63] "Unable to authenticate the request" err="[invalid bearer token, square/go-jose/jwt: validation failed, token not valid yet (nbf)]"
        2024-03-05T11:59:00.000000000Z E0305 11:59:00.000000 1 authentication.go:63] "Unable to authenticate the request" err="[invalid bearer token, service account token is not valid yet]"
    expect: found
    severity: error
  - name: an expired token says nothing of the clocks
    logs:
      openshift-kube-apiserver/kube-apiserver-cp-a/kube-apiserver: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 authentication.go:63] "Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"
        2024-03-05T11:59:00.000000000Z E0305 11:59:00.000000 1 authentication.go:63] "Unable to authenticate the request" err="[invalid bearer token, service account token has expired]"
    expect: clear
  - name: it stopped hours ago
    at: "2024-03-05T14:00:00Z"
    objects: [*operator]
    logs: *logs
    expect: clear
