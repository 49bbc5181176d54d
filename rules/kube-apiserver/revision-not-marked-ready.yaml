id: revision-not-marked-ready
title: An operator ignores its latest revision, which lacks the ready annotation
component: kube-apiserver
severity: error
explanation: >-
  From 4.18 the revision controller counts only revision-status ConfigMaps that are annotated
  operator.openshift.io/revision-ready. The latest one here was written without it, so the controller
  works from an older number and can never create the next revision. The operator stays on its old
  version.
remediation: |
  Confirm that the annotation is not "true":
  $ oc -n {{ ns }} get configmap {{ status }} -o jsonpath='{.metadata.annotations}'
  Choose 4.18.30 or later as the target, or do what the fix does: `oc -n {{ ns }} annotate --overwrite configmap {{ status }} operator.openshift.io/revision-ready=true`.
applies: cluster.updating && cluster.target_version.in_range("4.18")
inputs:
  etcd: {objects: ConfigMap, namespace: openshift-etcd, name: revision-status-*}
  apiserver: {objects: ConfigMap, namespace: openshift-kube-apiserver, name: revision-status-*}
  controller_manager: {objects: ConfigMap, namespace: openshift-kube-controller-manager, name: revision-status-*}
  scheduler: {objects: ConfigMap, namespace: openshift-kube-scheduler, name: revision-status-*}
  configs: {objects: "*.operator.openshift.io", name: cluster}
  operators: {objects: ClusterOperator}
for_each: {status: etcd + apiserver + controller_manager + scheduler}
let:
  ns: status.metadata.namespace
  co: operators.named(operator_of(ns)).first()
  config: configs.filter(c, c.kind.lowerAscii() == operator_of(ns).replace("-", "")).first()
  rejected: config.condition("RevisionControllerDegraded").message.contains("must only increase")
when:
  - status.metadata.annotations["operator.openshift.io/revision-ready"] != "true"
  - config != null && status.metadata.name == "revision-status-" + string(config.status.latestAvailableRevision)
  - co.operator_version() != cluster.target_version
  # The operator must have had its turn: those of lower run levels are done, and have been for a while.
  - >-
    rejected || (lasted(cluster.started, "1h") && operators.seen().all(o,
    run_level(o.metadata.name) >= run_level(co.metadata.name) || o.operator_version() == cluster.target_version))
key: "{{ co }}"
message: "{{ ns }}/{{ status }} is the latest revision of {{ co }}, and is not marked ready"
subjects: [co, status]
evidence: [status, 'config.condition("RevisionControllerDegraded")']
only_if_claimed: true
bugs:
  - id: OCPBUGS-58412
    evidence: derived
    affects: {target: ">=4.18 <4.18.30"}
    fixed_in: [4.18.30]
    confirmed_by: rejected
    to_confirm: Look for "must only increase" in the operator's log or its RevisionControllerDegraded condition.
cases:
  - name: etcd cannot make its next revision
    cluster: {version: 4.17.20, target: 4.18.10}
    objects:
      - &operator {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.17.20}]}}
      - &config
        apiVersion: operator.openshift.io/v1
        kind: Etcd
        metadata: {name: cluster}
        status:
          latestAvailableRevision: 12
          conditions: [{type: RevisionControllerDegraded, status: "True", message: "status.latestAvailableRevision: must only increase"}]
      - &config_map {kind: ConfigMap, metadata: {name: revision-status-12, namespace: openshift-etcd}}
    expect: found
    bugs: {OCPBUGS-58412: confirmed}
  - name: only an older revision lacks it
    cluster: {version: 4.17.20, target: 4.18.10}
    objects:
      - *operator
      - *config
      - {kind: ConfigMap, metadata: {name: revision-status-11, namespace: openshift-etcd}}
      - {kind: ConfigMap, metadata: {name: revision-status-12, namespace: openshift-etcd, annotations: {operator.openshift.io/revision-ready: "true"}}}
      - {kind: ConfigMap, metadata: {name: config, namespace: openshift-kube-apiserver}}
      - {kind: ConfigMap, metadata: {name: config, namespace: openshift-kube-controller-manager}}
      - {kind: ConfigMap, metadata: {name: config, namespace: openshift-kube-scheduler}}
    expect: clear
  - name: no update is under way
    cluster: {version: 4.17.20}
    objects: [*operator, *config, *config_map]
    expect: not_applicable
  - name: the operator has been updated
    cluster: {version: 4.17.20, target: 4.18.10}
    objects:
      - {kind: ClusterOperator, metadata: {name: etcd}, status: {versions: [{name: operator, version: 4.18.10}]}}
      - *config
      - *config_map
      - {kind: ConfigMap, metadata: {name: config, namespace: openshift-kube-apiserver}}
      - {kind: ConfigMap, metadata: {name: config, namespace: openshift-kube-controller-manager}}
      - {kind: ConfigMap, metadata: {name: config, namespace: openshift-kube-scheduler}}
    expect: clear
  - name: the update has not reached the operator
    cluster: {version: 4.17.20, target: 4.18.10}
    objects:
      - *operator
      - {apiVersion: operator.openshift.io/v1, kind: Etcd, metadata: {name: cluster}, status: {latestAvailableRevision: 12}}
      - *config_map
      - {kind: ClusterOperator, metadata: {name: config-operator}, status: {versions: [{name: operator, version: 4.17.20}]}}
      - {kind: ConfigMap, metadata: {name: config, namespace: openshift-kube-apiserver}}
      - {kind: ConfigMap, metadata: {name: config, namespace: openshift-kube-controller-manager}}
      - {kind: ConfigMap, metadata: {name: config, namespace: openshift-kube-scheduler}}
    expect: clear
  - name: it waits without an error
    cluster: {version: 4.17.20, target: 4.18.10}
    objects:
      - *operator
      - {apiVersion: operator.openshift.io/v1, kind: Etcd, metadata: {name: cluster}, status: {latestAvailableRevision: 12}}
      - *config_map
    expect: found
    bugs: {OCPBUGS-58412: suspected}
