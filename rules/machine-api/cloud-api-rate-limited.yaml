id: cloud-api-rate-limited
title: The cloud provider is throttling the cluster's API requests
component: machine-api
severity: error
role: class
explanation: >-
  The account sends more requests than the provider allows, counting every cluster and tool that
  shares it. Controllers back off and retry, so machines, volume attachments and load balancers take
  very long or time out.
remediation: |
  Look for an object that is retried in a tight loop:
  $ oc get events -A --field-selector type=Warning
  $ oc -n openshift-machine-api logs deployment/machine-api-controllers -c machine-controller --tail=100
  Find the busiest caller in the provider's audit log and stop it, or ask the provider for a higher rate.
signature:
  pattern:
    - 'RequestLimitExceeded|Throttling(Exception)?: Rate exceeded'  # AWS
    - 'SubscriptionRequestsThrottled|too many requests have been received for this subscription|azure - cloud provider rate limited'  # Azure
    - 'rateLimitExceeded|RATE_LIMIT_EXCEEDED|Quota exceeded for quota (metric|group)'  # GCP
    - 'This request was rate-limited'  # OpenStack
  in:
    - {kind: "*"}
    - {logs: openshift-machine-api, container: machine-controller}
    - {logs: openshift-cloud-credential-operator}
    - {logs: openshift-cloud-controller-manager}
    - {logs: openshift-cluster-csi-drivers, container: csi-driver}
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
when: '!is_harmless'
message: "{{ hit.where }} is throttled by the provider: {{ hit.text }}"
sources:
  - {repo: openshift/machine-api-provider-aws, release: release-4.16, file: vendor/github.com/aws/aws-sdk-go/aws/request/retryer.go, text: 'RequestLimitExceeded'}
cases:
  - name: AWS throttles the launch
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'error launching instance: RequestLimitExceeded: Request limit exceeded.'}
    expect: found
    severity: error
  - name: Azure throttles reads
    objects:
      - &operator {kind: ClusterOperator, metadata: {name: machine-api}, status: {conditions: [{type: Available, status: "True"}]}}
      - {kind: Machine, apiVersion: machine.openshift.io/v1beta1, metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api, creationTimestamp: "2024-03-05T11:00:00Z"}, status: {phase: Provisioning}}
    logs: &error
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] StatusCode=429 Code="SubscriptionRequestsThrottled"
    expect: found
    severity: error
  - name: one such line, and every machine runs
    objects:
      - *operator
      - {kind: Machine, apiVersion: machine.openshift.io/v1beta1, metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api}, status: {phase: Running}}
    logs: *error
    expect: clear
  - name: GCP throttles reads
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] googleapi: Error 403: Rate Limit Exceeded, rateLimitExceeded
    expect: found
  - name: the client's own pacing of the cluster's API
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] Throttling request took 1.04s, request: GET:https://192.0.2.1:443/apis
    expect: clear
