id: ingress-controller-has-no-status
title: The default ingress controller has never reported its status
component: ingress
severity: error
role: symptom
explanation: >-
  The ingress controller exists, but has no Available condition. The operator has rejected it as
  invalid, or fails before it has created the router deployment.
remediation: |
  Read its Admitted condition, and the operator's errors:
  $ oc -n openshift-ingress-operator describe ingresscontroller default
  $ oc -n openshift-ingress-operator logs deployment/ingress-operator -c ingress-operator --tail=100
signature:
  pattern: 'ingress controller is not reporting an Available status condition'
  in: [{operator: ingress, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/status/controller.go, text: 'ingress controller is not reporting an Available status condition'}
cases:
  - name: it was not admitted
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status:
          conditions:
            - type: Available
              status: "False"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'The "default" ingress controller is not reporting an Available status condition.'
    expect: found
  - name: it reports that it is down
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status:
          conditions:
            - type: Available
              status: "False"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'The "default" ingress controller reports Available=False: IngressControllerUnavailable'
    expect: clear
