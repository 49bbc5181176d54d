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
  $ oc -n openshift-cloud-credential-operator describe credentialsrequests
  $ oc -n openshift-cloud-credential-operator logs deployment/cloud-credential-operator -c cloud-credential-operator --tail=100
  Restore the root credential in kube-system, with the permissions that the cluster's credentials mode needs. The operator retries by itself.
inputs:
  requests: {objects: CredentialsRequest, namespace: openshift-cloud-credential-operator}
  operators: {objects: ClusterOperator, name: cloud-credential}
# The operator's summary stands in for requests that were not collected.
for_each: {request: 'requests + operators.seen().filter(o, requests.seen().size() == 0 && o.condition("Degraded").message.contains("credentials requests are failing"))'}
let:
  failure: '["InsufficientCloudCreds", "CredentialsProvisionFailure", "Degraded"].filter(name, request.is(name)).map(name, request.condition(name)).first()'
when:
  - failure != null && !request.is("Ignored") && lasted(failure, "5m")
  # In manual mode the conditions are never updated again.
  - '!operators.seen().exists(o, o.is_not("Degraded"))'
split_by: failure.message.gist()
message: "{{ request.kind }} {{ request }} has been failing {{ for_how_long(failure) }}: {{ failure.message.orValue('it gives no reason') }}"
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
  - name: only the operator was collected
    objects:
      - kind: ClusterOperator
        metadata: {name: cloud-credential}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: '1 of 5 credentials requests are failing to sync.'
    expect: found
  - name: the request has been granted since
    objects:
      - kind: CredentialsRequest
        metadata: {name: openshift-ingress, namespace: openshift-cloud-credential-operator}
        status: {conditions: [{type: CredentialsProvisionFailure, status: "False", message: 'failed to grant creds: unable to fetch root cloud cred secret: Secret "aws-creds" not found'}]}
    expect: clear
