id: static-pod-rollout-stuck
title: Control-plane nodes have been on different revisions for too long
component: kube-apiserver
severity: warning
role: symptom
explanation: >-
  A new revision of a static pod goes to one control-plane node at a time, and takes a few minutes on
  each. This rollout has gone on for over an hour, so one node's new pod does not become ready, or new
  revisions keep coming.
remediation: |
  Find the node that lags, and look at its installer and its static pod:
  $ oc -n {{ namespaces_of(hit.operator).first() }} get pods -o wide -L revision
  $ oc describe clusteroperator {{ hit.name }}
  If the revision number keeps rising, the operator's RevisionTriggered events name the input that keeps changing.
signature:
  pattern: 'NodeInstallerProgressing: .*\d+ nodes? (?:are|is) at revision \d+'
  in: [{kind: ClusterOperator, condition: Progressing}]
when: lasted(hit.first_seen, "1h")
key: "{{ hit.name }}"
message: "{{ hit.name }} has been rolling out {{ for_how_long(hit.first_seen) }}: {{ hit.text }}"
sources:
  - {repo: openshift/library-go, release: release-4.22, file: pkg/operator/staticpod/controller/installer/installer_controller.go, text: 'at revision %d'}
cases:
  - name: two hours on one node
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - {type: Progressing, status: "True", lastTransitionTime: "2024-03-05T10:00:00Z", message: &text "NodeInstallerProgressing: 1 node is at revision 7; 2 nodes are at revision 8"}
    expect: found
  - name: an ordinary rollout
    objects:
      - kind: ClusterOperator
        metadata: {name: kube-apiserver}
        status:
          conditions:
            - {type: Progressing, status: "True", lastTransitionTime: "2024-03-05T11:35:00Z", message: *text}
    expect: clear
