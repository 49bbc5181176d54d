id: oauth-metadata-not-served
title: A kube-apiserver does not serve the OAuth metadata yet
component: authentication
severity: error
role: symptom
explanation: >-
  Clients find the OAuth server through /.well-known/oauth-authorization-server, which each
  kube-apiserver serves once it has rolled out a revision with that metadata. One of them has not,
  or cannot be reached, so the fault is in that rollout or node and not in authentication.
remediation: |
  See whether every control-plane node has the newest revision:
  $ oc describe clusteroperator kube-apiserver
  $ oc -n openshift-kube-apiserver get pods -l apiserver -L revision -o wide
  Repair the instance at the address in the message. The condition then clears by itself.
signature:
  pattern:
    - '/\.well-known/oauth-authorization-server (?:endpoint )?is not yet served'
    - 'need at least \d+ kube-apiservers, got'
  in: [{operator: authentication, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/readiness/wellknown_ready_controller.go, text: 'kube-apiservers, got'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/readiness/wellknown_ready_controller.go, text: 'is not yet served and authentication operator keeps waiting'}
cases:
  - name: one instance is behind
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Available
              status: "False"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'WellKnownAvailable: kube-apiserver oauth endpoint https://192.0.2.10:6443/.well-known/oauth-authorization-server is not yet served'
    expect: found
  - name: another condition
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Available
              status: "False"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'OAuthServerDeploymentAvailable: no oauth-openshift pods available on any node'
    expect: clear
