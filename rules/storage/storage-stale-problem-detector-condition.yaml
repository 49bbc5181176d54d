id: storage-stale-problem-detector-condition
title: A leftover condition keeps the storage operator unavailable on vSphere
component: storage
severity: error
explanation: >-
  The controller that wrote VSphereProblemDetectorDeploymentControllerAvailable was renamed, and
  nothing updates or removes its last value. That value is False, so the storage operator reports
  Available=False for ever although the problem detector runs and storage works.
remediation: |
  Confirm that the deployment is available while the condition says otherwise:
  $ oc -n openshift-cluster-storage-operator get deployment vsphere-problem-detector-operator
  $ oc get storage.operator.openshift.io cluster -o yaml
  Remove that one condition with `oc edit storage.operator.openshift.io cluster --subresource=status`, or update to a later z-stream.
signature:
  pattern: 'VSphereProblemDetectorDeploymentControllerAvailable: Waiting for Deployment'
  in: [{operator: storage}]
  lasting: 10m
inputs:
  deployments: {objects: Deployment, namespace: openshift-cluster-storage-operator, name: vsphere-problem-detector-operator}
  pods: {objects: Pod, namespace: openshift-cluster-storage-operator, name: vsphere-problem-detector-operator-*}
when: deployments.exists(d, d.status.availableReplicas > 0) || pods.seen().exists(p, p.ready())
evidence: deployments.seen().map(d, d.status.availableReplicas)
only_if_claimed: true
bugs:
  - id: OCPBUGS-50668
    evidence: derived
    affects: {running: ">=4.16 <4.19"}
    fixed_in: [release-4.16, release-4.17, release-4.18, release-4.19]
    confirmed_by: cluster.version != null
    to_confirm: Check that the cluster runs 4.16, 4.17 or 4.18.
  - {id: OCPBUGS-34590, evidence: generic}
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/deploymentcontroller/deployment_controller.go, text: 'Waiting for Deployment'}
cases:
  - name: the deployment has long been available
    cluster: {version: 4.17.10, platform: VSphere}
    objects:
      - &operator
        kind: ClusterOperator
        metadata: {name: storage}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T10:00:00Z", message: "VSphereProblemDetectorDeploymentControllerAvailable: Waiting for Deployment"}]}
      - &deployment {kind: Deployment, metadata: {name: vsphere-problem-detector-operator, namespace: openshift-cluster-storage-operator}, status: {availableReplicas: 1}}
    expect: found
    bugs: {OCPBUGS-50668: confirmed}
  - name: the deployment really is down
    cluster: {version: 4.17.10, platform: VSphere}
    objects:
      - *operator
      - {kind: Deployment, metadata: {name: vsphere-problem-detector-operator, namespace: openshift-cluster-storage-operator}, status: {replicas: 1}}
    expect: clear
  - name: the deployment was not collected
    cluster: {version: 4.17.10, platform: VSphere}
    objects: [*operator]
    expect: not_checked
  - name: the release is not known
    cluster: {platform: VSphere}
    objects: [*operator, *deployment]
    expect: found
    bugs: {OCPBUGS-50668: suspected}
