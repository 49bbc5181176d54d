id: apiserver-post-start-hook-fails
title: An API server exits because one of its post-start hooks fails
component: kube-apiserver
severity: error
role: failure
explanation: >-
  After it starts to listen, an API server runs hooks that create its default objects and fill its
  caches, and exits if one fails. The error names the hook. A timeout means that the server's own
  requests did not complete, most often because etcd is slow or unreachable.
remediation: |
  Read the errors that came before the fatal line, and check etcd:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=50
  $ oc -n openshift-etcd get pods -l app=etcd
  Fix what those requests failed on. The server restarts by itself.
signature:
  pattern: 'PostStartHook "[^"]+" failed: '
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apiserver/pkg/server/hooks.go, text: 'PostStartHook %q failed: '}
cases:
  - name: the default roles time out
    objects:
      - kind: Pod
        metadata: {name: kube-apiserver-node-a, namespace: openshift-kube-apiserver}
        status: {containerStatuses: [{name: kube-apiserver, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-kube-apiserver/kube-apiserver-node-a/kube-apiserver/previous: |
        2024-03-05T11:59:00.000000000Z F0305 11:59:00.000000 18 hooks.go:203] PostStartHook "rbac/bootstrap-roles" failed: unable to initialize roles: timed out waiting for the condition
    expect: found
  - name: a hook is still running
    objects:
      - kind: Pod
        metadata: {name: kube-apiserver-node-a, namespace: openshift-kube-apiserver}
        status: {containerStatuses: [{name: kube-apiserver, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-kube-apiserver/kube-apiserver-node-a/kube-apiserver/previous: |
        2024-03-05T11:59:00.000000000Z [-]poststarthook/rbac/bootstrap-roles failed: not finished
    expect: clear
