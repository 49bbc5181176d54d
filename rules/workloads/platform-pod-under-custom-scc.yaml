id: platform-pod-under-custom-scc
title: A custom SCC captures a platform pod, which fails under its restrictions
component: workloads
severity: error
explanation: >-
  Admission gives a pod the security context constraint with the highest priority that it may use. A
  custom SCC has won over the one that this pod was built for, and denies it the user or the writable
  file system that it needs.
remediation: |
  Look at the SCC's priority and restrictions:
  $ oc get scc {{ scc }} -o yaml
  Clear the priority of {{ scc }}, after checking which of your workloads rely on it. Then delete the pod, so that it is admitted again.
inputs:
  pods: {objects: Pod, namespace: openshift-*}
tables:
  default_sccs: [restricted, nonroot, anyuid, privileged, hostaccess, hostnetwork, hostmount-anyuid, node-exporter,
    machine-api-termination-handler, insights-runtime-extractor-scc]
for_each: {pod: pods}
let:
  scc: pod.metadata.annotations["openshift.io/scc"]
  denials: (pod.last_words() + pod.messages()).filter(h, h.text.matches("[Rr]ead-only file system|[Pp]ermission denied|[Oo]peration not permitted|runAsNonRoot"))
only_if_failing: true
when:
  - scc != null && !(scc.extract(r'^(.+?)(?:-v\d)?$') in default_sccs)
  - is_platform(pod.metadata.namespace)
  - denials.size() > 0
key: "{{ scc }}"
message: "{{ pod.metadata.namespace }}/{{ pod }} was admitted under the SCC {{ scc }}, and fails: {{ denials.first().text.innermost() }}"
evidence: ['pod.metadata.annotations["openshift.io/scc"]', denials.first()]
explained_by: [release-pod-under-custom-scc]
cases:
  - name: the root file system was made read-only
    objects:
      - &pod
        kind: Pod
        metadata: {name: oauth-openshift-1, namespace: openshift-authentication, annotations: {openshift.io/scc: scanner}}
        status: &crashing {containerStatuses: [{name: oauth, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs: &denied {openshift-authentication/oauth-openshift-1/oauth: "2024-03-05T11:59:00.000000000Z cp: cannot remove '/etc/pki/a.pem': Read-only file system"}
    expect: found
    says: under the SCC scanner
  - name: the pod has one of the platform's SCCs
    objects:
      - kind: Pod
        metadata: {name: oauth-openshift-1, namespace: openshift-authentication, annotations: {openshift.io/scc: restricted-v2}}
        status: *crashing
    logs: *denied
    expect: clear
  - name: it crashes for another reason
    objects: [*pod]
    logs: {openshift-authentication/oauth-openshift-1/oauth: "2024-03-05T11:59:00.000000000Z panic: no configuration"}
    expect: clear
  - name: an application has an SCC of its own
    objects:
      - kind: Pod
        metadata: {name: oauth-openshift-1, namespace: openshift-gitops, annotations: {openshift.io/scc: scanner}}
        status: {containerStatuses: [{name: oauth, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs: {openshift-gitops/oauth-openshift-1/oauth: "2024-03-05T11:59:00.000000000Z cp: cannot remove '/etc/pki/a.pem': Read-only file system"}
    expect: clear
  - name: the pod has only begun to crash, in an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: Pod
        metadata: {name: oauth-openshift-1, namespace: openshift-authentication, annotations: {openshift.io/scc: scanner}}
        status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-03-05T11:55:00Z"}], containerStatuses: [{name: oauth, restartCount: 3, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs: *denied
    expect: found
    severity: warning
