id: secret-or-configmap-missing
title: A Secret or ConfigMap that a component needs does not exist
component: errors
severity: error
role: class
explanation: >-
  The component refers to a Secret or ConfigMap, or to a key in one, that is not there. It was
  deleted or misnamed in the configuration, or the controller that should create it is not
  working.
remediation: |
  Confirm that it is missing, and see what refers to it:
  $ oc get secrets,configmaps -A --field-selector metadata.name={{ name }}
  Create it again or correct the reference. If an operator generates it, read that operator's log.
signature:
  pattern:
    - '(?<sort>[Ss]ecret|[Cc]onfig[Mm]ap)s? "(?<name>[^"]+)" not found'
    - 'couldn''t find key \S+ in (?<sort>Secret|ConfigMap) (?:\S+/)?(?<name>\S+)'
  in: [{kind: "*"}]
let:
  name: hit.captures.name
only_if_failing: true
when:
  # Operators log this about optional objects all the time.
  - hit.source != "new_error"
key: '{{ name.stem() }}'
culprit: name
message: '{{ hit.where }} needs {{ hit.captures.sort.lowerAscii() }} "{{ name }}", and gets: {{ hit.text.innermost() }}'
explained_by: [webhook-*, resource-quota-exceeded, rbac-denied]
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/kubelet/kubelet_pods.go, text: "couldn't find key"}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go, text: '%s %q not found'}
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go, text: '%s %q not found'}
cases:
  - name: a volume cannot be set up
    objects:
      - {kind: Pod, metadata: {name: console-6d9f7c5b4, namespace: openshift-console}, status: {phase: Pending}}
      - kind: Event
        metadata: {name: e, namespace: openshift-console}
        involvedObject: {kind: Pod, namespace: openshift-console, name: console-6d9f7c5b4}
        type: Warning
        reason: FailedMount
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'MountVolume.SetUp failed for volume "cert" : secret "console-serving-cert" not found'
    expect: found
    says: 'needs secret "console-serving-cert"'
  - name: a healthy pod looks for an optional one
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console}
        status: {conditions: [{type: Ready, status: "True"}]}
      - {kind: ClusterOperator, metadata: {name: console}}
    logs:
      openshift-console/console-6d9f7c5b4-x2x4z/console: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 a.go:1] configmap "custom-logo" not found
    expect: clear
  - name: the ready pod of a degraded operator keeps logging it
    objects:
      - {kind: ClusterOperator, metadata: {name: console}, status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:50:00Z"}]}}
      - {kind: Pod, metadata: {name: console-operator-1, namespace: openshift-console-operator}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    logs: {openshift-console-operator/console-operator-1/console-operator: "2024-03-05T11:57:00.000000000Z E0305 11:57:00.000000 1 sync.go:1] secret \"custom-logo\" not found\n2024-03-05T11:58:00.000000000Z E0305 11:57:00.000000 1 sync.go:1] secret \"custom-logo\" not found\n2024-03-05T11:59:00.000000000Z E0305 11:57:00.000000 1 sync.go:1] secret \"custom-logo\" not found"}
    expect: clear
