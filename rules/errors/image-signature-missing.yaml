id: image-signature-missing
title: An image is rejected because it has no valid signature
component: errors
severity: error
role: class
explanation: >-
  The node's image policy requires a signature for this image, and there is none, or none by a
  trusted key. Mirroring an image without its sigstore signatures does this.
remediation: |
  See the state of what reports it:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Mirror the signatures along with the images, or correct the key in the ClusterImagePolicy or policy.json.
signature:
  pattern:
    - 'A signature was required, but no signature exists'
    - 'None of the signatures were accepted'
    - 'Source image rejected: .*(?:Invalid GPG signature|cryptographic signature verification failed|Signature for identity)'
  in: [{kind: "*"}, {unit: "*"}]
only_if_failing: true
explains: [image-rejected-by-policy, update-download-failed]
sources:
  - {repo: containers/image, release: v5.36.1, file: signature/policy_eval_signedby.go, text: 'A signature was required, but no signature exists'}
  - {repo: containers/image, release: v5.36.1, file: signature/policy_eval_signedby.go, text: 'None of the signatures were accepted'}
  - {repo: containers/image, release: v5.36.1, file: signature/internal/sigstore_payload.go, text: 'cryptographic signature verification failed'}
cases:
  - name: a pod's event reports it
    objects:
      - &waiting
        kind: Pod
        metadata: {name: agent-1, namespace: openshift-monitoring}
        status: {phase: Pending}
      - kind: Event
        metadata: {name: e, namespace: openshift-monitoring}
        involvedObject: {kind: Pod, namespace: openshift-monitoring, name: agent-1}
        type: Warning
        reason: Failed
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'Failed to pull image "registry.example.com/a/b:1": Source image rejected: A signature was required, but no signature exists'
    expect: found
  - name: a different error in similar words
    objects:
      - *waiting
      - kind: Event
        metadata: {name: e, namespace: openshift-monitoring}
        involvedObject: {kind: Pod, namespace: openshift-monitoring, name: agent-1}
        type: Warning
        reason: Failed
        count: 20
        firstTimestamp: "2024-03-05T10:00:00Z"
        lastTimestamp: "2024-03-05T11:58:00Z"
        message: 'Source image rejected: Running image docker://registry.example.com/a/b:1 is rejected by policy.'
    expect: clear
