id: update-download-failed
title: The requested release could not be downloaded and unpacked
component: cluster-version
severity: error
role: failure
explanation: >-
  To read a release, the cluster-version operator runs its image in a version-* pod on a control-plane
  node and copies the manifests out. That pod did not finish, so the update has not begun. The reason
  is in the pod's status, and is usually that the node cannot pull the release image.
remediation: |
  Look at the pod that unpacks the release. It is recreated on each try:
  $ oc -n openshift-cluster-version get pods -o wide
  $ oc -n openshift-cluster-version get events --sort-by=.lastTimestamp
  Check that the requested digest is in the registry or mirror, and that the pull secret and proxy let the nodes pull it. The operator keeps trying.
signature:
  pattern: ['Unable to download and prepare the update', 'could not download the update']
  in: [{kind: ClusterVersion, source: condition}, {logs: openshift-cluster-version}]
inputs:
  versions: {objects: ClusterVersion}
  pods: {objects: Pod, namespace: openshift-cluster-version, name: version-*}
when: hit.source == "condition" || !versions.seen().exists(v, v.is("ReleaseAccepted"))
split_by: hit.gist()
subjects: '"ClusterVersion/version"'
evidence: pods.filter(p, p.status.phase != "Succeeded").map(p, p.messages())
bugs:
  - {id: BZ-2062568, evidence: generic}
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/cvo/updatepayload.go, text: 'Unable to download and prepare the update'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/task.go, text: 'could not download the update'}
cases:
  - name: the pod cannot pull the release
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - {type: ReleaseAccepted, status: "False", message: 'failure=Unable to download and prepare the update: deadline exceeded, reason: "DeadlineExceeded", message: "Job was active longer than specified deadline"'}
      - kind: Pod
        metadata: {name: version-4.14.2-x2x4z, namespace: openshift-cluster-version}
        status: {phase: Pending, initContainerStatuses: [{name: cleanup, state: {waiting: {reason: ErrImagePull, message: manifest unknown}}}]}
    expect: found
    says: manifest unknown
  - name: the second try worked
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Completed, version: 4.14.1}]
          conditions:
            - {type: ReleaseAccepted, status: "True"}
    logs: {openshift-cluster-version/cvo-1/cluster-version-operator: '2024-03-05T11:58:00.000000000Z Unable to download and prepare the update: deadline exceeded'}
    expect: clear
