id: gateway-class-not-accepted
title: OpenShift's GatewayClass has no working controller
component: ingress
severity: warning
role: failure
explanation: >-
  For a GatewayClass with OpenShift's controller name, the ingress operator installs an Istio
  control plane, which then accepts the class. That has not happened, so gateways of this class are
  not deployed or updated.
remediation: |
  Read the class's conditions, and look for the control plane:
  $ oc describe gatewayclass {{ class }}
  $ oc -n openshift-ingress get deployments,pods
  $ oc -n openshift-ingress-operator logs deployment/ingress-operator -c ingress-operator --tail=100
  Where it is installed through OLM, the cluster needs the redhat-operators catalog, or a mirror of it under that name.
applies: cluster.version.in_range(">=4.19")
inputs:
  classes: {objects: GatewayClass}
for_each: {class: classes}
let:
  bad: class.status.conditions.filter(c, c.type in ["ControllerInstalled", "CRDsReady", "Accepted"] && c.status != "True")
when:
  - class.spec.controllerName.startsWith("openshift.io/gateway-controller")
  - bad.size() > 0
  # A new class is pending since 1970, so its conditions do not tell its age.
  - lasted(class.metadata.creationTimestamp, "15m")
key: "{{ class }}"
message: "GatewayClass {{ class }} is not served: {{ bad.map(c, c.message).join('; ') }}"
evidence: bad
since: class.metadata.creationTimestamp
cases:
  - name: no controller has come
    objects:
      - kind: GatewayClass
        metadata: &old {name: openshift-default, creationTimestamp: "2024-03-05T10:00:00Z"}
        spec: &ours {controllerName: openshift.io/gateway-controller/v1}
        status: &pending {conditions: [{type: Accepted, status: Unknown, message: Waiting for controller}]}
    expect: found
    says: Waiting for controller
  - name: it was just created
    objects: [{kind: GatewayClass, metadata: {name: openshift-default, creationTimestamp: "2024-03-05T11:58:00Z"}, spec: *ours, status: *pending}]
    expect: clear
  - name: it is another vendor's
    objects: [{kind: GatewayClass, metadata: *old, spec: {controllerName: example.com/gateway}, status: *pending}]
    expect: clear
  - name: it is accepted
    objects: [{kind: GatewayClass, metadata: *old, spec: *ours, status: {conditions: [{type: Accepted, status: "True"}]}}]
    expect: clear
  - name: a release from before this API
    cluster: {version: 4.11.9}
    expect: not_applicable
