id: admin-gate-malformed
title: An entry in the admin-gates ConfigMap is malformed, which blocks the next minor update
component: cluster-version
severity: warning
explanation: >-
  Each gate needs a name of the form ack-4.y-description, and a message as its value. This one has an
  invalid name or an empty value, so it cannot be acknowledged and the cluster stays
  Upgradeable=False.
remediation: |
  Look at the gates:
  $ oc -n openshift-config-managed get configmap admin-gates -o yaml
  Correct or remove the entry {{ hit.captures.gate }}. Acknowledgements belong in admin-acks in openshift-config, and not here.
signature:
  pattern: &gate
    - 'configmap gate name (?<gate>[\w.-]+) has invalid format'
    - 'configmap gate (?<gate>[\w.-]+) must contain a non-empty value'
  in:
    - {kind: ClusterVersion, source: condition}
    - {kind: ClusterVersion, condition: Upgradeable}
    - {kind: ClusterOperator, condition: Upgradeable}
inputs:
  refusals: {pattern: *gate, in: [{kind: ClusterVersion, source: condition}]}
severity_when:
  error: refusals.seen().size() > 0
split_by: hit.captures.gate
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/cvo/upgradeable.go, text: 'configmap gate name %s has invalid format'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/cvo/upgradeable.go, text: 'configmap gate %s must contain a non-empty value'}
cases:
  - name: a bad name
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              message: 'admin-gates configmap gate name my-gate has invalid format; must comply with "^ack-[4-5][.]([0-9]{1,})-[^-]"'
    expect: found
    says: 'entry my-gate'
  - name: no message
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              message: 'admin-gates configmap gate ack-4.19-example must contain a non-empty value.'
    expect: found
  - name: it refuses the requested update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              message: 'Precondition "ClusterVersionUpgradeable" failed: admin-gates configmap gate name my-gate has invalid format; must comply with "^ack-[4-5][.]([0-9]{1,})-[^-]"'
    expect: found
    severity: error
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "True"
              message: 'admin-gates configmap gate name my-gate has invalid format; must comply with "^ack-[4-5][.]([0-9]{1,})-[^-]"'
    expect: clear
