id: encryption-blocked-by-failed-pod
title: A leftover failed API server pod holds up etcd encryption
component: kube-apiserver
severity: error
explanation: >-
  The encryption controllers act only when all API server pods agree on a revision. A pod in phase
  Failed is still listed beside the running ones, and they take that for a disagreement, so keys are
  neither rolled out nor rotated.
remediation: |
  List the failed API server pods:
  $ oc get pods -A -l apiserver=true --field-selector=status.phase=Failed
  Delete them. They no longer run, and the controllers then carry on.
signature:
  pattern: 'api server revision \S+ has both running and failed pods'
  in: [{kind: ClusterOperator}, {logs: "openshift-*apiserver-operator"}, {logs: openshift-authentication-operator}]
# A reboot leaves a failed pod for a moment.
when: hit.source != "log" || hit.count > 1
key: "{{ hit.operator }}"
bugs:
  - {id: BZ-2000276, fixed_in: [release-4.12]}
sources:
  - {repo: openshift/library-go, release: release-4.8, file: pkg/operator/encryption/deployer/revisionedpod.go, text: 'api server revision %s has both running and failed pods'}
cases:
  - name: an evicted pod is still listed
    origin: quoted
    cluster: {version: 4.8.10}
    objects:
      - kind: ClusterOperator
        metadata: {name: openshift-apiserver}
        status:
          conditions:
            - {type: Degraded, status: "True", message: "EncryptionStateControllerDegraded: failed to get converged static pod revision: api server revision 3 has both running and failed pods"}
    expect: found
    bugs: {BZ-2000276: confirmed}
  - name: the pods could not be listed
    objects:
      - kind: ClusterOperator
        metadata: {name: openshift-apiserver}
        status:
          conditions:
            - {type: Degraded, status: "True", message: "EncryptionStateControllerDegraded: failed to get converged static pod revision: context canceled"}
    logs: {openshift-apiserver-operator/operator-1/operator: '2024-03-05T11:58:00.000000000Z failed to get converged static pod revision: context canceled'}
    expect: clear
  - name: one line as a node reboots
    objects:
      - {kind: ClusterOperator, metadata: {name: openshift-apiserver}, status: {conditions: [{type: Available, status: "True"}, {type: Degraded, status: "False"}]}}
    logs:
      openshift-apiserver-operator/operator-1/operator: |
        2024-03-05T11:58:00.000000000Z api server revision 3 has both running and failed pods
    expect: clear
