id: version-unparsable
title: A version string cannot be parsed
component: errors
severity: error
role: class
explanation: >-
  The program expects a semantic version and gets something else, such as an empty string or a
  build's own naming scheme. It cannot compare versions, and stops there.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  See where the quoted version comes from. Correct it if it is your own label, annotation or tag. If it is the release's own, report it, and use a build with the fix.
signature:
  pattern:
    - 'No Major\.Minor\.Patch elements found'
    - 'Invalid character\(s\) found in (?:major|minor|patch|prerelease|build)'
    - '(?:Numeric PreRelease version|(?:Major|Minor|Patch) number) must not contain leading zeroes'
    - 'could not parse ".*" as version'
    - 'Invalid Semantic Version|Version string empty'
  in:
    - {kind: "*", source: condition}
    - {kind: "*", source: field}
    - {kind: Pod, source: container}
    - {kind: Pod, source: last_words}
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/github.com/blang/semver/v4/semver.go, text: 'No Major.Minor.Patch elements found'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/github.com/blang/semver/v4/semver.go, text: 'Invalid character(s) found in'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/github.com/blang/semver/v4/semver.go, text: 'must not contain leading zeroes'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/apimachinery/pkg/util/version/version.go, text: 'could not parse %q as version'}
  - {repo: openshift/microshift, release: release-4.22, file: vendor/github.com/blang/semver/v4/semver.go, text: 'Version string empty'}
cases:
  - name: an operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'checking the operand: No Major.Minor.Patch elements found'
    expect: found
  - name: a different error in similar words
    objects:
      - kind: ClusterOperator
        metadata: {name: monitoring}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'the operand is at version 1.2.3'
    expect: clear
