id: cloud-quota-exceeded
title: A quota of the cloud account is used up
component: machine-api
severity: error
role: class
explanation: >-
  The provider refuses to create more instances, cores, disks or addresses, because the account or
  project has reached its limit in this region. New machines, volumes or load balancers fail until
  the quota is raised or something is released.
remediation: |
  See what is waiting for the provider:
  $ oc -n openshift-machine-api get machines.machine.openshift.io
  $ oc get events -A --field-selector type=Warning
  Raise the quota that the error names, or release unused resources in that region. Then delete any Machine that has Failed, so that it is made again.
signature:
  pattern:
    - '(Vcpu|Instance|Volume|Address|NetworkInterface|RulesPerSecurityGroup)LimitExceeded'  # AWS, OpenStack
    - 'TooManyLoadBalancers|TooManyBuckets|MaxSpotInstanceCountExceeded|Cannot exceed quota for'  # AWS
    - 'more vCPU capacity than your current vCPU limit|more instances \(\d+\) than your current instance limit'  # AWS
    - 'results in exceeding (approved|quota limits)|PublicIPCountLimitReached'  # Azure
    - 'Quota ''\w+'' exceeded|QUOTA_EXCEEDED'  # GCP
    - 'Quota exceeded for (cores|instances|ram|resources)|VolumeSizeExceedsAvailableQuota'  # OpenStack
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
message: "{{ hit.where }} has reached a cloud quota: {{ hit.text }}"
sources:
  - {repo: openshift/machine-api-provider-aws, release: release-4.16, file: vendor/github.com/aws/aws-sdk-go/service/elb/api.go, text: '"TooManyLoadBalancers"'}
cases:
  - name: the AWS vCPU limit
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'error launching instance: You have requested more vCPU capacity than your current vCPU limit of 32 allows'}
    expect: found
    severity: error
  - name: the Azure cores quota
    objects:
      - &operator {kind: ClusterOperator, metadata: {name: machine-api}, status: {conditions: [{type: Available, status: "True"}]}}
      - {kind: Machine, apiVersion: machine.openshift.io/v1beta1, metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api, creationTimestamp: "2024-03-05T11:00:00Z"}, status: {phase: Provisioning}}
    logs: &error
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] Operation could not be completed as it results in exceeding approved standardDSv3Family Cores quota
    expect: found
    severity: error
  - name: one such line, and every machine runs
    objects:
      - *operator
      - {kind: Machine, apiVersion: machine.openshift.io/v1beta1, metadata: {name: worker-a-x2x4z, namespace: openshift-machine-api}, status: {phase: Running}}
    logs: *error
    expect: clear
  - name: the GCP CPU quota
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] googleapi: Error 403: Quota 'CPUS' exceeded. Limit: 24.0 in region us-central1
    expect: found
  - name: the OpenStack cores quota
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] Quota exceeded for cores: Requested 8, but already used 96 of 100 cores
    expect: found
  - name: a limit on requests and not on resources
    logs:
      openshift-machine-api/machine-api-controllers-1/machine-controller: |
        2024-03-05T11:58:00.000000000Z E0305 11:58:00.000000 1 actuator.go:1] RequestLimitExceeded: Request limit exceeded.
    expect: clear
