id: cloud-credentials-rejected
title: The cloud provider or vCenter rejects the cluster's credentials
component: cloud-credential
severity: error
role: class
explanation: >-
  The provider does not accept the login: its key, client secret or password has expired, or was
  changed or deleted. Whatever uses that login fails: the registry's storage, or changes to machines,
  volumes, load balancers and DNS records.
remediation: |
  See how credentials are managed, and which secrets hold them:
  $ oc get cloudcredential cluster -o jsonpath='{.spec.credentialsMode}'
  $ oc -n kube-system get secrets
  $ oc -n openshift-cloud-credential-operator get credentialsrequests
  Put a valid credential into the root secret in kube-system (aws-creds, azure-credentials, gcp-credentials, openstack-credentials or vsphere-creds), and the operator passes it on. In Manual mode, renew the component's own secret or its role's trust in the cluster's issuer.
signature:
  pattern:
    - 'InvalidClientTokenId|SignatureDoesNotMatch|InvalidAccessKeyId|InvalidIdentityToken'  # AWS
    - 'AWS was not able to validate the provided access credentials'  # AWS
    - 'The security token included in the request is (invalid|expired)'  # AWS
    - 'AADSTS(7000215|7000222|700016|7000112|70021|700211|700213|90002)\b'  # Azure
    - 'oauth2: .*invalid_grant|Invalid JWT Signature|Invalid grant: account not found'  # GCP
    - 'Request had invalid authentication credentials'  # GCP
    - 'The request you have made requires authentication'  # OpenStack
    - '(authenticate provider client|authenticate against OpenStack|OpenStack client).*Authentication failed'  # OpenStack
    - 'Swift authentication failed: (?:Authorization Failed|Operation forbidden)'  # OpenStack
    - 'Cannot complete login due to an incorrect user name or password'  # vSphere
  in:
    - {kind: "*"}
    - {logs: openshift-machine-api, container: machine-controller}
    - {logs: openshift-cloud-credential-operator}
    - {logs: openshift-cloud-controller-manager}
    - {logs: openshift-cluster-csi-drivers, container: csi-driver}
    - {logs: openshift-image-registry}
    - {logs: openshift-ingress-operator}
    - {logs: openshift-kube-controller-manager, container: kube-controller-manager}
inputs:
  operators: {objects: ClusterOperator}
  machines: {objects: Machine, namespace: openshift-machine-api}
let:
  machines_run: machines.seen().size() > 0 && machines.seen().all(m, m.status.phase == "Running" || !lasted(m.metadata.creationTimestamp, "10m"))
  # Controllers retry, so a log line or event matters only if something is left undone.
  is_harmless: >-
    hit.source in ["log", "event"] && hit.kind != "PersistentVolumeClaim"
    && operators.named(hit.operator).seen().exists(o, o.is("Available") && !o.is("Degraded"))
    && (hit.operator != "machine-api" || machines_run)
when: '!is_harmless || (hit.count >= 3 && (lasted(hit.first_seen, "5m") || hit.trouble() != "none"))'
severity_when: {warning: is_harmless}
message: "{{ hit.where }} cannot log in to the provider: {{ hit.text }}"
explains: [machine-failed, machine-stuck-provisioning, vcenter-connection-fails]
sources:
  - {repo: openshift/machine-api-provider-aws, release: release-4.16, file: vendor/github.com/aws/aws-sdk-go/service/sts/api.go, text: '"InvalidIdentityToken"'}
  - {repo: distribution/distribution, release: v2.7.1, file: registry/storage/driver/swift/swift.go, text: 'Swift authentication failed: '}
cases:
  - name: AWS no longer knows the key
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'AuthFailure: AWS was not able to validate the provided access credentials'}
    expect: found
    severity: error
  - name: an Azure client secret has expired
    objects:
      - &operator {kind: ClusterOperator, metadata: {name: machine-api}, status: {conditions: [{type: Available, status: "True"}]}}
      - {kind: Machine, apiVersion: machine.openshift.io/v1beta1, metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api, creationTimestamp: "2024-03-05T11:00:00Z"}, status: {phase: Provisioning}}
    logs: &error
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] failed to refresh the Token: AADSTS7000222: The provided client secret keys are expired
    expect: found
    severity: error
  - name: one such line, and every machine runs
    objects:
      - *operator
      - {kind: Machine, apiVersion: machine.openshift.io/v1beta1, metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api}, status: {phase: Running}}
    logs: *error
    expect: clear
  - name: a GCP key was deleted
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] oauth2: cannot fetch token: 400 Bad Request Response: {"error":"invalid_grant","error_description":"Invalid JWT Signature."}
    expect: found
  - name: an OpenStack password was changed
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] Failed to authenticate provider client: Authentication failed
    expect: found
  - name: a vCenter password was changed
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] ServerFaultCode: Cannot complete login due to an incorrect user name or password.
    expect: found
  - name: the cluster's own API rejects a token
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] error retrieving resource lock: Unauthorized
    expect: clear
  - name: the registry's key was deleted
    logs:
      openshift-image-registry/image-registry-1/registry: |
        2024-03-05T11:59:00.000000000Z level=error err.detail="s3aws: InvalidAccessKeyId: The AWS Access Key Id you provided does not exist in our records."
        2024-03-05T11:59:10.000000000Z level=error err.detail="s3aws: InvalidAccessKeyId: The AWS Access Key Id you provided does not exist in our records."
        2024-03-05T11:59:20.000000000Z level=error err.detail="s3aws: InvalidAccessKeyId: The AWS Access Key Id you provided does not exist in our records."
    expect: found
  - name: a working operator keeps logging it
    objects:
      - {kind: ClusterOperator, metadata: {name: ingress}, status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}}
    logs: {openshift-ingress-operator/ingress-operator-1/ingress-operator: "2024-03-05T11:40:00.000000000Z InvalidClientTokenId\n2024-03-05T11:50:00.000000000Z InvalidClientTokenId\n2024-03-05T11:59:00.000000000Z InvalidClientTokenId"}
    expect: found
    severity: warning
