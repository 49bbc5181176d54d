id: alertmanager-has-no-private-address
title: Alertmanager finds no private IP address to advertise to its peers
component: monitoring
severity: error
explanation: >-
  Unless it is given an address, Alertmanager's gossip mesh advertises the pod's private IP address.
  The pod has none, because the cluster network is outside the private ranges, so it exits at each
  start.
remediation: |
  Compare the pod's address with the cluster network:
  $ oc -n {{ hit.namespace }} get pod {{ hit.pod }} -o wide
  $ oc get network.config/cluster -o yaml
  The cluster network cannot be changed after installation. Report this with the range in use, since the operator must pass the pod's address to Alertmanager.
signature:
  pattern: 'unable to initialize gossip mesh.*[Nn]o private IP'
  in:
    - {logs: openshift-monitoring, container: alertmanager}
    - {logs: openshift-user-workload-monitoring, container: alertmanager}
only_if_failing: true
sources:
  - {repo: openshift/prometheus-alertmanager, release: release-4.20, file: cmd/alertmanager/main.go, text: 'unable to initialize gossip mesh'}
cases:
  - name: a public cluster network
    objects:
      - kind: Pod
        metadata: {name: alertmanager-main-0, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: alertmanager, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/alertmanager-main-0/alertmanager/previous: |
        2024-03-05T11:59:00.000000000Z level=error msg="unable to initialize gossip mesh" err="create memberlist: Failed to get final advertise address: No private IP address found, and explicit IP not provided"
    expect: found
  - name: a peer is not up yet
    objects:
      - kind: Pod
        metadata: {name: alertmanager-main-0, namespace: openshift-monitoring}
        status: {containerStatuses: [{name: alertmanager, restartCount: 8, state: {waiting: {reason: CrashLoopBackOff}}}]}
    logs:
      openshift-monitoring/alertmanager-main-0/alertmanager/previous: |
        2024-03-05T11:59:00.000000000Z level=warn msg="unable to join gossip mesh" err="no such host"
    expect: clear
