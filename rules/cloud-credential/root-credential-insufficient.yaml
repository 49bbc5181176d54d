id: root-credential-insufficient
title: The cloud's root credential is not sufficient for a credentials request
component: cloud-credential
severity: error
explanation: >-
  The cloud credential operator tested the root credential in kube-system, and it may neither create
  the identity that a component asks for nor do that component's work itself. The component gets no
  credentials, or keeps its old ones.
remediation: |
  Read which permissions are requested, and which the test found missing:
  $ oc -n openshift-cloud-credential-operator get credentialsrequests -o yaml
  $ oc -n openshift-cloud-credential-operator logs deployment/cloud-credential-operator -c cloud-credential-operator --tail=100
  Grant them to the root credential. If an organization's policy only makes the test fail, set credentialsMode to Mint or Passthrough, which skips it.
inputs:
  requests: {objects: CredentialsRequest, namespace: openshift-cloud-credential-operator}
  operators: {objects: ClusterOperator, name: cloud-credential}
for_each: {request: requests}
when:
  - request.is("InsufficientCloudCreds")
  # In manual mode the conditions are never updated again.
  - '!operators.seen().exists(o, o.is_not("Degraded"))'
message: "CredentialsRequest {{ request }}: {{ request.condition('InsufficientCloudCreds').message }}"
evidence: request.condition("InsufficientCloudCreds")
cases:
  - name: a policy was taken away
    objects:
      - &request
        kind: CredentialsRequest
        metadata: &name {name: openshift-ingress, namespace: openshift-cloud-credential-operator}
        status: {conditions: [{type: InsufficientCloudCreds, status: "True", message: cloud creds are insufficient to satisfy CredentialsRequest}]}
    expect: found
  - name: the condition is left from before manual mode
    objects: [*request, {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {conditions: [{type: Degraded, status: "False"}]}}]
    expect: clear
  - name: it has been granted
    objects: [{kind: CredentialsRequest, metadata: *name, status: {conditions: [{type: InsufficientCloudCreds, status: "False"}]}}]
    expect: clear
