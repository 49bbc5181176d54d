id: api-kind-not-served
title: A component needs an API that the cluster does not serve
component: errors
severity: error
role: class
explanation: >-
  The API server does not know this kind in this version. Either the version was removed from
  Kubernetes and the component is too old for this release, or the CustomResourceDefinition (CRD)
  that defines the kind is missing.
remediation: |
  See whether the kind exists, and in which version:
  $ oc api-resources | grep -w {{ hit.captures.kind }}
  If it is served in another version, update the component or its manifests. If it is absent, install the operator or CRD that provides it.
signature:
  pattern: 'no matches for kind "(?<kind>\w+)" in (?:version|group) "'
  in: [{kind: "*"}]
only_if_failing: true
when:
  # Running operators probe for optional kinds.
  - hit.source != "new_error" || !hit.ready()
key: "{{ hit.captures.kind }}"
culprit: hit.captures.kind
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/meta/errors.go, text: 'no matches for kind'}
cases:
  - name: an old operator wants a removed version
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {containerStatuses: [{name: web, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      shop/web-0/web: |
        2024-03-05T11:59:00.000000000Z error: no matches for kind "Ingress" in version "extensions/v1beta1"
    expect: found
  - name: a ready operator probes for a kind
    objects:
      - kind: Pod
        metadata: {name: web-0, namespace: shop}
        status: {conditions: [{type: Ready, status: "True"}]}
    logs:
      shop/web-0/web: |
        2024-03-05T11:59:00.000000000Z error: no matches for kind "ServiceMonitor" in version "monitoring.coreos.com/v1"
    expect: clear
  - name: the ready pod of a degraded operator keeps logging it
    objects:
      - {kind: ClusterOperator, metadata: {name: console}, status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:50:00Z"}]}}
      - {kind: Pod, metadata: {name: console-operator-1, namespace: openshift-console-operator}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    logs: {openshift-console-operator/console-operator-1/console-operator: "2024-03-05T11:57:00.000000000Z E0305 11:57:00.000000 1 sync.go:1] no matches for kind \"Ingress\" in version \"extensions/v1beta1\"\n2024-03-05T11:58:00.000000000Z E0305 11:57:00.000000 1 sync.go:1] no matches for kind \"Ingress\" in version \"extensions/v1beta1\"\n2024-03-05T11:59:00.000000000Z E0305 11:57:00.000000 1 sync.go:1] no matches for kind \"Ingress\" in version \"extensions/v1beta1\""}
    expect: clear
