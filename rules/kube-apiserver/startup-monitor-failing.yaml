id: startup-monitor-failing
title: The monitor that rolls back a bad API server revision does not run
component: kube-apiserver
severity: error
role: symptom
explanation: >-
  On a single node, a startup monitor watches each new revision of the API server, and restores the last
  good one if it does not become ready. That monitor is pending or keeps exiting.
remediation: |
  Read its state and its log:
  $ oc describe clusteroperator {{ hit.name }}
  $ oc -n openshift-kube-apiserver get pods
  Repair what it names before you change the API server's configuration again.
signature:
  pattern: 'StartupMonitorPod(?:ContainerExcessiveRestarts)?Degraded: '
  in: [{kind: ClusterOperator, source: condition}]
only_if_failing: true
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/staticpod/controller/startupmonitorcondition/startup_monitor_condition.go, text: '"StartupMonitorPodDegraded"'}
cases:
  - name: the operator reports it
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'StartupMonitorPodDegraded: the pod kube-apiserver-startup-monitor-cp-a has been in Pending phase for more than max tolerated time (5m0s) due to unknown'
    expect: found
  - name: another part of the operator fails
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'NodeControllerDegraded: The master nodes not ready: node "cp-a" not ready'
    expect: clear
