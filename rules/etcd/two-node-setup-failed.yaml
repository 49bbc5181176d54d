id: two-node-setup-failed
title: A job that sets up Pacemaker for the two-node cluster failed
component: etcd
severity: error
role: failure
explanation: >-
  The etcd operator runs jobs that authenticate the two nodes to each other, configure fencing and
  hand etcd over to Pacemaker. One of them failed or could not be started, so the setup of two-node
  fencing is incomplete.
remediation: |
  Find the failed tnf job, and read its pod's log:
  $ oc -n openshift-etcd get jobs,pods -o wide
  $ oc -n openshift-etcd-operator logs deployment/etcd-operator --tail=200
  Both control-plane nodes must be ready. Repair what the log names, then delete the failed job so that the operator runs it again.
signature:
  pattern:
    - 'Failed to setup TNF job controllers after retries'
    - 'tnf-[\w.-]+Degraded: Job failed'
    - 'tnf-[\w.-]+Degraded: error running hook function'
  in: [{operator: etcd, source: condition}]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/operator/nodehandler.go, text: 'Failed to setup TNF job controllers after retries'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/pkg/jobs/jobcontroller.go, text: 'Job failed'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/pkg/jobs/jobcontroller.go, text: 'error running hook function (index=%d): %w'}
cases:
  - name: the jobs cannot be started
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'TNFJobControllersDegraded: Failed to setup TNF job controllers after retries: failed to wait for etcd bootstrap'
    expect: found
  - name: a job failed
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'tnf-setup-jobDegraded: Job failed'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'TNFJobControllersDegraded: Failed to setup TNF job controllers after retries: failed to wait for etcd bootstrap'
    expect: clear
  - name: the job cannot be prepared
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'tnf-setup-jobDegraded: error running hook function (index=0): Internal error occurred: resource quota evaluation failed'
    expect: found
