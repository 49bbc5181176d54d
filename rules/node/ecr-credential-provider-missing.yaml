id: ecr-credential-provider-missing
title: Nodes on early 4.14 no longer log in to Amazon ECR with their instance role
component: node
severity: error
explanation: >-
  Up to 4.13 the kubelet fetched ECR credentials by itself from the node's IAM role. That code left
  Kubernetes, and the credential provider that replaces it was not set up until 4.14.11. Pods that
  have no ECR pull secret fail to pull as soon as their node is updated.
remediation: |
  Confirm that the pod has no pull secret for the registry:
  $ oc -n {{ hit.namespace }} get pod {{ hit.pod }} -o jsonpath='{.spec.imagePullSecrets}'
  The fix is in 4.14.11. Without it the pod needs its own pull secret for ECR, whose token lasts only twelve hours.
signature:
  pattern: '\.dkr\.ecr\.[\w-]+\.amazonaws\.com.*(authentication required|unauthorized|no basic auth credentials|401 Unauthorized)'
  in: [{kind: Pod}, {unit: kubelet}]
applies: cluster.platform == "AWS"
let:
  # OpenShift adds a secret for its own registry to every pod.
  own_secrets: hit.object().spec.imagePullSecrets.filter(s, !s.name.contains("-dockercfg-"))
when: hit.kind != "Pod" || hit.trouble() != "none"
severity_when:
  warning: hit.kind != "Pod" || !is_platform(hit.namespace)
only_if_claimed: true
bugs:
  - id: OCPBUGS-25662
    evidence: derived
    affects: {running: ">=4.14.0 <4.14.11"}
    fixed_in: [4.14.11, 4.15.0]
    suspected_by: cluster.version.in_range("4.14") || cluster.target_version.in_range("4.14")
    ruled_out_by: own_secrets.size() > 0
    to_confirm: Check that the image was pulled without a pull secret before 4.14, and that the node's IAM role may read the repository.
explains: [image-pull-unauthorized, image-pull-failing]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: vendor/github.com/docker/distribution/registry/api/errcode/register.go, text: 'authentication required'}
cases:
  - name: a pod that relied on the node's role
    cluster: {version: 4.14.6, platform: AWS}
    objects:
      - &pod
        kind: Pod
        metadata: {name: app-1, namespace: shop}
        spec: {imagePullSecrets: [{name: default-dockercfg-x2x4z}]}
        status: &refused {containerStatuses: [{name: app, state: {waiting: {reason: ErrImagePull, message: "reading manifest v1 in 123456789012.dkr.ecr.us-east-1.amazonaws.com/app: authentication required"}}}]}
    expect: found
    severity: warning
    bugs: {OCPBUGS-25662: suspected}
  - name: its own secret has expired
    cluster: {version: 4.14.6, platform: AWS}
    objects:
      - {kind: Pod, metadata: {name: app-1, namespace: shop}, spec: {imagePullSecrets: [{name: ecr}]}, status: *refused}
    expect: clear
  - name: nodes elsewhere never had a role
    cluster: {version: 4.14.6, platform: GCP}
    objects: [*pod]
    expect: not_applicable
  - name: the version is unknown
    cluster: {platform: AWS}
    objects: [*pod]
    expect: clear
  - name: the pod runs now
    cluster: {version: 4.14.6, platform: AWS}
    objects:
      - {kind: Pod, metadata: {name: app-1, namespace: shop}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
      - kind: Event
        metadata: {name: app-1.1, namespace: shop}
        involvedObject: {kind: Pod, name: app-1, namespace: shop}
        type: Warning
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: "123456789012.dkr.ecr.us-east-1.amazonaws.com/app: authentication required"
    expect: clear
  - name: only the kubelet's journal has it
    cluster: {version: 4.14.6, platform: AWS}
    objects: [{kind: Node, metadata: {name: node-a}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: "PullImage from image service failed" err="reading manifest v1 in 123456789012.dkr.ecr.us-east-1.amazonaws.com/app: authentication required"
    expect: found
    severity: warning
