id: immutable-field-changed
title: An update is rejected, because it changes an immutable field
component: errors
severity: error
role: class
explanation: >-
  The object exists with another value in a field that cannot be changed, such as a selector or a
  role reference. The API server rejects each attempt to apply the new manifest, until the object is
  deleted and made again.
remediation: |
  Save the object as it is:
  $ oc get {{ hit.captures.kind.lowerAscii() }} -A --field-selector metadata.name={{ hit.captures.name }} -o yaml
  If the field was edited by mistake in a manifest, restore it. Otherwise delete the object, and its owner creates it anew.
  DANGER: Deleting a workload stops its pods, and deleting a claim or a CRD destroys its data.
signature:
  pattern: '(?<kind>[A-Z][\w.]+) "(?<name>[^"]+)" is invalid: .*(?:field is immutable|cannot change roleRef|updates to statefulset spec for fields other than|updates to parameters are forbidden)'
  in: [{kind: "*"}]
only_if_failing: true
key: "{{ hit.captures.name.stem() }}"
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/validate/immutable.go, text: 'field is immutable'}
cases:
  - name: a new selector
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'updating Deployment object failed: Deployment.apps "web" is invalid: spec.selector: Invalid value: v1.LabelSelector{}: field is immutable'
    expect: found
  - name: a passing conflict
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'Operation cannot be fulfilled on deployments.apps "web": the object has been modified'
    expect: clear
