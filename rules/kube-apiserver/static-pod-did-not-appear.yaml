id: static-pod-did-not-appear
title: The kubelet did not start a control-plane static pod
component: kube-apiserver
severity: error
role: failure
explanation: >-
  The operator expects its static pod on this control-plane node, but the kubelet has not reported one
  at the new revision. The node runs the old revision or none, and the rollout does not go on to the
  other nodes.
remediation: |
  Check that the manifest is on the node, and what the kubelet says of it:
  $ oc debug node/{{ hit.captures.node }} -- chroot /host ls -l /etc/kubernetes/manifests
  $ oc adm node-logs {{ hit.captures.node }} -u kubelet --tail=300
  If the manifest is there, restart the kubelet on that node. If not, read the log of the node's installer pod, and start a new revision by setting spec.forceRedeploymentReason on the operator's resource.
signature:
  pattern:
    - 'static pod lifecycle failure - static pod: "[^"]+" in namespace: "[^"]+" for revision: \d+ on node: "(?<node>[^"]+)" didn.t show up'
    - 'Missing operand on node (?<node>[\w.-]+)'
  in: [{kind: ClusterOperator}, {namespace: "openshift-*-operator", source: event}]
when:
  # Operands are missing for a while in every install and rollout.
  - 'hit.text.contains("Missing operand") ? hit.source != "event" && lasted(hit.first_seen, "20m") : true'
  - '!cluster.installing || lasted(cluster.started, "40m")'
severity_when:
  warning: hit.source == "event"
key: "{{ hit.operator }}"
bugs:
  - {id: BZ-2053582, evidence: generic}
  - {id: BZ-2064024, evidence: generic}
explained_by: [static-pod-installer-failed, static-pod-inputs-missing]
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/staticpod/controller/missingstaticpod/missing_static_pod_controller.go, text: 'static pod lifecycle failure - static pod: %q in namespace: %q for revision: %d on node: %q didn'}
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/staticpod/controller/guard/guard_controller.go, text: 'Missing operand on node'}
cases:
  - name: the new revision never showed up
    objects:
      - &operator
        kind: ClusterOperator
        metadata: {name: kube-scheduler}
        status:
          conditions:
            - {type: Degraded, status: "True", message: 'MissingStaticPodControllerDegraded: static pod lifecycle failure - static pod: "openshift-kube-scheduler" in namespace: "openshift-kube-scheduler" for revision: 8 on node: "cp-a" didn''t show up, waited: 3m0s'}
    expect: found
    says: node-logs cp-a
  - name: missing for a few minutes of a rollout
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-scheduler}
        status:
          conditions:
            - {type: Degraded, status: "True", lastTransitionTime: "2024-03-05T11:56:00Z", message: 'GuardControllerDegraded: Missing operand on node cp-a'}
    expect: clear
  - name: early in an install
    objects:
      - *operator
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.14.1, startedTime: "2024-03-05T11:45:00Z"}]}}
    expect: clear
  - name: only an event says so
    objects:
      - kind: Event
        metadata: {name: operator.1, namespace: openshift-etcd-operator}
        involvedObject: {kind: Deployment, name: etcd-operator, namespace: openshift-etcd-operator}
        type: Warning
        lastTimestamp: "2024-03-05T11:59:00Z"
        message: 'static pod lifecycle failure - static pod: "etcd" in namespace: "openshift-etcd" for revision: 8 on node: "cp-a" didn''t show up'
    expect: found
    severity: warning
