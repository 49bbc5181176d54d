id: cloud-config-key-missing
title: The cloud provider's config map lacks the key that the cluster names
component: cloud-controller-manager
severity: error
explanation: >-
  spec.cloudConfig of the Infrastructure object names a config map in openshift-config and a key in
  it. That key is not there, so the cloud controller manager does not get its configuration.
remediation: |
  Compare the two:
  $ oc get infrastructure cluster -o jsonpath='{.spec.cloudConfig}'
  $ oc -n openshift-config get configmap cloud-provider-config -o yaml
  Put the configuration back under that key. A change to it can reboot the nodes one by one.
signature:
  pattern: 'specified in infra resource does not '
  in: [{operator: cloud-controller-manager}, {logs: openshift-cloud-controller-manager-operator}]
sources:
  - {repo: openshift/cluster-cloud-controller-manager-operator, release: release-4.22, file: pkg/controllers/cloud_config_sync_controller.go, text: 'key %s specified in infra resource does not exist in source configmap %s'}
cases:
  - name: the key was renamed
    logs:
      openshift-cloud-controller-manager-operator/operator-1/config-sync-controllers: |
        2024-03-05T11:59:00.000000000Z key config specified in infra resource does not exist in source configmap openshift-config/cloud-provider-config
    expect: found
  - name: the configuration is copied
    logs:
      openshift-cloud-controller-manager-operator/operator-1/config-sync-controllers: |
        2024-03-05T11:59:00.000000000Z source and target cloud-config content are equal, no sync needed
    expect: clear
