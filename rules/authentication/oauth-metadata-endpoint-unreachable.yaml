id: oauth-metadata-endpoint-unreachable
title: A kube-apiserver does not answer on its well-known OAuth endpoint
component: authentication
severity: error
role: symptom
explanation: >-
  The authentication operator asks every kube-apiserver for the OAuth metadata, at the node's own
  address. One cannot be reached or answers with an error, so the fault is in that API server or the
  network to its node.
remediation: |
  Look at the instance whose address is in the message:
  $ oc -n openshift-kube-apiserver get pods -l apiserver -o wide
  $ oc -n default get endpoints kubernetes
  If it is ready, check that pods can reach port 6443 on that node.
signature:
  pattern:
    - 'failed to GET kube-apiserver oauth endpoint'
    - 'replied with unexpected status'
    - 'failed to get API server IPs'
    - 'unable to find kube api server |kube api server endpointLister is not ready'
  in: [{operator: authentication}, {logs: openshift-authentication-operator}]
  unless: 'OperatorStatusChanged'
only_if_failing: true
sources:
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/readiness/wellknown_ready_controller.go, text: 'failed to GET kube-apiserver oauth endpoint %s: %w%s'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/readiness/wellknown_ready_controller.go, text: 'replied with unexpected status'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/readiness/wellknown_ready_controller.go, text: 'failed to get API server IPs: %v (check kube-apiserver that it deploys correctly)'}
  - {repo: openshift/cluster-authentication-operator, release: release-4.22, file: pkg/controllers/readiness/wellknown_ready_controller.go, text: 'kube api server endpointLister is not ready: %#v'}
cases:
  - name: the request fails
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'WellKnownAvailable: The well-known endpoint is not yet available: failed to GET kube-apiserver oauth endpoint https://192.0.2.10:6443/.well-known/oauth-authorization-server: EOF'}]}
    expect: found
  - name: it answers with an error
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'WellKnownAvailable: kube-apiserver oauth endpoint https://192.0.2.10:6443/.well-known/oauth-authorization-server replied with unexpected status: 500 Internal Server Error'}]}
    expect: found
  - name: no instance is listed as ready
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'WellKnownAvailable: failed to get API server IPs: kube api server endpointLister is not ready'}]}
    expect: found
  - name: the condition is no longer bad
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status: {conditions: [{type: Available, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: 'WellKnownAvailable: The well-known endpoint is not yet available: failed to GET kube-apiserver oauth endpoint https://192.0.2.10:6443/.well-known/oauth-authorization-server: EOF'}]}
    expect: clear
  - name: the API servers have no endpoints
    objects:
      - kind: ClusterOperator
        metadata: {name: authentication}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'WellKnownReadyControllerDegraded: kube api server endpointLister is not ready: &v1.Endpoints{}'
    expect: found
