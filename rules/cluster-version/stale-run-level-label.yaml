id: stale-run-level-label
title: A leftover run-level label on a namespace keeps its operator from starting
component: cluster-version
severity: error
explanation: >-
  The namespace still has the openshift.io/run-level label from the release that the cluster was
  installed with. That label turns off SCC admission, so no user id is assigned to the pod. The new pod
  asks for runAsNonRoot, its image defaults to root, and the kubelet refuses to start it.
remediation: |
  Confirm that the label has a value:
  $ oc get namespace {{ hit.namespace }} --show-labels
  Remove it with `oc label namespace {{ hit.namespace }} openshift.io/run-level-`, then delete the pod {{ hit.name }} so that its successor is admitted anew.
signature:
  pattern: 'container has runAsNonRoot and image will run as root'
  in:
    - {namespace: openshift-insights}
    - {namespace: openshift-machine-api}
    - {namespace: openshift-machine-config-operator}
    - {namespace: openshift-cloud-credential-operator}
    - {namespace: openshift-apiserver-operator}
inputs:
  namespaces: {objects: Namespace, name: openshift-*}
let:
  own: namespaces.named(hit.namespace).seen()
  labelled: own.exists(n, n.metadata.labels["openshift.io/run-level"].orValue("") != "")
  on_4_11: cluster.target_version.orValue(cluster.version).in_range("4.11")
when: labelled || (own.size() == 0 && on_4_11)
key: "{{ hit.namespace }}"
evidence: own.map(n, n.metadata.labels["openshift.io/run-level"])
bugs:
  - id: BZ-2101880
    affects: {target: "4.11"}
    ruled_out_by: hit.namespace == "openshift-insights"
    confirmed_by: labelled
    to_confirm: &check Check whether the namespace has an openshift.io/run-level label with a value.
  - id: OCPBUGS-959
    affects: {target: "4.11"}
    suspected_by: hit.namespace == "openshift-insights"
    confirmed_by: labelled
    to_confirm: *check
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kubernetes/pkg/kubelet/kuberuntime/security_context_others.go, text: 'container has runAsNonRoot and image will run as root'}
cases:
  - name: the label is still there
    cluster: {version: 4.10.30, target: 4.11.4}
    objects:
      - &pod
        kind: Pod
        metadata: {name: insights-operator-1, namespace: openshift-insights}
        status: {containerStatuses: [{name: operator, state: {waiting: {reason: CreateContainerConfigError, message: container has runAsNonRoot and image will run as root}}}]}
      - {kind: Namespace, metadata: {name: openshift-insights, labels: {openshift.io/run-level: "1"}}}
    expect: found
    bugs: {OCPBUGS-959: confirmed, BZ-2101880: related}
  - name: the label is empty
    cluster: {version: 4.10.30, target: 4.11.4}
    objects: [*pod, {kind: Namespace, metadata: {name: openshift-insights, labels: {openshift.io/run-level: ""}}}]
    expect: clear
  - name: the namespace was not collected
    cluster: {version: 4.10.30, target: 4.11.4}
    objects: [*pod]
    expect: found
    bugs: {OCPBUGS-959: suspected}
  - name: another operator, without its namespace
    cluster: {version: 4.10.30, target: 4.11.4}
    objects:
      - kind: Pod
        metadata: {name: cloud-credential-operator-operator-1, namespace: openshift-cloud-credential-operator}
        status:
          containerStatuses:
            - {name: operator, state: {waiting: {reason: CreateContainerConfigError, message: container has runAsNonRoot and image will run as root}}}
    expect: found
    bugs: {OCPBUGS-959: related, BZ-2101880: suspected}
