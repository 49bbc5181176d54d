id: image-wrong-architecture
title: A container's image is built for another CPU architecture
component: errors
severity: error
role: class
explanation: >-
  The kernel cannot execute the container's program, or the image has no variant for the node's
  architecture. The image was built or mirrored for one architecture, and the pod landed on a node
  of another.
remediation: |
  Compare the node's architecture with the image's:
  $ oc get node {{ hit.node }} -L kubernetes.io/arch
  $ oc describe {{ hit.kind.lowerAscii() }} {{ hit.name }} -n {{ hit.namespace.orValue("default") }}
  Use a multi-architecture image, or keep the pod on matching nodes with a node selector.
signature:
  pattern:
    - '[Ee]xec format error'
    - 'no image found in (?:manifest list|image index) for architecture'
  in: [{kind: "*"}]
only_if_failing: true
key: '{{ hit.namespace }}/{{ hit.kind == "Node" ? hit.kind : hit.workload().orValue(hit.name.stem()) }}'
message: '{{ hit.where }}: {{ hit.text.innermost() }}'
sources:
  - {repo: openshift/oauth-server, release: release-4.22, file: vendor/golang.org/x/sys/unix/zerrors_linux_amd64.go, text: 'exec format error'}
  - {repo: containers/image, release: v5.36.1, file: internal/manifest/docker_schema2_list.go, text: 'no image found in manifest list for architecture'}
  - {repo: containers/image, release: v5.36.1, file: internal/manifest/oci_index.go, text: 'no image found in image index for architecture'}
cases:
  - name: the program cannot be executed
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console}
        status: {containerStatuses: [{name: console, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-console/console-6d9f7c5b4-x2x4z/console: |
        2024-03-05T11:58:00.000000000Z exec /usr/bin/console: exec format error
    expect: found
  - name: another reason to crash
    objects:
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console}
        status: {containerStatuses: [{name: console, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-console/console-6d9f7c5b4-x2x4z/console: |
        2024-03-05T11:58:00.000000000Z exec /usr/bin/console: text file busy
    expect: clear
