id: two-node-fencing-credentials-rejected
title: A node's BMC cannot be used with the fencing credentials
component: etcd
severity: error
role: failure
explanation: >-
  Before it configures fencing, the setup asks each node's BMC for its power status over Redfish, with
  the address and credentials in the node's Secret. That check failed, so this node cannot be fenced.
remediation: |
  See that the Secret exists, and read the agent's error in the fencing job's log:
  $ oc -n openshift-etcd describe secret fencing-credentials-{{ hit.captures.node }}
  $ oc -n openshift-etcd logs job/tnf-fencing-job
  Correct the address, user name, password or certificate setting, or let the nodes reach the BMC. A change to the Secret runs the job again.
signature:
  pattern: 'failed to verify fencing credentials for node (?<node>[\w.-]+)'
  in: [{operator: etcd}, {logs: "openshift-etcd*"}]
sources:
  - {repo: openshift/cluster-etcd-operator, release: release-4.22, file: pkg/tnf/pkg/pcs/fencing.go, text: 'failed to verify fencing credentials for node'}
cases:
  - name: the login fails
    logs:
      openshift-etcd/job-1/job: |
        2024-03-05T11:58:00.000000000Z failed to verify fencing credentials for node master-0: exit status 1
    expect: found
    says: 'secret fencing-credentials-master-0'
  - name: fencing is set up
    logs:
      openshift-etcd/job-1/job: |
        2024-03-05T11:58:00.000000000Z Fencing configuration succeeded!
    expect: clear
