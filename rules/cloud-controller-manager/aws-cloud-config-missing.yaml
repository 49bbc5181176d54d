id: aws-cloud-config-missing
title: The AWS cloud controller of 4.19 needs a cloud config that this cluster never had
component: cloud-controller-manager
severity: error
explanation: >-
  Installers up to 4.13 made no cloud provider ConfigMap on AWS. Early 4.19 requires one, so the
  cloud-controller-manager operator fails to sync its cloud config and degrades. The update stops
  there, before any node changes.
remediation: |
  Confirm that the cluster names no cloud config:
  $ oc get infrastructure cluster -o jsonpath='{.spec.cloudConfig}'
  Choose 4.19.10 or later as the target, which works without one.
signature:
  pattern: ['Cloud Config Controller failed to sync cloud config', 'unable to get cloud-config for sync']
  in: [{operator: cloud-controller-manager}, {logs: openshift-cloud-controller-manager-operator}]
applies: cluster.platform == "AWS"
inputs:
  infrastructures: {objects: Infrastructure}
let:
  on_4_19: cluster.target_version.orValue(cluster.version).in_range("4.19")
only_if_claimed: true
bugs:
  - id: OCPBUGS-59251
    evidence: derived
    affects: {running: ">=4.19.0 <4.19.10"}
    fixed_in: [4.19.10]
    suspected_by: cluster.platform == "AWS" && on_4_19
    ruled_out_by: infrastructures.seen().exists(i, i.spec.cloudConfig.name.orValue("") != "")
    confirmed_by: infrastructures.seen().exists(i, i.spec != null)
    to_confirm: Check that spec.cloudConfig.name is empty in Infrastructure/cluster.
sources:
  - {repo: openshift/cluster-cloud-controller-manager-operator, release: release-4.22, file: pkg/controllers/cloud_config_sync_controller.go, text: 'Cloud Config Controller failed to sync cloud config'}
  - {repo: openshift/cluster-cloud-controller-manager-operator, release: release-4.22, file: pkg/controllers/cloud_config_sync_controller.go, text: 'unable to get cloud-config for sync'}
cases:
  - name: no cloud config on the way to 4.19
    cluster: {version: 4.18.20, target: 4.19.5}
    objects:
      - &operator
        kind: ClusterOperator
        metadata: {name: cloud-controller-manager}
        status: {conditions: [{type: Degraded, status: "True", message: "failed to apply resources because CloudConfigControllerDegraded condition is set to True: Cloud Config Controller failed to sync cloud config"}]}
      - {kind: Infrastructure, metadata: {name: cluster}, spec: {cloudConfig: {name: ""}}, status: {platformStatus: {type: AWS}}}
    expect: found
    bugs: {OCPBUGS-59251: confirmed}
  - name: a cloud config is named, and fails for another reason
    cluster: {version: 4.18.20, target: 4.19.5}
    objects:
      - *operator
      - {kind: Infrastructure, metadata: {name: cluster}, spec: {cloudConfig: {name: cloud-provider-config}}, status: {platformStatus: {type: AWS}}}
    expect: clear
  - name: another platform
    cluster: {version: 4.18.20, target: 4.19.5}
    objects:
      - *operator
      - {kind: Infrastructure, metadata: {name: cluster}, spec: {cloudConfig: {name: ""}}, status: {platformStatus: {type: Azure}}}
    expect: not_applicable
  - name: the platform is not known
    cluster: {version: 4.18.20, target: 4.19.5}
    objects: [*operator]
    expect: clear
  - name: the Infrastructure object's spec was not collected
    cluster: {version: 4.18.20, target: 4.19.5}
    objects:
      - *operator
      - {kind: Infrastructure, metadata: {name: cluster}, status: {platformStatus: {type: AWS}}}
    expect: found
    bugs: {OCPBUGS-59251: suspected}
