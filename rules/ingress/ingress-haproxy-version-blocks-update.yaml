id: ingress-haproxy-version-blocks-update
title: An ingress controller is pinned to an HAProxy version that the next release removes
component: ingress
severity: warning
explanation: >-
  spec.haproxyVersion holds this ingress controller on an old HAProxy. The next release no longer
  ships it, so the ingress operator reports Upgradeable=False.
remediation: |
  See which controllers are pinned:
  $ oc -n openshift-ingress-operator get ingresscontrollers -o custom-columns=NAME:.metadata.name,HAPROXY:.spec.haproxyVersion
  Unset spec.haproxyVersion, or set a newer one. The routers then roll out.
signature:
  pattern: 'haproxy "[^"]+" is being removed in the next release'
  in: [{operator: ingress}, {operator: ingress, condition: Upgradeable}]
sources:
  - {repo: openshift/cluster-ingress-operator, release: release-5.0, file: pkg/operator/controller/ingress/status.go, text: 'is being removed in the next release; update or unset spec.haproxyVersion'}
cases:
  - name: it blocks the next update
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Some ingresscontrollers are not upgradeable: ingresscontroller "default" is not upgradeable: OperandsNotUpgradeable: One or more managed resources are not upgradeable: haproxy "2.8" is being removed in the next release; update or unset spec.haproxyVersion before upgrading'
    expect: found
  - name: something else blocks it
    objects:
      - kind: ClusterOperator
        metadata: {name: ingress}
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Some ingresscontrollers are not upgradeable: load balancer service has been modified'
    expect: clear
