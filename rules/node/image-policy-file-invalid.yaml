id: image-policy-file-invalid
title: A node's image signature policy file is invalid
component: node
severity: error
explanation: >-
  The signature policy, /etc/containers/policy.json, does not parse, or has a key that this version
  of the tools does not know. No image can be pulled without a policy.
remediation: |
  On the node, over SSH or the console, read the file:
  $ cat /etc/containers/policy.json
  Correct it, and then the MachineConfig or image policy that it came from. An old boot image may not know keys that the release writes: use a current one.
signature:
  pattern: 'invalid policy in "[^"]+\.json"'
  in:
    - {unit: "*"}
    - {kind: Pod}
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
only_if_failing: true
sources:
  - {repo: containers/image, release: v5.36.1, file: signature/policy_config.go, text: 'invalid policy in %q'}
cases:
  - name: a newer key
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error running rpm-ostree rebase: remote error: invalid policy in "/etc/containers/policy.json": Unknown key "keyPaths"'
    expect: found
  - name: the policy loads, and refuses
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'Running image docker://example.com/os:1 is rejected by policy.'}]}
    expect: clear
