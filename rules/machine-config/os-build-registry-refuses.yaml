id: os-build-registry-refuses
title: The OS image builder cannot authenticate to the registry that holds its image
component: machine-config
severity: error
role: failure
explanation: >-
  Before it reuses a built OS image, the builder inspects it with the MachineOSConfig's push Secret.
  The registry refuses those credentials, so the pool gets no image.
remediation: |
  See which Secret is used:
  $ oc get machineosconfigs -o custom-columns=NAME:.metadata.name,SECRET:.spec.renderedImagePushSecret.name
  Renew its credentials, with the right to pull as well as push.
signature:
  pattern: 'authentication failed while inspecting image'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/build/reconciler.go, text: 'authentication failed while inspecting image'}
cases:
  - name: the token has expired
    logs:
      openshift-machine-config-operator/machine-os-builder-1/machine-os-builder: |
        2024-03-05T11:58:00.000000000Z authentication failed while inspecting image "example.com/os@sha256:ab" for MachineOSBuild "worker-1": unauthorized
    expect: found
  - name: a build starts
    logs:
      openshift-machine-config-operator/machine-os-builder-1/machine-os-builder: |
        2024-03-05T11:58:00.000000000Z Started new build worker-1 for MachineOSBuild
    expect: clear
