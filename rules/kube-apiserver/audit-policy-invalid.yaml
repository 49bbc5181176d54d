id: audit-policy-invalid
title: An API server cannot load its audit policy
component: kube-apiserver
severity: error
explanation: >-
  The audit policy file is invalid or unreadable, and an API server does not start without the policy
  that it is configured with. The error says which rule or field is at fault.
remediation: |
  See the audit settings that the policy is made from, and any override:
  $ oc get apiserver cluster -o jsonpath='{.spec.audit}'
  $ oc get kubeapiserver cluster -o jsonpath='{.spec.unsupportedConfigOverrides}'
  Correct the setting, or undo the edit of the policy file on the node.
signature:
  pattern: 'loading audit policy file: '
  in: [{logs: "openshift-*apiserver"}]
only_if_failing: true
key: "{{ hit.namespace }}"
cases:
  - name: kube-apiserver 1.34 with a level that does not exist
    origin: quoted
    objects:
      - {kind: Pod, metadata: {name: kube-apiserver-a, namespace: openshift-kube-apiserver}, status: {phase: Running, containerStatuses: [{name: kube-apiserver, restartCount: 3, state: {waiting: {reason: CrashLoopBackOff}}}]}}
    logs:
      openshift-kube-apiserver/kube-apiserver-a/kube-apiserver: |
        2024-03-05T11:59:00.000000000Z E0305 11:59:00.000000 1 run.go:72] "command failed" err="loading audit policy file: rules[0].level: Unsupported value: \"Loud\""
    expect: found
  - name: it only names the file
    logs:
      openshift-kube-apiserver/kube-apiserver-a/kube-apiserver: |
        2024-03-05T11:59:00.000000000Z I0305 11:59:00.000000 1 flags.go:64] FLAG: --audit-policy-file="policy.yaml"
    expect: clear
