id: release-registry-blocked
title: The image configuration blocks the registry that the release comes from
component: machine-config
severity: warning
explanation: >-
  Nodes must be able to pull the release's images, so the controller does not block that repository
  unless it has a mirror. This entry of blockedRegistries is not applied.
remediation: |
  Look at the list and the mirrors:
  $ oc get image.config.openshift.io cluster -o jsonpath='{.spec.registrySources.blockedRegistries}'
  $ oc get imagedigestmirrorsets
  Take {{ hit.captures.registry }} off the list, or mirror the release first.
signature:
  pattern: 'error adding "(?<registry>[^"]+)" to blocked registries, cannot block the repository being used by the payload'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/helpers.go, text: 'error adding %q to blocked registries, cannot block the repository being used by the payload'}
cases:
  - name: it has no mirror
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z error adding "quay.io" to blocked registries, cannot block the repository being used by the payload, skipping....
    expect: found
    says: 'Take quay.io'
  - name: it has a mirror
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z "quay.io" matches the payload repository, but will add it to the list of blocked registries as there are mirror rules configured for it
    expect: clear
  - name: a repository on a registry with a port
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'error adding "mirror.example.com:5000/ocp" to blocked registries, cannot block the repository being used by the payload'
    expect: found
