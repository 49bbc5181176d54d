id: openshift-apis-unreachable
title: The API server cannot reach OpenShift's aggregated API servers
component: kube-apiserver
severity: error
role: symptom
explanation: >-
  Routes, projects, images and OAuth are served by openshift-apiserver and oauth-apiserver, to which
  the kube-apiserver passes requests over the pod network. Those APIServices answer 503 or time out.
  If their pods are ready, the pod network between the control-plane nodes is at fault.
remediation: |
  See which APIs fail, and whether their pods are ready:
  $ oc get apiservices
  $ oc get pods -A -l apiserver=true -o wide
  If they are, check from each control-plane node that it reaches those pods' addresses on port 8443, and that the overlay's UDP port (6081 or 4789) and MTU work between the nodes.
signature:
  pattern: 'APIServicesAvailable: .*(?:is not ready: (?:503|0 \(|an attempt failed)|failing or missing response from)'
  in: [{kind: ClusterOperator, source: condition}]
when:
  - '!cluster.installing || lasted(cluster.started, "40m")'
  - 'cluster.changing && !cluster.failing ? lasted(hit.first_seen, "20m") : !cluster.clock_stated || lasted(hit.first_seen, "5m")'
sources:
  - {repo: openshift/microshift, release: release-4.22, file: vendor/k8s.io/kube-aggregator/pkg/controllers/status/remote/remote_available_controller.go, text: 'failing or missing response from'}
cases:
  - name: the APIs answer 503
    objects:
      - &operator {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {conditions: [{type: Available, status: "False", message: 'APIServicesAvailable: "apps.openshift.io.v1" is not ready: 503 (the server is currently unable to handle the request)'}]}}
    expect: found
  - name: its preconditions are not met
    objects:
      - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {conditions: [{type: Available, status: "False", message: 'APIServicesAvailable: PreconditionNotReady'}]}}
    expect: clear
  - name: early in an install
    objects:
      - *operator
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.14.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
  - name: for a minute
    objects:
      - kind: ClusterOperator
        metadata: {name: openshift-apiserver}
        status:
          conditions:
            - type: Available
              status: "False"
              message: 'APIServicesAvailable: "apps.openshift.io.v1" is not ready: 503 (the server is currently unable to handle the request)'
              lastTransitionTime: "2024-03-05T11:59:00Z"
    expect: clear
