id: image-policy-scope-not-allowed
title: An image signature policy covers a registry that the cluster does not allow
component: machine-config
severity: error
explanation: >-
  The scope of a ClusterImagePolicy or ImagePolicy must be within the allowed registries, and outside
  the blocked ones. This one is not, so the controller cannot generate the nodes' policy, and an
  update waits for it.
remediation: |
  Compare the scopes with the lists:
  $ oc get clusterimagepolicies,imagepolicies -A -o yaml
  $ oc get image.config.openshift.io cluster -o jsonpath='{.spec.registrySources}'
  Allow {{ hit.captures.scope }}, or take it out of the policy.
signature:
  pattern: 'Policy configured for the scope (?<scope>\S+) is (?:not nested inside allowed|nested inside blocked)Registries'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/helpers.go, text: 'configured for the scope %s is not nested inside allowedRegistries'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/container-runtime-config/helpers.go, text: 'configured for the scope %s is nested inside blockedRegistries'}
cases:
  - name: outside the allowed list
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z clusterimagePolicy configured for the scope quay.io/example is not nested inside allowedRegistries
    expect: found
    says: 'Allow quay.io/example'
  - name: the configuration is applied
    logs:
      openshift-machine-config-operator/machine-config-controller-1/machine-config-controller: |
        2024-03-05T11:58:00.000000000Z Applied ImageConfig cluster on MachineConfigPool worker
    expect: clear
