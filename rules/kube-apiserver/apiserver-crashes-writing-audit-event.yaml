id: apiserver-crashes-writing-audit-event
title: The API server crashes on a data race in its audit log
component: kube-apiserver
severity: warning
explanation: >-
  The API server wrote out a request's audit event while another goroutine was still adding annotations
  to it, which Go ends with "concurrent map iteration and map write". Requests that time out, as they do
  on a slow admission webhook, make that likely. Each crash drops the connections to that API server.
remediation: |
  See how often it has crashed, and which webhooks it calls:
  $ oc -n openshift-kube-apiserver get pods -l apiserver=true
  $ oc -n openshift-kube-apiserver logs {{ hit.pod }} -c kube-apiserver --previous --tail=2000
  $ oc get validatingwebhookconfigurations,mutatingwebhookconfigurations
  Repair any webhook that fails or is slow, and update to a release with the fix.
signature:
  pattern: 'fatal error: concurrent map iteration and map write'
  followed_by: 'k8s\.io/apiserver/(?:pkg/audit|plugin/pkg/audit|pkg/apis/audit|pkg/endpoints/filters\.(?:processAuditEvent|WithAudit))'
  in: [{logs: openshift-kube-apiserver}]
  quiet_after: 1h
inputs:
  validation:
    pattern: 'fatal error: concurrent map iteration and map write'
    followed_by: 'apiserver/pkg/(?:registry/rest\.Validate|cel)|/validation\.Validate'
    in: [{logs: openshift-kube-apiserver}]
# Every request's stack ends in the audit filter, so it does not count if validation is above it.
when: '!validation.seen().exists(v, v.pod == hit.pod)'
severity_when:
  error: hit.count > 1 || hit.object().containers().exists(c, c.crashing())
bugs:
  - id: OCPBUGS-56594
    evidence: derived
    fixed_in: [4.17.43, 4.18.28, 4.19.13, 4.21.1]
    to_confirm: Check that the first goroutine in the stack is encoding or copying an audit event's annotations.
  - {id: OCPBUGS-61488, evidence: generic}
  - {id: OCPBUGS-61773, evidence: generic}
  - {id: OCPBUGS-63460, evidence: generic}
  - {id: OCPBUGS-61347, evidence: generic}
  - {id: kubernetes/kubernetes#120507, evidence: generic}
cases:
  - name: the stack is in the audit log backend
    cluster: {version: 4.18.9}
    logs: &logs
      openshift-kube-apiserver/kube-apiserver-cp-a/kube-apiserver/previous: |
        2024-03-05T11:58:00.000000000Z fatal error: concurrent map iteration and map write
        2024-03-05T11:58:00.000000000Z k8s.io/apiserver/plugin/pkg/audit/log.(*backend).logEvent(0xc0)
    expect: found
    bugs: {OCPBUGS-56594: suspected}
  - name: the same race in validation
    cluster: {version: 4.18.9}
    logs:
      openshift-kube-apiserver/kube-apiserver-cp-a/kube-apiserver/previous: |
        2024-03-05T11:58:00.000000000Z fatal error: concurrent map iteration and map write
        2024-03-05T11:58:00.000000000Z k8s.io/apimachinery/pkg/api/validation.ValidateObjectMeta(0xc0)
        2024-03-05T11:58:00.000000000Z k8s.io/apiserver/pkg/endpoints/filters.WithAudit.func1(0xc0)
    expect: clear
  - name: it keeps crashing
    cluster: {version: 4.18.9}
    objects:
      - kind: Pod
        metadata: {name: kube-apiserver-cp-a, namespace: openshift-kube-apiserver}
        status:
          containerStatuses: [{name: kube-apiserver, restartCount: 6, state: {waiting: {reason: CrashLoopBackOff}}}]
    logs: *logs
    expect: found
    severity: error
