id: boot-image-not-published
title: The release has no boot image for a machine set's architecture or variant
component: machine-config
severity: error
explanation: >-
  The controller looks the new boot image up in the release's stream metadata, by the machine set's
  architecture and kind of image. There is none for this one, so it is not updated and the operator is
  degraded.
remediation: |
  See which sets are managed:
  $ oc get machineconfiguration cluster -o yaml
  Leave this set out of the selection in spec.managedBootImages, and keep its boot image current by hand.
signature:
  pattern:
    - 'no (?:Gen1 Azure marketplace image|Gen2 Azure marketplace image|Azure marketplace images) available for'
    - 'could not determine azure marketplace variant'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/platform_helpers.go, text: 'no Gen1 Azure marketplace image available for'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/platform_helpers.go, text: 'no Gen2 Azure marketplace image available for'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/platform_helpers.go, text: 'no Azure marketplace images available for'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/bootimage/platform_helpers.go, text: 'could not determine azure marketplace variant'}
cases:
  - name: an Azure generation
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'no Gen1 Azure marketplace image available for architecture aarch64'
    expect: found
  - name: an unknown offer
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'could not determine azure marketplace variant, cannot update boot images'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'no Gen1 Azure marketplace image available for architecture aarch64'
    expect: clear
