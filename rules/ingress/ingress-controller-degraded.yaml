id: ingress-controller-degraded
title: An ingress controller is degraded
component: ingress
severity: error
role: symptom
explanation: >-
  The ingress operator finds that this controller's routers, load balancer or DNS records are not as
  they should be. The routes that it serves may be unreachable.
remediation: |
  Read which of its conditions are bad, and look at its routers:
  $ oc -n openshift-ingress-operator describe ingresscontroller {{ controller }}
  $ oc -n openshift-ingress get pods,services -o wide
inputs:
  controllers: {objects: IngressController}
for_each: {controller: controllers}
let:
  bad: 'controller.is("Degraded") ? controller.condition("Degraded") : controller.is_not("Admitted") ? controller.condition("Admitted") : null'
when:
  - bad != null && lasted(bad, "5m")
severity_when:
  # Only the default controller serves the platform's own routes.
  warning: controller.metadata.name != "default" || (cluster.changing && !cluster.failing && !lasted(bad, "40m"))
key: "{{ controller }}"
message: "Ingress controller {{ controller }} has been {{ controller.is('Degraded') ? 'degraded' : 'rejected' }} {{ for_how_long(bad) }}: {{ bad.message }}"
evidence: bad
cases:
  - name: a shard was rejected
    objects:
      - kind: IngressController
        metadata: {name: shard, namespace: openshift-ingress-operator}
        status: {conditions: [{type: Admitted, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: "conflicts with: default"}]}
    expect: found
    severity: warning
    says: conflicts with
  - name: a blip
    objects:
      - kind: IngressController
        metadata: {name: default, namespace: openshift-ingress-operator}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:59:00Z"}]}
    expect: clear
