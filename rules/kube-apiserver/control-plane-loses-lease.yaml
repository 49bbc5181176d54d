id: control-plane-loses-lease
title: A control-plane component keeps losing its leader lease
component: kube-apiserver
severity: error
role: failure
explanation: >-
  The controller manager and the scheduler must renew a lease through the API every few seconds, and
  exit with "leaderelection lost" when they cannot. This one does so often enough to crash-loop. It
  is a victim: the API, or etcd behind it, answers too slowly or not at all.
remediation: |
  Read how the renewals fail, and see whether etcd complains at the same times:
  $ oc -n {{ hit.namespace }} logs {{ hit.pod }} -c {{ hit.container }} --previous --tail=30
  $ oc -n openshift-etcd logs -l app=etcd -c etcd --since=15m --tail=-1 --prefix
  Timeouts point at etcd's disk latency. Refused connections point at the api-int load balancer's health checks.
signature:
  pattern:
    - 'leaderelection lost'
    - '[Ll]eader ?election lost'
  in: [{logs: openshift-kube-controller-manager}, {logs: openshift-kube-scheduler}]
inputs:
  renewals:
    pattern: ['[Ee]rror retrieving resource lock', '[Ff]ailed to (update lock|renew lease)']
    in: [{logs: openshift-kube-controller-manager}, {logs: openshift-kube-scheduler}]
# Each rollout of the API server can cost it the lease once.
when: hit.object().containers().exists(c, c.name == hit.container && c.crashing())
evidence: renewals.seen().filter(h, h.pod == hit.pod)
explained_by: [etcd-slow-disk, etcd-requests-slow, etcd-quorum-lost, etcd-leader-changes-often, api-load-balancer-has-no-backend, name-not-resolved, tls-certificate-expired]
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/cmd/kube-controller-manager/app/controllermanager.go, text: 'leaderelection lost'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/client-go/tools/leaderelection/leaderelection.go, text: 'error retrieving resource lock'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/client-go/tools/leaderelection/leaderelection.go, text: 'Failed to update lock'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/client-go/tools/leaderelection/leaderelection.go, text: 'Failed to renew lease'}
cases:
  - name: it crash-loops on the lease
    objects:
      - {kind: Pod, metadata: {name: kube-controller-manager-master-0, namespace: openshift-kube-controller-manager}, status: {containerStatuses: [{name: kube-controller-manager, restartCount: 19, state: {waiting: {reason: CrashLoopBackOff}}}]}}
    logs:
      openshift-kube-controller-manager/kube-controller-manager-master-0/kube-controller-manager: |
        2024-03-05T11:59:10.000000000Z F0305 11:59:10.1 1 controllermanager.go:308] leaderelection lost
    expect: found
  - name: it lost the lease once
    objects:
      - {kind: Pod, metadata: {name: kube-controller-manager-master-0, namespace: openshift-kube-controller-manager}, status: {containerStatuses: [{name: kube-controller-manager, ready: true, restartCount: 1, state: {running: {}}}]}}
    logs:
      openshift-kube-controller-manager/kube-controller-manager-master-0/kube-controller-manager: |
        2024-03-05T11:59:10.000000000Z F0305 11:59:10.1 1 controllermanager.go:308] leaderelection lost
    expect: clear
