id: recovery-token-not-issued
title: A control-plane operator's recovery token has not been issued
component: kube-apiserver
severity: error
role: failure
explanation: >-
  Each control-plane static pod has a localhost-recovery-client token, which the controller manager
  should put into a Secret. The Secret has not been populated, so the operator cannot make a new
  revision.
remediation: |
  See whether the controller manager runs, and look at the Secret:
  $ oc -n openshift-kube-controller-manager get pods -o wide
  $ oc -n {{ hit.captures.project }} describe secret {{ hit.captures.name }}
  Repair the controller manager. If the Secret is for an earlier service account of that name, delete it and the operator makes a new one.
signature:
  pattern: 'secret (?<project>[\w.-]+)/(?<name>[\w.-]+) hasn''t been populated with'
  in: [{kind: ClusterOperator, source: condition}]
when:
  - lasted(hit.first_seen, "10m")
  - '!cluster.installing || lasted(cluster.started, "40m")'
key: "{{ hit.name }}"
sources:
  - {repo: openshift/cluster-kube-apiserver-operator, release: release-4.22, file: pkg/operator/targetconfigcontroller/targetconfigcontroller.go, text: 'secret %s/%s hasn''t been populated with'}
cases:
  - name: it is empty
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'TargetConfigControllerDegraded: secret openshift-kube-apiserver/localhost-recovery-client-token hasn''t been populated with SA token yet: missing SA UID'
    expect: found
    says: '-n openshift-kube-apiserver'
  - name: it began a minute ago
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:59:00Z"
              message: 'TargetConfigControllerDegraded: secret openshift-kube-apiserver/localhost-recovery-client-token hasn''t been populated with SA token yet: missing SA UID'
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
              message: 'TargetConfigControllerDegraded: secret openshift-kube-apiserver/localhost-recovery-client-token hasn''t been populated with SA token yet: missing SA UID'
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.19.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
