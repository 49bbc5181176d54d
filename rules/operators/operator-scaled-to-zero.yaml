id: operator-scaled-to-zero
title: A platform operator has been scaled to zero
component: operators
severity: error
explanation: >-
  Somebody set the operator's deployment to zero replicas, most often while debugging. Nothing
  manages its component now, its status is frozen at the last value, and an update stops at it.
remediation: |
  Confirm it, and look for an override that keeps it so:
  $ oc -n {{ d.metadata.namespace }} get deployment {{ d }}
  $ oc get clusterversion version -o jsonpath='{.spec.overrides}'
  Scale it back with `oc -n {{ d.metadata.namespace }} scale deployment {{ d }} --replicas=1`, and remove any override for it.
inputs:
  deployments: {objects: Deployment, namespace: openshift-*, name: "*-operator"}
for_each: {d: deployments}
when: d.spec.replicas == 0 && operator_of(d.metadata.namespace) != null
key: "{{ d }}"
message: "Deployment {{ d.metadata.namespace }}/{{ d }} is scaled to 0 replicas"
cases:
  - name: the cluster-version operator is off
    objects: [{kind: Deployment, metadata: {name: cluster-version-operator, namespace: openshift-cluster-version}, spec: {replicas: 0}}]
    expect: found
  - name: an add-on is off
    objects: [{kind: Deployment, metadata: {name: rook-ceph-operator, namespace: openshift-storage}, spec: {replicas: 0}}]
    expect: clear
