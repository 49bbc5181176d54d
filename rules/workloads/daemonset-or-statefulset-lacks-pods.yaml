id: daemonset-or-statefulset-lacks-pods
title: A daemon set or stateful set cannot create its pods
component: workloads
severity: error
role: symptom
explanation: >-
  The controller has fewer pods than it wants, and its attempts to create more are rejected. There
  is no failing pod to look at, so the reason is only in the controller's events.
remediation: |
  Read the FailedCreate events:
  $ oc -n {{ set.metadata.namespace }} describe {{ set.kind.lowerAscii() }} {{ set }}
inputs:
  daemonsets: {objects: DaemonSet}
  statefulsets: {objects: StatefulSet}
for_each: {set: daemonsets + statefulsets}
let:
  wanted: set.status.desiredNumberScheduled.orValue(set.spec.replicas)
  created: set.status.currentNumberScheduled.orValue(set.status.replicas).orValue(0)
  refusals: set.events().filter(e, e.reason == "FailedCreate" && e.count >= 3 && recent(e.last_seen, "20m"))
when: created < wanted && refusals.size() > 0
key: "{{ set.metadata.namespace }}/{{ set }}"
message: "{{ set.metadata.namespace }}/{{ set }} has {{ created }} of {{ wanted }} pods: {{ refusals.first().text.innermost() }}"
evidence: refusals
cases:
  - name: the service account is gone
    objects:
      - {kind: DaemonSet, metadata: {name: node-ca, namespace: openshift-image-registry}, status: {desiredNumberScheduled: 6, currentNumberScheduled: 5}}
      - &event
        kind: Event
        metadata: {name: e, namespace: openshift-image-registry}
        involvedObject: {kind: DaemonSet, namespace: openshift-image-registry, name: node-ca}
        type: Warning
        reason: FailedCreate
        count: 9
        message: 'Error creating: pods "node-ca-" is forbidden: serviceaccount "node-ca" not found'
    expect: found
    says: 5 of 6 pods
  - name: every pod exists by now
    objects:
      - {kind: StatefulSet, metadata: {name: node-ca, namespace: openshift-image-registry}, spec: {replicas: 2}, status: {replicas: 2}}
      - {kind: DaemonSet, metadata: {name: node-ca, namespace: openshift-image-registry}, status: {desiredNumberScheduled: 6, currentNumberScheduled: 6}}
      - *event
    expect: clear
