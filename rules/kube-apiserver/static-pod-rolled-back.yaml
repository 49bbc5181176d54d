id: static-pod-rolled-back
title: A new revision of a static pod did not become ready, and was rolled back
component: kube-apiserver
severity: error
role: failure
explanation: >-
  On a single node, a start-up monitor puts the last good revision back when the new one does not
  become ready in time. The component works, but without the change that the new revision carried.
remediation: |
  Read the reason, and see what started the revision:
  $ oc describe clusteroperator {{ hit.name }}
  $ oc -n {{ namespaces_of(hit.operator).last() }} get events --field-selector reason=RevisionTriggered
  Undo or correct that change. The operator tries the revision again by itself.
signature:
  pattern: 'a static pod [\w.-]+ was rolled back to revision'
  in: [{kind: ClusterOperator, source: condition}]
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/staticpod/controller/staticpodfallback/static_pod_fallback_condition.go, text: 'a static pod %v was rolled back to revision'}
cases:
  - name: it never listened
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'StaticPodFallbackRevisionDegraded: a static pod kube-apiserver-master-0 was rolled back to revision 6 due to waiting for kube-apiserver static pod to listen on port 6443'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'StaticPodFallbackRevisionDegraded: a static pod kube-apiserver-master-0 was rolled back to revision 6 due to waiting for kube-apiserver static pod to listen on port 6443'
    expect: clear
