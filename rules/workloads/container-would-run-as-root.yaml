id: container-would-run-as-root
title: A container must not run as root, and its image has no other user
component: workloads
severity: error
role: class
explanation: >-
  The pod has runAsNonRoot but no user id, and its image runs as root or under a name. The
  restricted SCC would have assigned an id, so the pod was probably admitted under another security
  context constraint, often a custom or edited one with a higher priority.
remediation: |
  See which SCC admitted the pod, and which ones have a priority:
  $ oc -n {{ hit.namespace }} get pod {{ hit.pod }} -o yaml | grep openshift.io/scc
  $ oc get scc
  Take that SCC's priority away or stop granting it to this service account, then delete the pod. For a workload of your own, a numeric runAsUser also works.
signature:
  pattern: 'container has runAsNonRoot and image (?:will run as root|has non-numeric user)'
  in: [{kind: "*"}]
let:
  scc: hit.object().metadata.annotations["openshift.io/scc"]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
message: '{{ hit.where }}{{ scc != null ? ", admitted under the SCC " + scc : "" }}: {{ hit.text }}'
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/kubelet/kuberuntime/security_context_others.go, text: 'container has runAsNonRoot and image will run as root'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/kubelet/kuberuntime/security_context_others.go, text: 'container has runAsNonRoot and image has non-numeric user'}
cases:
  - name: the pod names its SCC
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, annotations: {openshift.io/scc: scanner}}
        status: {containerStatuses: [{name: console, state: {waiting: {reason: CreateContainerConfigError, message: container has runAsNonRoot and image will run as root}}}]}
    expect: found
    says: under the SCC scanner
  - name: the image runs as root
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: Failed
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Error: container has runAsNonRoot and image will run as root'
    expect: found
  - name: another error of configuration
    objects:
      - kind: Event
        metadata: {name: web-0.1, namespace: shop}
        involvedObject: {kind: Pod, name: web-0, namespace: shop}
        type: Warning
        reason: Failed
        count: 30
        firstTimestamp: "2024-03-05T11:00:00Z"
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'Error: secret "web" not found'
    expect: clear
