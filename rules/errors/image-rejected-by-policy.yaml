id: image-rejected-by-policy
title: The node's image policy rejects an image
component: errors
severity: error
role: class
explanation: >-
  The container runtime refuses the image before it runs it: its registry is blocked or not among
  the allowed ones, or a required signature is missing. The policy comes from the cluster's image
  configuration.
remediation: |
  Read the allowed and blocked registries, and any signature policies:
  $ oc get image.config/cluster -o yaml
  $ oc get clusterimagepolicies -o yaml
  Allow {{ registry }}, remembering that an allow list must include the release's own registries, or give the mirror a copy of each image's signature.
signature:
  pattern:
    - 'Source image rejected: '
    - 'Running image \S+ is rejected by policy'
    - 'SignatureValidationFailed'
    - 'registry \S+ is blocked in '
  in: [{kind: "*"}, {unit: kubelet}, {unit: crio}, {unit: "*"}, {logs: openshift-machine-config-operator, container: machine-config-daemon}]
let:
  registry: hit.text.extract(r'(?:docker://|image "|registry | in )([\w-]+[.:][\w.:-]*\w)').orValue("the registry")
only_if_failing: true
key: '{{ registry.generalised() }}'
message: '{{ hit.where }}: {{ hit.text.innermost() }}'
sources:
  - {repo: containers/image, release: v5.36.1, file: copy/single.go, text: 'Source image rejected:'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/cri-api/pkg/errors/errors.go, text: 'SignatureValidationFailed'}
  - {repo: containers/image, release: v5.36.1, file: docker/docker_client.go, text: 'is blocked in'}
  - {repo: containers/image, release: v5.36.1, file: signature/policy_eval_simple.go, text: 'Running image %s is rejected by policy.'}
cases:
  - name: a signature is required
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status:
          containerStatuses:
            - state:
                waiting:
                  reason: SignatureValidationFailed
                  message: 'Failed to pull image "images.example.com/a/b:1": Source image rejected: A signature was required, but no signature exists'
    expect: found
    says: 'signature was required'
  - name: an ordinary back-off
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status:
          containerStatuses:
            - state:
                waiting:
                  reason: ImagePullBackOff
                  message: 'Back-off pulling image "images.example.com/a/b:1"'
    expect: clear
  - name: the OS image is refused
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error running rpm-ostree rebase: remote error: Running image docker://images.example.com/os@sha256:b2 is rejected by policy.'
    expect: found
