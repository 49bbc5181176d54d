id: two-node-fencing-secret-invalid
title: A node's fencing Secret is missing or incomplete
component: etcd
severity: error
explanation: >-
  Each node of a two-node cluster needs a fencing-credentials Secret in openshift-etcd, with a Redfish
  address, a user name, a password and a certificateVerification setting. This node's is absent or
  lacks one of them, so fencing is not configured.
remediation: |
  See which keys it has:
  $ oc -n openshift-etcd describe secret fencing-credentials-{{ hit.captures.node }}
  Create or complete it. A change to the Secret runs the fencing job again.
signature:
  pattern: '(?:failed to get fencing (?:config|secret)|no fencing secret found) for node (?<node>[\w.-]+)'
  in: [{operator: etcd}, {logs: "openshift-etcd*"}]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/pkg/pcs/fencing.go, text: 'failed to get fencing config for node'}
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/pkg/pcs/fencing.go, text: 'failed to get fencing secret for node'}
  - {repo: openshift/cluster-etcd-operator, release: release-5.0, file: pkg/tnf/pkg/tools/secrets.go, text: 'no fencing secret found for node %s'}
cases:
  - name: a key is missing
    logs:
      openshift-etcd/job-1/job: |
        2024-03-05T11:58:00.000000000Z failed to get fencing config for node master-0: secret fencing-credentials-master-0 does not contain password
    expect: found
    says: 'secret fencing-credentials-master-0'
  - name: fencing is set up
    logs:
      openshift-etcd/job-1/job: |
        2024-03-05T11:58:00.000000000Z Fencing configuration succeeded!
    expect: clear
  - name: a node has no secret
    objects:
      - kind: ClusterOperator
        metadata: {name: etcd}
        status:
          conditions:
            - type: Degraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'failed to get fencing secrets: no fencing secret found for node cp-a'
    expect: found
