id: static-pod-inputs-missing
title: A control-plane revision lacks a Secret or ConfigMap that it needs
component: kube-apiserver
severity: error
role: failure
explanation: >-
  The operator installs a revision of its static pod only when all the Secrets and ConfigMaps for it
  exist. Some do not, because they were deleted or the controller that makes them is failing, so no new
  revision reaches the nodes.
remediation: |
  See what exists, and what the operator says about the missing ones:
  $ oc -n {{ namespaces_of(hit.operator).first() }} get secrets,configmaps
  $ oc describe clusteroperator {{ hit.name }}
  If only copies with a revision number are missing, start a new revision by setting spec.forceRedeploymentReason on the operator's resource. Otherwise repair the controller that the other lines of the condition name.
signature:
  pattern: 'InstallerControllerDegraded: missing required resources'
  in: [{kind: ClusterOperator}]
when:
  - '!cluster.installing || lasted(cluster.started, "40m")'
  - '!cluster.clock_stated || lasted(hit.first_seen, "5m")'
key: "{{ hit.name }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/staticpod/controller/installer/installer_controller.go, text: 'missing required resources'}
cases:
  - name: a revision's Secret was deleted
    objects:
      - &operator
        kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - {type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: &text "InstallerControllerDegraded: missing required resources: secrets: etcd-all-certs-7"}
    expect: found
  - name: the revision is still being written
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - {type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:59:00Z", message: *text}
    expect: clear
  - name: early in an install
    objects:
      - *operator
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.14.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
