id: service-account-token-rejected
title: The API server rejects a pod's service account token
component: errors
severity: error
role: failure
explanation: >-
  The pod's requests are answered with Unauthorized, so its token does not authenticate. The token
  has expired and is not refreshed, its service account was deleted and made again, or the signing
  key or issuer has changed.
remediation: |
  Read why the API server refuses tokens:
  $ oc -n openshift-kube-apiserver logs -l apiserver -c kube-apiserver --tail=2000 | grep 'Unable to authenticate'
  Delete the pod, so that its successor gets a new token. If that is refused too, compare the clocks of the control-plane nodes.
signature:
  pattern:
    - '[Ff]ailed to (?:list|watch) \S+ Unauthorized'
    - 'error retrieving resource lock \S+ Unauthorized'
    - 'You must be logged in to the server \(Unauthorized\)'
  in: [{kind: Pod}]
only_if_failing: true
when:
  # In pasted text, that is a person's own login.
  - hit.source != "log" || !hit.text.contains("You must be logged in")
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/client-go/tools/leaderelection/leaderelection.go, text: 'error retrieving resource lock'}
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/kubectl/pkg/cmd/util/helpers.go, text: 'You must be logged in to the server'}
cases:
  - name: no informer can start
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {containerStatuses: [{name: web, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/web-0/web: |
        2024-03-05T11:59:00.000000000Z E0305 11:59:00.000000 1 reflector.go:138] Failed to watch *v1.Route: failed to list *v1.Route: Unauthorized
    expect: found
  - name: a client of the pod is refused
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {containerStatuses: [{name: web, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/web-0/web: |
        2024-03-05T11:59:00.000000000Z error: GET /metrics: 401 Unauthorized
    expect: clear
  - name: a person is logged out
    files: {ticket.txt: "$ oc get co\nerror: You must be logged in to the server (Unauthorized)\n"}
    expect: not_checked
