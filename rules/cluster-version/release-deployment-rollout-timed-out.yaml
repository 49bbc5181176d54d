id: release-deployment-rollout-timed-out
title: The rollout of a Deployment of the release has passed its deadline
component: cluster-version
severity: error
role: failure
explanation: >-
  The Deployment's new pods did not become ready within its progress deadline, although old ones may
  still serve. The cluster-version operator waits for the rollout, so the release is not reconciled.
remediation: |
  Look at the pods of the newest ReplicaSet:
  $ oc -n {{ hit.captures.project }} get replicasets,pods -o wide
  $ oc -n {{ hit.captures.project }} describe deployment {{ hit.captures.name }}
  Repair what keeps the new pod from being scheduled or becoming ready.
signature:
  pattern: 'deployment (?<project>[\w.-]+)/(?<name>[\w.-]+) is Progressing=False: ProgressDeadlineExceeded'
  in: [{kind: ClusterVersion, source: condition}]
when: '!cluster.installing || lasted(cluster.started, "40m")'
split_by: hit.captures.name
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: lib/resourcebuilder/apps.go, text: 'deployment %s is %s=%s: %s: %s'}
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/pkg/controller/deployment/util/deployment_util.go, text: '"ProgressDeadlineExceeded"'}
cases:
  - name: the new pod never starts
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              message: 'deployment openshift-ingress-operator/ingress-operator is Progressing=False: ProgressDeadlineExceeded: ReplicaSet "ingress-operator-7c9" has timed out progressing.'
    expect: found
    says: '-n openshift-ingress-operator'
  - name: early in an install
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]
          conditions:
            - type: Failing
              status: "True"
              message: 'deployment openshift-ingress-operator/ingress-operator is Progressing=False: ProgressDeadlineExceeded: ReplicaSet "ingress-operator-7c9" has timed out progressing.'
    expect: clear
