id: leader-lease-lost
title: A controller keeps restarting, because it loses its leader lease
component: errors
severity: error
role: symptom
explanation: >-
  The controller must renew its leader election lease with the API server every few seconds, and
  exits on purpose when it cannot. The API server or etcd answers too slowly, or the pod is starved
  of CPU.
remediation: |
  See how the renewals failed, and whether other controllers restart at the same times:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=50
  $ oc get pods -A --sort-by='.status.containerStatuses[0].restartCount'
  If many do, look at etcd's disk latency and the API's load balancer. If only this one does, raise its CPU limit or its lease duration.
signature:
  pattern:
    - 'leader ?election lost'
    - 'failed to renew lease'
  in: [{kind: Pod, source: last_words}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/cloud-provider/app/controllermanager.go, text: 'leaderelection lost'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/client-go/tools/leaderelection/leaderelection.go, text: 'failed to renew lease'}
  - {repo: openshift/library-go, release: release-4.22, file: pkg/config/leaderelection/leaderelection.go, text: 'leader election lost'}
cases:
  - name: the renewal times out
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {containerStatuses: [{name: web, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/web-0/web: |
        2024-03-05T11:59:00.000000000Z F0305 11:59:00.000000 1 main.go:1] leaderelection lost
    expect: found
  - name: it dies as the leader
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {containerStatuses: [{name: web, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/web-0/web: |
        2024-03-05T11:59:00.000000000Z successfully acquired lease shop/web
    expect: clear
