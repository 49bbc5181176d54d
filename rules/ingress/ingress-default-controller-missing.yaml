id: ingress-default-controller-missing
title: The default ingress controller does not exist
component: ingress
severity: error
explanation: >-
  The IngressController named default runs the routers for the console, logins and all other routes
  under the apps domain. It is absent, so nothing serves those routes unless another controller
  does.
remediation: |
  See which controllers exist, and why the operator does not create it again:
  $ oc -n openshift-ingress-operator get ingresscontrollers
  $ oc -n openshift-ingress-operator logs deployment/ingress-operator -c ingress-operator --tail=100
  Remove what refuses its creation, or create it yourself. Any custom certificate, placement or replica count must be set again.
signature:
  pattern: '"default" ingress controller does not exist'
  in: [{operator: ingress}, {logs: openshift-ingress-operator}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-4.22, file: pkg/operator/controller/status/controller.go, text: 'The %q ingress controller does not exist.'}
cases:
  - name: it was deleted
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller does not exist.'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status: {conditions: [{type: Available, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'The "default" ingress controller does not exist.'}]}
    expect: clear
