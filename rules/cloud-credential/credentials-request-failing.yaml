id: credentials-request-failing
title: The cloud credential operator cannot provide a component's credentials
component: cloud-credential
severity: error
role: failure
explanation: >-
  The operator turns each CredentialsRequest into a secret, using the cluster's root cloud
  credential in kube-system. That fails for some requests, so their components get no credentials or
  keep outdated ones, and an update cannot finish.
remediation: |
  Read the request's conditions and the operator's log:
  $ oc -n openshift-cloud-credential-operator describe credentialsrequest {{ request }}
  $ oc -n openshift-cloud-credential-operator logs deployment/cloud-credential-operator -c cloud-credential-operator --tail=100
  Restore the root credential in kube-system, with the permissions that the cluster's credentials mode needs. The operator retries by itself.
inputs:
  requests: {objects: CredentialsRequest, namespace: openshift-cloud-credential-operator}
  operators: {objects: ClusterOperator, name: cloud-credential}
for_each: {request: requests}
let:
  failure: '["InsufficientCloudCreds", "CredentialsProvisionFailure"].filter(name, request.is(name)).map(name, request.condition(name)).first()'
when:
  - failure != null && !request.is("Ignored") && lasted(failure, "5m")
  # In manual mode the conditions are never updated again.
  - '!operators.seen().exists(o, o.is_not("Degraded"))'
message: "Request {{ request }} has been failing {{ for_how_long(failure) }}: {{ failure.message.orValue('it gives no reason') }}"
evidence: failure
cases:
  - name: the root secret is gone
    objects:
      - &request
        kind: CredentialsRequest
        metadata: {name: openshift-ingress, namespace: openshift-cloud-credential-operator}
        status: {conditions: [{type: CredentialsProvisionFailure, status: "True", message: 'failed to grant creds: unable to fetch root cloud cred secret: Secret "aws-creds" not found'}]}
    expect: found
    says: aws-creds
  - name: the operator no longer counts it
    objects:
      - *request
      - {kind: ClusterOperator, metadata: {name: cloud-credential}, status: {conditions: [{type: Degraded, status: "False"}]}}
    expect: clear
