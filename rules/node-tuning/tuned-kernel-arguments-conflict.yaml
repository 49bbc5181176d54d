id: tuned-kernel-arguments-conflict
title: Nodes of one pool work out different kernel arguments from their TuneD profile
component: node-tuning
severity: error
explanation: >-
  The kernel arguments of a TuneD profile go into one MachineConfig for the whole pool, so every node
  in it must calculate the same ones. These do not, as when their CPU counts differ, and the
  MachineConfig is not updated.
remediation: |
  Compare the nodes' results:
  $ oc get nodes -o custom-columns='NAME:.metadata.name,CPUS:.status.capacity.cpu,ARGUMENTS:.metadata.annotations.tuned\.openshift\.io/bootcmdline'
  Put nodes with different hardware or profiles in pools of their own.
signature:
  pattern: 'Profiles with bootcmdline conflict'
  in: [{operator: node-tuning, source: condition}]
sources:
  - {repo: openshift/cluster-node-tuning-operator, release: release-4.22, file: pkg/operator/status.go, text: 'Profiles with bootcmdline conflict'}
cases:
  - name: two of three differ
    objects:
      - kind: ClusterOperator
        metadata: {name: node-tuning}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: '2/3 Profiles with bootcmdline conflict'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: node-tuning}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: '2/3 Profiles with bootcmdline conflict'
    expect: clear
