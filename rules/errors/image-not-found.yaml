id: image-not-found
title: An image does not exist in the registry or its mirror
component: errors
severity: error
role: class
explanation: >-
  The registry is reachable, and has no manifest under this tag or digest. The name is wrong, the
  image was pruned, or on a disconnected cluster it was never copied to the mirror.
remediation: |
  See exactly which image is wanted, and which mirrors apply:
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  $ oc get imagedigestmirrorsets,imagecontentsourcepolicies -o yaml
  Mirror or push the missing image, or correct the reference.
signature:
  pattern:
    - 'manifest unknown'
    - '(?:[Pp]ull|reading manifest|initializing source|ErrImagePull).*(?:name unknown|repository not found|was deleted or has expired)'
    - 'reading manifest \S+ in \S+ .*not found'
  in: [{kind: "*"}, {unit: kubelet}, {unit: crio}, {unit: "*"}]
let:
  mirror: hit.text.extract(r'Mirrors also failed:\s\[([^/\s]+)/')
  error: hit.text.extract(r'Mirrors also failed:\s\[\S+ (.*?)\](?:\)|\\n|$)').orValue(hit.text)
  source: hit.text.extract(r'(?:docker://|image "|registry | in )([\w-]+[.:][\w.:-]*\w)').orValue("the registry")
  registry: 'mirror != null && error.matches("unknown|not found") ? mirror : source'
only_if_failing: true
key: '{{ registry.generalised() }}'
split_by: hit.text.extract(r'(?:docker://|image ")[\w.:-]+/([\w./-]+)')
culprit: registry.extract('.*[.:].*')
message: '{{ hit.where }} wants an image that {{ registry }} lacks: {{ (registry == mirror ? error : hit.text).innermost() }}'
# With mirrors, the fallback to the source registry fails too, and says less.
explains: [image-pull-unauthorized, name-not-resolved]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: vendor/github.com/docker/distribution/registry/api/v2/errors.go, text: 'manifest unknown'}
  - {repo: containers/image, release: v5.36.1, file: docker/docker_client.go, text: 'reading manifest %s in %s: %w'}
cases:
  - name: the mirror lacks the image
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status:
          containerStatuses:
            - state:
                waiting:
                  reason: ErrImagePull
                  message: 'initializing source docker://mirror.example.com/a/b:9: reading manifest 9 in mirror.example.com/a/b: manifest unknown'
    expect: found
    says: 'mirror.example.com lacks'
  - name: another reason for a failed pull
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status:
          containerStatuses:
            - state:
                waiting:
                  reason: ErrImagePull
                  message: 'Failed to pull image "mirror.example.com/a/b:9": unexpected EOF'
    expect: clear
  - name: the mirror lacks it, and the source is out of reach
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status:
          phase: Pending
          containerStatuses:
            - name: console
              state:
                waiting:
                  reason: ErrImagePull
                  message: 'initializing source docker://source.example.com/a@sha256:0a: (Mirrors also failed: [mirror.example.com/a@sha256:0a: manifest unknown]): source.example.com/a@sha256:0a: dial tcp 192.0.2.9:443: i/o timeout'
    expect: found
    says: 'mirror.example.com lacks: manifest unknown'
