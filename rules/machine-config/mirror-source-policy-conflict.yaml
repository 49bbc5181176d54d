id: mirror-source-policy-conflict
title: Mirror sets disagree on whether a source registry may be contacted
component: machine-config
severity: error
explanation: >-
  All entries for one source must have the same mirrorSourcePolicy, and a source that is never
  contacted cannot be its own mirror. These conflict, so the controller cannot generate the nodes'
  registry configuration, and an update waits for it.
remediation: |
  Find every entry for {{ hit.captures.source }}:
  $ oc get imagedigestmirrorsets,imagetagmirrorsets,imagecontentsourcepolicies -o yaml
  Give them one policy. An ImageContentSourcePolicy always allows its source.
signature:
  pattern:
    - 'conflicting mirrorSourcePolicy is set for the same source "(?<source>[^"]+)"'
    - 'cannot set mirrorSourcePolicy: NeverContactSource if the source "(?<source>[^"]+)"'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/helpers.go, text: 'conflicting mirrorSourcePolicy is set for the same source'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/helpers.go, text: 'cannot set mirrorSourcePolicy: NeverContactSource if the source'}
cases:
  - name: two policies
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z Error syncing image config openshift-config: conflicting mirrorSourcePolicy is set for the same source "quay.io/example" in imagedigestmirrorsets, imagetagmirrorsets, or imagecontentsourcepolicies
    expect: found
    says: 'for quay.io/example'
  - name: its own mirror
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z Error syncing image config openshift-config: cannot set mirrorSourcePolicy: NeverContactSource if the source "quay.io/example" is one of the mirrors
    expect: found
  - name: the configuration is applied
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z Applied ImageConfig cluster on MachineConfigPool worker
    expect: clear
  - name: a source with a port
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'conflicting mirrorSourcePolicy is set for the same source "registry.example.com:5000/team" in imagedigestmirrorsets and/or imagetagmirrorsets'
    expect: found
