id: scheduler-profile-unknown
title: The Scheduler names a profile that does not exist
component: kube-scheduler
severity: error
explanation: >-
  The scheduler's configuration is generated from spec.profile in the Scheduler named cluster. The
  operator does not recognize this one, so it makes no new revision.
remediation: |
  See the value:
  $ oc get scheduler cluster -o jsonpath='{.spec.profile}'
  Use LowNodeUtilization, HighNodeUtilization or NoScoring.
signature:
  pattern: 'profile "[\w.-]+" not recognized'
  in: [{operator: kube-scheduler, source: condition}]
sources:
  - {repo: openshift/cluster-kube-scheduler-operator, release: release-4.22, file: pkg/operator/targetconfigcontroller/targetconfigcontroller.go, text: 'profile %q not recognized'}
cases:
  - name: a misspelt profile
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-scheduler}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'TargetConfigControllerDegraded: "configmap": profile "Packed" not recognized'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-scheduler}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'TargetConfigControllerDegraded: "configmap": profile "Packed" not recognized'
    expect: clear
