id: cluster-network-overlaps-host
title: The cluster or service network overlaps a node's own network
component: network
severity: error
role: class
reach: node
explanation: >-
  An address range that the cluster uses for pods or services is also in use on one of the node's
  interfaces. Routes for the two would conflict, so the network plugin refuses to start.
remediation: |
  Compare the cluster's CIDRs with the node's addresses:
  $ oc get network.config.openshift.io cluster -o jsonpath='{.spec}'
  $ oc debug node/{{ hit.node }} -- chroot /host ip -brief address
  Move that interface to another subnet. The cluster's own ranges cannot be moved once it is installed.
signature:
  pattern:
    - '(?:cluster|service) IP: \S+ conflicts with host network'
    - '(?:cluster|service) network \S+ conflicts with host network'
  in: [{logs: openshift-sdn}, {operator: network}]
severity_when: {warning: hit.ready()}
sources:
  - {repo: openshift/sdn, release: release-4.16, file: pkg/network/common/common.go, text: 'conflicts with host network'}
cases:
  - name: the nodes are inside the pod range
    objects:
      - kind: Pod
        metadata: {name: sdn-1, namespace: openshift-sdn}
        status: {containerStatuses: [{name: sdn, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs: &logs
      openshift-sdn/sdn-1/sdn: |
        2024-03-05T11:59:00.000000000Z Failed to start sdn: cluster IP: 10.128.0.0 conflicts with host network: 10.128.4.0/24
    expect: found
  - name: another failure to start
    objects:
      - kind: Pod
        metadata: {name: sdn-1, namespace: openshift-sdn}
        status: {containerStatuses: [{name: sdn, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-sdn/sdn-1/sdn: |
        2024-03-05T11:59:00.000000000Z Failed to start sdn: failed to get subnet for this host
    expect: clear
  - name: the pod has started since
    objects:
      - {kind: Pod, metadata: {name: sdn-1, namespace: openshift-sdn}, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}
    logs: *logs
    expect: found
    severity: warning
