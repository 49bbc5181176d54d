id: ingress-header-buffer-invalid
title: An ingress controller's header buffer is no larger than its rewrite reserve
component: ingress
severity: error
explanation: >-
  headerBufferMaxRewriteBytes is set aside within headerBufferBytes, so the buffer must be the
  larger of the two. In this controller's tuning options it is not. The ingress operator does not
  admit the controller, and leaves its routers as they are, or creates none.
remediation: |
  Read the options:
  $ oc -n openshift-ingress-operator get ingresscontrollers -o jsonpath='{.items[*].spec.tuningOptions}'
  Raise headerBufferBytes or lower the reserve. Without either, they are 32768 and 8192.
signature:
  pattern: 'invalid spec\.httpHeaderBuffer: headerBufferBytes'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/ingress/controller.go, text: 'invalid spec.httpHeaderBuffer: headerBufferBytes (%d)'}
cases:
  - name: the reserve fills the buffer
    objects:
      - apiVersion: operator.openshift.io/v1
        kind: IngressController
        metadata: {name: sharded, namespace: openshift-ingress-operator}
        status: {conditions: [{type: Admitted, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'invalid spec.httpHeaderBuffer: headerBufferBytes (16384) must be larger than headerBufferMaxRewriteBytes (16384)'}]}
    expect: found
  - name: the controller is rejected for something else
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller reports Degraded=True: DegradedConditions: One or more other status conditions indicate a degraded state: Admitted=False (Invalid: conflicts with: default)'}]}
    expect: clear
