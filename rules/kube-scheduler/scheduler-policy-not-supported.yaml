id: scheduler-policy-not-supported
title: The Scheduler still refers to a scheduling policy, which is no longer supported
component: kube-scheduler
severity: error
explanation: >-
  Kubernetes has removed the scheduler's Policy configuration, so the ConfigMap in spec.policy has no
  effect. The operator reports it until the reference is removed.
remediation: |
  See the reference:
  $ oc get scheduler cluster -o jsonpath='{.spec.policy}'
  Empty spec.policy.name, and choose the nearest spec.profile.
signature:
  pattern: 'scheduler Policy config has been removed upstream'
  in: [{operator: kube-scheduler, source: condition}]
sources:
  - {repo: openshift/cluster-kube-scheduler-operator, release: release-4.22, file: pkg/operator/targetconfigcontroller/targetconfigcontroller.go, text: 'scheduler Policy config has been removed upstream'}
cases:
  - name: the policy is set
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-scheduler}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: 'TargetConfigControllerDegraded: "configmap": scheduler Policy config has been removed upstream, this field remains for CRD compatibility but does nothing now.'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-scheduler}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: 'TargetConfigControllerDegraded: "configmap": scheduler Policy config has been removed upstream, this field remains for CRD compatibility but does nothing now.'
    expect: clear
