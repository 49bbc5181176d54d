id: gcp-role-gained-permissions
title: A change to a predefined GCP role stops the credentials for machines and networking
component: cloud-credential
severity: error
explanation: >-
  In October 2024 Google added permissions of further services to a predefined role that these
  releases request. The cloud credential operator checks that each such service is enabled, and fails
  the requests of the machine API and the network operator. Without them no workers are created.
remediation: |
  See which requests fail, and which service the operator's log names:
  $ oc -n openshift-cloud-credential-operator get credentialsrequests -o custom-columns=NAME:.metadata.name,PROVISIONED:.status.provisioned
  $ oc -n openshift-cloud-credential-operator logs deployment/cloud-credential-operator -c cloud-credential-operator --tail=100
  Install or update to a later z-stream of the same release.
signature:
  pattern: '\d+ of \d+ credentials requests are failing to sync'
  in: [{operator: cloud-credential, condition: Degraded}]
applies: cluster.platform == "GCP"
inputs:
  requests: {objects: CredentialsRequest, namespace: openshift-cloud-credential-operator}
  no_workers:
    pattern: 'minimum worker replica count \(\d+\) not yet met'
    in: [{operator: machine-api}]
let:
  failing: requests.seen().filter(r, r.is("CredentialsProvisionFailure"))
  errors: failing.map(r, r.condition("CredentialsProvisionFailure"))
subjects: [hit, failing]
evidence: [errors, no_workers.seen()]
only_if_claimed: true
bugs:
  - id: OCPBUGS-43821
    affects: {running: ">=4.12 <4.15"}
    fixed_in: [release-4.12, release-4.13, release-4.14]
    suspected_by:
      - cluster.platform == "GCP" && (cluster.version != null || cluster.target_version != null)
      - age("2024-10-21T00:00:00Z") > 0
      - 'failing.size() > 0 ? failing.all(r, r.metadata.name.matches("machine-api|cloud-network-config")) : no_workers.seen().size() > 0'
    ruled_out_by: errors.exists(c, c.message.matches("invalid_grant|root cloud cred|[Qq]uota"))
    confirmed_by: failing.size() > 0
    to_confirm: Check that only the requests of the machine API and the cloud network config controller fail.
explains: [machine-stuck-provisioning]
sources:
  - {repo: openshift/cloud-credential-operator, release: release-4.22, file: pkg/operator/credentialsrequest/status.go, text: 'credentials requests are failing to sync'}
  - {repo: openshift/machine-api-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'minimum worker replica count (%d) not yet met'}
cases:
  - name: only the machine API's request fails
    at: "2024-10-23T12:00:00Z"
    cluster: {version: 4.14.30, platform: GCP}
    objects: &failing
      - &operator
        kind: ClusterOperator
        metadata: {name: cloud-credential}
        status: {conditions: [{type: Degraded, status: "True", message: 1 of 7 credentials requests are failing to sync.}]}
      - &request
        kind: CredentialsRequest
        metadata: {name: openshift-machine-api-gcp, namespace: openshift-cloud-credential-operator}
        status: {conditions: [{type: CredentialsProvisionFailure, status: "True", message: "failed to grant creds: not all required service APIs are enabled"}]}
    expect: found
    bugs: {OCPBUGS-43821: confirmed}
  - name: the same failure before the role changed
    cluster: {version: 4.14.10, platform: GCP}
    objects: *failing
    expect: clear
  - name: another platform
    at: "2024-10-23T12:00:00Z"
    cluster: {version: 4.14.30, platform: AWS}
    objects: [*operator, *request]
    expect: not_applicable
  - name: the release is not known
    at: "2024-10-23T12:00:00Z"
    cluster: {platform: GCP}
    objects: [*operator, *request]
    expect: clear
  - name: another component's request fails
    at: "2024-10-23T12:00:00Z"
    cluster: {version: 4.14.30, platform: GCP}
    objects:
      - *operator
      - kind: CredentialsRequest
        metadata: {name: openshift-ingress-gcp, namespace: openshift-cloud-credential-operator}
        status: {conditions: [{type: CredentialsProvisionFailure, status: "True", message: "failed to grant creds: not all required service APIs are enabled"}]}
    expect: clear
  - name: the root key was revoked
    at: "2024-10-23T12:00:00Z"
    cluster: {version: 4.14.30, platform: GCP}
    objects:
      - *operator
      - kind: CredentialsRequest
        metadata: {name: openshift-machine-api-gcp, namespace: openshift-cloud-credential-operator}
        status: {conditions: [{type: CredentialsProvisionFailure, status: "True", message: "failed to grant creds: invalid_grant"}]}
    expect: clear
  - name: only the missing workers show it
    at: "2024-10-23T12:00:00Z"
    cluster: {version: 4.14.30, platform: GCP}
    objects:
      - *operator
      - {kind: ClusterOperator, metadata: {name: machine-api}, status: {conditions: [{type: Degraded, status: "True", message: minimum worker replica count (2) not yet met}]}}
    expect: found
    bugs: {OCPBUGS-43821: suspected}
