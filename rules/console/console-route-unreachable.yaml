id: console-route-unreachable
title: The web console cannot be reached through its route
component: console
severity: error
role: symptom
explanation: >-
  The console operator requests the console's health page by its public route, and gets no good
  answer. A 503 comes from a router that has no ready console pod, or cannot reach it over the pod
  network. Any other error lies on the way to the routers.
remediation: |
  See whether the console's pods are ready, and what they wait for:
  $ oc -n openshift-console get pods -o wide
  $ oc -n openshift-console logs deployment/console --tail=50
  They become ready only once they reach the OAuth server's route, so put authentication and ingress right first.
signature:
  pattern: 'RouteHealth(?:Available|Degraded): (?:route not yet available|failed to GET route)'
  in: [{operator: console, source: condition}]
only_if_failing: true
explained_by: [oauth-route-unreachable]
sources:
  - {repo: openshift/console-operator, release: release-4.22, file: pkg/console/controllers/healthcheck/controller.go, text: 'failed to GET route'}
  - {repo: openshift/console-operator, release: release-4.22, file: pkg/console/controllers/healthcheck/controller.go, text: 'route not yet available'}
cases:
  - name: the router has no backend
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - type: Available
              status: "False"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'RouteHealthAvailable: route not yet available, https://console.apps.example.com/health returns ''503 Service Unavailable'''
    expect: found
  - name: another condition
    objects:
      - kind: ClusterOperator
        metadata: {name: console}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'DownloadsDeploymentSyncDegraded: the object has been modified'
    expect: clear
