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
  in: [{kind: "*"}, {unit: kubelet}, {unit: crio}]
let:
  registry: hit.text.extract(r'(?:docker://|image "|registry | in )([\w-]+[.:][\w.:-]*\w)').orValue("the registry")
when: hit.gravity() != "none"
severity_when: {warning: hit.gravity() == "warning"}
key: '{{ registry.generalised() }}'
message: '{{ hit.where }} wants an image that {{ registry }} lacks: {{ hit.text.innermost() }}'
# With mirrors, the fallback to the source registry fails too, and says less.
explains: [image-pull-unauthorized, name-not-resolved, connection-times-out]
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
