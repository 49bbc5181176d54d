id: image-pull-failing
title: An image cannot be pulled
component: errors
severity: error
role: failure
explanation: >-
  The node cannot fetch the container's image, so the pod never starts. The kubelet retries with a
  growing delay, and the pod's events hold the registry's answer.
remediation: |
  Read the pull error in the pod's events, then try the pull by hand:
  $ oc -n {{ hit.namespace }} describe pod {{ hit.pod }}
  $ oc image info {{ hit.text.extract(r'image "([^"]+)"') }}
signature:
  pattern:
    - 'Back-off pulling image'
    - 'Failed to pull image'
    - 'ErrImagePull|ImagePullBackOff'
    - 'initializing source docker://'
  in: [{kind: Pod}]
let:
  registry: hit.text.extract(r'(?:docker://|image "|registry | in )([\w-]+[.:][\w.:-]*\w)').orValue("the registry")
only_if_failing: true
key: '{{ registry.generalised() }}'
message: '{{ hit.where }} cannot pull from {{ registry }}: {{ hit.events().filter(e, e.text.contains("Failed to pull")).first().text.orValue(hit.text).innermost() }}'
evidence: hit.events().filter(e, e.text.contains("Failed to pull"))
explained_by: [connection-*, dns-server-unreachable]
sources:
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/kubelet/images/image_manager.go, text: 'Back-off pulling image'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/kubelet/images/image_manager.go, text: 'Failed to pull image'}
  - {repo: openshift/microshift, release: release-4.20, file: deps/github.com/openshift/kubernetes/pkg/kubelet/images/image_manager.go, text: 'ImagePullBackOff'}
  - {repo: containers/image, release: v5.36.1, file: copy/copy.go, text: 'initializing source %s: %w'}
cases:
  - name: the pull keeps failing
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status:
          containerStatuses:
            - state:
                waiting:
                  reason: ImagePullBackOff
                  message: 'Back-off pulling image "images.example.com/a/b:1"'
    expect: found
    says: 'oc image info images.example.com/a/b:1'
  - name: a first try on a new pod
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console, creationTimestamp: "2024-03-05T11:59:00Z"}
        status:
          containerStatuses:
            - state:
                waiting:
                  reason: ImagePullBackOff
                  message: 'Back-off pulling image "images.example.com/a/b:1"'
    expect: clear
