id: apiserver-has-too-few-etcd-endpoints
title: The API server's operator finds too few etcd endpoints to roll out
component: kube-apiserver
severity: error
role: failure
explanation: >-
  The operator makes a new revision of the API server only while the etcd-endpoints ConfigMap lists at
  least two live members. It lists fewer, so no change is rolled out.
remediation: |
  Compare the list with the members that run:
  $ oc -n openshift-etcd get configmap etcd-endpoints -o jsonpath='{.data}'
  $ oc -n openshift-etcd get pods -l app=etcd -o wide
  The etcd operator adds each member to the list when it has joined.
signature:
  pattern: 'has less than two live etcd endpoints'
  in: [{operator: kube-apiserver, source: condition}]
when:
  - lasted(hit.first_seen, "5m")
  - '!cluster.installing || lasted(cluster.started, "40m")'
sources:
  - {repo: openshift/cluster-kube-apiserver-operator, release: release-4.22, file: pkg/operator/targetconfigcontroller/targetconfigcontroller.go, text: 'has less than two live etcd endpoints'}
cases:
  - name: one member
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'TargetConfigControllerDegraded: apiServerArguments.etcd-servers has less than two live etcd endpoints: [https://192.0.2.10:2379 https://localhost:2379]'
    expect: found
  - name: it began a minute ago
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'TargetConfigControllerDegraded: apiServerArguments.etcd-servers has less than two live etcd endpoints: [https://192.0.2.10:2379 https://localhost:2379]'
    expect: clear
  - name: early in an install
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'TargetConfigControllerDegraded: apiServerArguments.etcd-servers has less than two live etcd endpoints: [https://192.0.2.10:2379 https://localhost:2379]'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
