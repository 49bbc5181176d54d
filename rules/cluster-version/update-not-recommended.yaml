id: update-not-recommended
title: The requested update is not recommended for this cluster
component: cluster-version
severity: warning
role: failure
explanation: >-
  The update service lists a known risk for this update, and the cluster matches it or could not be
  checked against it. The risk does not block the update by itself.
remediation: |
  Read the risk, and see which updates are recommended:
  $ oc adm upgrade --include-not-recommended
  Choose a recommended release, unless you have judged the risk and accept it.
signature:
  pattern:
    - 'Update from [\w.-]+ to [\w.-]+ is not recommended'
    - 'is probably neither recommended nor supported'
  in: [{kind: ClusterVersion, source: condition}]
sources:
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/precondition/clusterversion/recommendedupdate.go, text: 'Update from %s to %s is not recommended'}
  - {repo: openshift/cluster-version-operator, release: release-4.22, file: pkg/payload/precondition/clusterversion/recommendedupdate.go, text: 'is probably neither recommended nor supported'}
cases:
  - name: a risk applies
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              message: 'Precondition "ClusterVersionRecommendedUpdate" failed because of "ExampleRisk": Update from 4.16.1 to 4.16.2 is not recommended:'
    expect: found
  - name: the service does not list it
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "True"
              message: 'RetrievedUpdates=True (), so the update from 4.16.1 to 4.16.9 is probably neither recommended nor supported.'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Failing
              status: "False"
              message: 'Precondition "ClusterVersionRecommendedUpdate" failed because of "ExampleRisk": Update from 4.16.1 to 4.16.2 is not recommended:'
    expect: clear
