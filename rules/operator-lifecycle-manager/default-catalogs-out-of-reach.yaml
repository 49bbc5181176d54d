id: default-catalogs-out-of-reach
title: The default operator catalogs are enabled on a cluster that cannot reach them
component: operator-lifecycle-manager
severity: warning
explanation: >-
  The default catalogs pull their index images from the internet, and the nodes have no way there.
  While one catalog in openshift-marketplace is down, OLM resolves no subscription, not even from a
  mirrored catalog that works.
remediation: |
  See which catalogs are enabled, and which of them are served:
  $ oc get operatorhub cluster -o yaml
  $ oc -n openshift-marketplace get catalogsources,pods
  On a disconnected cluster, set spec.disableAllDefaultSources in OperatorHub/cluster. Otherwise open the firewall or proxy to the registry in the error.
signature:
  pattern: 'pinging (container|docker) registry .*(no such host|i/o timeout|network is unreachable|no route to host)'
  unless: 'Mirrors also failed'
  in: [{namespace: openshift-marketplace}]
inputs:
  elsewhere: {pattern: 'Failed to pull image|Back-off pulling image', in: [{kind: Pod}]}
when:
  - hit.active && hit.name.matches("^(redhat-operators|certified-operators|community-operators|redhat-marketplace)-")
  # Otherwise the cluster has lost a connection that it relies on.
  - '!elsewhere.seen().exists(h, h.active && is_platform(h.namespace) && h.namespace != "openshift-marketplace")'
message: "{{ hit.where }} cannot pull its index: {{ hit.text.innermost() }}"
sources:
  - {repo: containers/image, release: v5.36.1, file: docker/docker_client.go, text: 'pinging container registry'}
  - {repo: containers/image, release: v5.36.1, file: docker/docker_client.go, text: 'pinging container registry %s: %w'}
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/pkg/kubelet/images/image_manager.go, text: 'Back-off pulling image %q'}
cases:
  - name: only the default catalog cannot be pulled
    objects:
      - &catalog
        kind: Pod
        metadata: {name: redhat-operators-x2x4z, namespace: openshift-marketplace}
        status: {containerStatuses: [{name: registry-server, state: {waiting: {reason: ErrImagePull, message: 'pinging container registry example.com: Get "https://example.com/v2/": dial tcp 192.0.2.9:443: i/o timeout'}}}]}
    expect: found
    says: disableAllDefaultSources
  - name: the platform's own images cannot be pulled either
    objects:
      - *catalog
      - kind: Pod
        metadata: {name: console-6d9f7c5b4-x2x4z, namespace: openshift-console}
        status: {containerStatuses: [{name: console, state: {waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "example.com/console"'}}}]}
    expect: clear
  - name: the catalog is the user's own
    objects:
      - kind: Pod
        metadata: {name: mirror-x2x4z, namespace: openshift-marketplace}
        status: {containerStatuses: [{name: registry-server, state: {waiting: {reason: ErrImagePull, message: 'pinging container registry example.com: Get "https://example.com/v2/": dial tcp 192.0.2.9:443: i/o timeout'}}}]}
    expect: clear
