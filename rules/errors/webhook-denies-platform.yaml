id: webhook-denies-platform
title: An admission webhook rejects the platform's own changes
component: errors
severity: error
role: class
explanation: >-
  An admission webhook denies a write that an operator needs to make. Policy engines do this when
  their rules also cover the platform's namespaces. The operator retries for ever, and an update
  cannot get past it.
remediation: |
  Find the configuration that holds {{ hit.captures.hook }}:
  $ oc get validatingwebhookconfigurations,mutatingwebhookconfigurations -o custom-columns=NAME:.metadata.name,HOOKS:.webhooks[*].name
  Exempt the platform's namespaces and service accounts in the webhook or its policy, or correct the object if the objection is right.
signature:
  pattern:
    - 'admission webhook "(?<hook>[^"]+)" denied the request'
    - 'ValidatingAdmissionPolicy ''(?<hook>[^'']+)'' .*denied request'
  in: [{kind: "*"}, {logs: "*"}]
only_if_failing: true
key: '{{ hit.captures.hook }}'
culprit: hit.captures.hook
message: '{{ hit.where }} is rejected by {{ hit.captures.hook }}: {{ hit.text.extract("denied.*") }}'
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/admission/plugin/webhook/errors/statuserror.go, text: 'denied the request'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apiserver/pkg/admission/plugin/policy/validating/dispatcher.go, text: "ValidatingAdmissionPolicy '"}
cases:
  - name: a policy covers a platform namespace
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'could not update object: admission webhook "labels.policy.example.com" denied the request: owner label is missing'
    expect: found
    says: 'owner label is missing'
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - type: Degraded
              status: "False"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'admission webhook "labels.policy.example.com" denied the request'
    expect: clear
