id: os-build-secret-unusable
title: A MachineOSConfig names a registry Secret that is missing or invalid
component: machine-config
severity: error
explanation: >-
  An OS image build needs Secrets in openshift-machine-config-operator to pull its base image and push
  the result. One is not found or is not a Docker config, so the build does not start.
remediation: |
  Compare the Secrets that are named with those that exist:
  $ oc get machineosconfigs -o yaml
  $ oc -n openshift-machine-config-operator get secrets
  Create the Secret there, with the type kubernetes.io/dockerconfigjson, or correct its name.
signature:
  pattern:
    - 'is not found\. Did you use the right secret name'
    - 'could not get (?:final image push|base image pull) secret'
    - 'not found in [\w.-]+ namespace\. Ensure the secret was created'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/build/helpers.go, text: 'is not found. Did you use the right secret name'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/build/buildrequest/buildrequestopts.go, text: 'could not get final image push secret'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/build/buildrequest/buildrequestopts.go, text: 'could not get base image pull secret'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/build/reconciler.go, text: 'not found in %s namespace. Ensure the secret was created'}
cases:
  - name: it does not exist
    logs:
      openshift-machine-config-operator/machine-os-builder-1/machine-os-builder: |
        2024-03-05T11:58:00.000000000Z could not validate renderedImagePushSecret "push" for MachineOSConfig worker: secret push from worker is not found. Did you use the right secret name?
    expect: found
  - name: the build cannot get it
    logs:
      openshift-machine-config-operator/machine-os-builder-1/machine-os-builder: |
        2024-03-05T11:58:00.000000000Z could not get final image push secret push: could not fetch secret push
    expect: found
  - name: a pre-built image needs it
    logs:
      openshift-machine-config-operator/machine-os-builder-1/machine-os-builder: |
        2024-03-05T11:58:00.000000000Z required secret push not found in openshift-machine-config-operator namespace. Ensure the secret was created from bootstrap manifests or exists in the cluster
    expect: found
  - name: a build starts
    logs:
      openshift-machine-config-operator/machine-os-builder-1/machine-os-builder: |
        2024-03-05T11:58:00.000000000Z Started new build worker-1 for MachineOSBuild
    expect: clear
