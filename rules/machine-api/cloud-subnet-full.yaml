id: cloud-subnet-full
title: A cloud subnet has no free IP addresses
component: machine-api
severity: error
role: class
explanation: >-
  The subnet's addresses are used up, so the provider cannot create an instance or load balancer in
  it.
remediation: |
  See which subnets the MachineSets use:
  $ oc -n openshift-machine-api get machinesets -o yaml
  Release unused network interfaces in that subnet, or use another subnet of the machine network. Then delete any failed Machines.
signature:
  pattern:
    - 'InsufficientFreeAddressesInSubnet'
    - 'IP_SPACE_EXHAUSTED'
    - 'InvalidSubnet: Not enough IP space available'
  in: [{kind: "*"}, {logs: openshift-machine-api, container: machine-controller}]
only_if_failing: true
sources:
  - {repo: aws/karpenter-provider-aws, release: v1.14.1, file: pkg/errors/errors.go, text: 'InsufficientFreeAddressesInSubnet'}
  - {repo: openshift/kubernetes-autoscaler, release: main, file: cluster-autoscaler/cloudprovider/gce/autoscaling_gce_client.go, text: 'IP_SPACE_EXHAUSTED'}
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'InvalidSubnet: Not enough IP space available'}
cases:
  - name: no address is left
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'error launching instance: InsufficientFreeAddressesInSubnet: There are not enough free addresses in subnet subnet-0a'}
    expect: found
  - name: the subnet is gone
    objects:
      - kind: Machine
        apiVersion: machine.openshift.io/v1beta1
        metadata: {name: worker-a, namespace: openshift-machine-api}
        status: {phase: Failed, errorMessage: 'error launching instance: InvalidSubnetID.NotFound'}
    expect: clear
