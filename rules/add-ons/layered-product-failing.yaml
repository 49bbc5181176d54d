id: layered-product-failing
title: A layered product is failing, and has a must-gather of its own
component: add-ons
# Advice only: as `info` it can never stand above the failure that it points to.
severity: info
role: symptom
explanation: >-
  The failing part belongs to a product that is installed on top of OpenShift. A default must-gather
  holds little of its resources and logs, so its cause may lie outside this archive.
remediation: |
  Find the must-gather image of {{ product }}, which its operator names in an annotation or among its related images:
  $ oc -n {{ ns }} get clusterserviceversions -o yaml
  Gather again with `oc adm must-gather --image=<that image>`, and take the result to the support for {{ product }}.
inputs:
  csvs: {objects: ClusterServiceVersion}
  pods: {objects: Pod}
  alerts: {objects: Alert}
for_each:
  part: >-
    csvs.seen().filter(c, product_of(c.metadata.namespace) != null && c.status.reason != "Copied" && c.metadata.labels["olm.copiedFrom"] == null
      && (c.status.phase == "Failed" || (c.status.phase in ["Pending", "Installing"] && lasted(c.status.lastTransitionTime, "10m"))))
    + pods.seen().filter(p, product_of(p.metadata.namespace) != null && !p.ended()
      && (p.containers().exists(c, c.crashing()) || (p.is_not("Ready") && lasted(p.condition("Ready"), "20m"))))
    + alerts.seen().filter(a, product_of(a.labels.namespace) != null && a.state == "firing" && a.labels.severity == "critical")
let:
  ns: part.labels.namespace.orValue(part.metadata.namespace)
  product: product_of(ns)
key: "{{ product }}"
message: "{{ product }} is failing in {{ ns }}, as {{ part }} shows. Gather with its own must-gather image"
cases:
  - name: a pod of the product crashes
    objects:
      - kind: Pod
        metadata: {name: virt-handler-x2x4z, namespace: openshift-cnv}
        status: {containerStatuses: [{name: virt-handler, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
    expect: found
    says: OpenShift Virtualization is failing
  - name: its operator never installs
    objects:
      - {kind: ClusterServiceVersion, metadata: {name: metallb-operator.v4.14.0, namespace: metallb-system}, status: {phase: Pending, reason: RequirementsNotMet, lastTransitionTime: "2024-03-05T11:00:00Z"}}
    expect: found
    says: MetalLB is failing
  - name: only an alert was collected
    files:
      monitoring/prometheus/rules.json: '{"status": "success", "data": {"groups": [{"rules": [{"type": "alerting", "name": "CephClusterErrorState", "alerts": [{"labels": {"alertname": "CephClusterErrorState", "namespace": "openshift-storage", "severity": "critical"}, "state": "firing"}]}]}]}}'
    expect: found
    says: OpenShift Data Foundation is failing
  - name: another operator's copy in the product's namespace
    objects:
      - {kind: ClusterServiceVersion, metadata: {name: widgets.v1, namespace: openshift-cnv, labels: {olm.copiedFrom: shop}}, status: {phase: Failed}}
    expect: clear
