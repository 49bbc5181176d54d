id: os-build-push-target-invalid
title: A MachineOSConfig has no valid image name to push to
component: machine-config
severity: error
explanation: >-
  renderedImagePushSpec says where the built OS image goes, and must be a repository with a tag. It is
  empty or not a valid image reference, so the build does not start.
remediation: |
  Look at the field:
  $ oc get machineosconfigs -o custom-columns=NAME:.metadata.name,TARGET:.spec.renderedImagePushSpec
  Write it as registry/repository:tag.
signature:
  pattern:
    - '(?:invalid renderedImagePushSpec|renderedImagePushspec empty) for MachineOSConfig'
    - 'could not validate renderdImagePushspec'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/build/buildrequest/buildrequestopts.go, text: 'invalid renderedImagePushSpec for MachineOSConfig'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/build/buildrequest/buildrequestopts.go, text: 'renderedImagePushspec empty for MachineOSConfig'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/build/helpers.go, text: 'could not validate renderdImagePushspec'}
cases:
  - name: it does not parse
    logs:
      openshift-machine-config-operator/machine-os-builder-1/machine-os-builder: |
        2024-03-05T11:58:00.000000000Z invalid renderedImagePushSpec for MachineOSConfig worker: invalid reference format
    expect: found
  - name: as the validation words it
    logs:
      openshift-machine-config-operator/machine-os-builder-1/machine-os-builder: |
        2024-03-05T11:58:00.000000000Z could not validate renderdImagePushspec Example for MachineOSConfig worker
    expect: found
  - name: a build starts
    logs:
      openshift-machine-config-operator/machine-os-builder-1/machine-os-builder: |
        2024-03-05T11:58:00.000000000Z Started new build worker-1 for MachineOSBuild
    expect: clear
