id: openshift-apiserver-pods-unavailable
title: Pods of the OpenShift API server are not available
component: kube-apiserver
severity: error
role: symptom
explanation: >-
  The OpenShift API server runs one pod on each control-plane node, and serves routes, projects, images
  and builds. Fewer of them are available than were asked for.
remediation: |
  Find the pod that is missing or not ready:
  $ oc -n openshift-apiserver get pods -o wide
  It needs its node, the pod network and etcd.
signature:
  pattern:
    - 'requested instances are unavailable for apiserver\.openshift-apiserver'
    - 'no apiserver\.openshift-apiserver pods available'
  in: [{operator: openshift-apiserver, kind: ClusterOperator, source: condition}]
only_if_failing: true
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/apiserver/controller/workload/workload.go, text: 'requested instances are unavailable for'}
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/apiserver/controller/workload/workload.go, text: 'pods available on any node'}
cases:
  - name: the operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: openshift-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-apiserver (container is not ready in apiserver-a pod)'
    expect: found
  - name: another part of the operator fails
    objects:
      - kind: ClusterOperator
        metadata: {name: openshift-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'NodeControllerDegraded: The master nodes not ready: node "cp-a" not ready'
    expect: clear
