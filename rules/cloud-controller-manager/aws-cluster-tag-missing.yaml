id: aws-cluster-tag-missing
title: An AWS instance lacks the tag that names its cluster
component: cloud-controller-manager
severity: error
explanation: >-
  The AWS cloud provider learns its cluster's ID from the kubernetes.io/cluster tag on the instance
  where it runs. The tag is missing, so the provider cannot be initialized and its program exits.
remediation: |
  Read the cluster's name in tags:
  $ oc get infrastructure cluster -o jsonpath='{.status.infrastructureName}'
  Tag each instance with kubernetes.io/cluster/NAME=owned, and stop whatever removes it.
signature:
  pattern: 'AWS cloud failed to find ClusterID'
  in: [{kind: Pod, source: last_words}, {unit: kubelet}]
only_if_failing: true
sources:
  - {repo: kubernetes/cloud-provider-aws, release: v1.36.1, file: pkg/providers/v1/tags.go, text: 'AWS cloud failed to find ClusterID'}
cases:
  - name: the tag was removed
    objects:
      - kind: Pod
        metadata: {name: aws-cloud-controller-manager-1, namespace: openshift-cloud-controller-manager}
        status: {containerStatuses: [{name: cloud-controller-manager, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-cloud-controller-manager/aws-cloud-controller-manager-1/cloud-controller-manager/previous: |
        2024-03-05T11:59:00.000000000Z F0305 11:59:00.000000 1 main.go:100] could not init cloud provider "aws": AWS cloud failed to find ClusterID
    expect: found
  - name: the config does not parse
    objects:
      - kind: Pod
        metadata: {name: aws-cloud-controller-manager-1, namespace: openshift-cloud-controller-manager}
        status: {containerStatuses: [{name: cloud-controller-manager, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-cloud-controller-manager/aws-cloud-controller-manager-1/cloud-controller-manager/previous: |
        2024-03-05T11:59:00.000000000Z F0305 11:59:00.000000 1 main.go:100] could not init cloud provider "aws": unable to read AWS cloud provider config file
    expect: clear
