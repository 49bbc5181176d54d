id: aws-security-group-ambiguous
title: A load balancer is not set up, because a node's security groups are wrongly tagged
component: cloud-controller-manager
severity: error
explanation: >-
  The AWS cloud provider opens a load balancer's ports in the one security group of each instance
  that has the cluster's tag. An instance has several groups with that tag, or several and none with
  it, so the provider gives up.
remediation: |
  Read the cluster's name in tags:
  $ oc get infrastructure cluster -o jsonpath='{.status.infrastructureName}'
  On the instance that the error names, leave the tag kubernetes.io/cluster/NAME on the cluster's own node security group only.
signature:
  pattern: 'Multiple (?:un)?tagged security groups found for instance'
  in: [{kind: "*"}, {logs: openshift-cloud-controller-manager}]
only_if_failing: true
sources:
  - {repo: kubernetes/cloud-provider-aws, release: v1.36.1, file: pkg/providers/v1/aws.go, text: 'Multiple tagged security groups found for instance'}
  - {repo: kubernetes/cloud-provider-aws, release: v1.36.1, file: pkg/providers/v1/aws.go, text: 'Multiple untagged security groups found for instance'}
cases:
  - name: a second group has the tag
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'Error syncing load balancer: failed to ensure load balancer: Multiple tagged security groups found for instance i-0a; ensure only the k8s security group is tagged'}]}
    expect: found
  - name: no subnet is tagged
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: 'Error syncing load balancer: could not find any suitable subnets for creating the ELB'}]}
    expect: clear
