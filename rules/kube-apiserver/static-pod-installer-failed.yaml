id: static-pod-installer-failed
title: The installer of a control-plane revision keeps failing
component: kube-apiserver
severity: error
role: failure
explanation: >-
  An installer pod copies each new revision of a static pod onto a control-plane node. It has failed on
  this node and no retry has succeeded, so the node keeps its old revision and the rollout waits.
remediation: |
  Read the log of the newest installer pod that failed:
  $ oc -n {{ namespaces_of(hit.operator).first() }} get pods -l app=installer -o wide
  $ oc -n {{ namespaces_of(hit.operator).first() }} logs -l app=installer --prefix --tail=20
  An installer reaches the API through the pod network, so a timeout points at that node's networking. The operator retries by itself; setting spec.forceRedeploymentReason on its resource makes it start at once.
signature:
  pattern: 'NodeInstallerDegraded: \d+ nodes? (?:are|is) failing on revision (?<revision>\d+)'
  in: [{kind: ClusterOperator}]
inputs:
  operators: {objects: ClusterOperator}
let:
  degraded: hit.object().condition("Degraded")
  errors: degraded.message.extract_all(r'NodeInstallerDegraded:[ ](.*\S)')
# A retry follows within minutes, and usually works.
when: '!(cluster.changing || cluster.installing) || cluster.failing || lasted(hit.first_seen, "20m")'
severity_when:
  warning: cluster.clock_stated && !cluster.failing && !lasted(hit.first_seen, "10m")
key: "{{ hit.name }}"
split_by: errors.last().gist()
message: "The installer of {{ hit.name }} fails on revision {{ hit.captures.revision }}: {{ errors.last().orValue(hit.text) }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/staticpod/controller/installer/installer_controller.go, text: 'nodes are failing on revision'}
cases:
  - name: failing for an hour
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - {type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:00:00Z", message: "NodeInstallerDegraded: 1 nodes are failing on revision 9:\nNodeInstallerDegraded: installer: failed to copy: timed out waiting for the condition\nNodeInstallerDegraded: "}
    expect: found
    says: "revision 9: installer: failed to copy"
  - name: one failure during an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - {type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:55:00Z", message: "NodeInstallerDegraded: 1 nodes are failing on revision 9:"}
    expect: clear
  - name: a retry is still to come
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:58:00Z"
              message: "NodeInstallerDegraded: 1 nodes are failing on revision 9:\nNodeInstallerDegraded: installer: failed to copy: timed out waiting for the condition\nNodeInstallerDegraded: "
    expect: found
    severity: warning
