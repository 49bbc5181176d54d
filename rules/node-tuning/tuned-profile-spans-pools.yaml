id: tuned-profile-spans-pools
title: A Tuned profile's machineConfigLabels match more than one pool
component: node-tuning
severity: error
explanation: >-
  A profile that sets kernel arguments must select exactly one machine config pool. These labels match
  several, so its MachineConfig is not written.
remediation: |
  Compare the labels with the pools' selectors:
  $ oc -n openshift-cluster-node-tuning-operator get tuneds -o yaml
  $ oc get machineconfigpools -o custom-columns=NAME:.metadata.name,SELECTOR:.spec.machineConfigSelector
  Use the role label of a single custom pool.
signature:
  pattern: 'Profiles use machineConfigLabels that match across multiple MCPs'
  in: [{operator: node-tuning, source: condition}]
sources:
  - {repo: openshift/cluster-node-tuning-operator, release: release-4.22, file: pkg/operator/status.go, text: 'Profiles use machineConfigLabels that match across multiple MCPs'}
cases:
  - name: the worker role
    objects:
      - kind: ClusterOperator
        metadata: {name: node-tuning}
        status:
          conditions:
            - type: Degraded
              status: "True"
              message: '2/6 Profiles use machineConfigLabels that match across multiple MCPs'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterOperator
        metadata: {name: node-tuning}
        status:
          conditions:
            - type: Degraded
              status: "False"
              message: '2/6 Profiles use machineConfigLabels that match across multiple MCPs'
    expect: clear
