id: node-in-several-pools
title: A node's labels put it in more than one machine config pool
component: machine-config
severity: error
explanation: >-
  A node can be a worker and belong to one custom pool at most. This one matches the selectors of
  several pools, so the controller cannot choose its configuration and gives it no updates.
remediation: |
  Compare the node's role labels with the pools' selectors:
  $ oc get node {{ hit.captures.node }} --show-labels
  $ oc get machineconfigpools -o custom-columns=NAME:.metadata.name,SELECTOR:.spec.nodeSelector
  Remove the label of the pool that it should not be in. The node then reboots into the other pool's config.
signature:
  pattern: 'node (?<node>\S+) (?:belongs to \d+ custom roles|has both master role and custom role)'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
  per: [node]
severity_when:
  warning: '!cluster.updating'
subjects: '"Node/" + hit.captures.node'
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/helpers/helpers.go, text: 'node %s belongs to %d custom roles'}
  - {repo: openshift/machine-config-operator, release: release-4.12, file: pkg/controller/node/node_controller.go, text: 'node %s has both master role and custom role'}
cases:
  - name: two custom roles
    logs:
      openshift-machine-config-operator/machine-config-controller-5d8f/machine-config-controller: |
        2024-03-05T11:59:10.000000000Z W0305 11:59:10.1 1 node_controller.go:798] can't get pool for node "worker-0": node worker-0 belongs to 2 custom roles, cannot proceed with this Node
    expect: found
    severity: warning
  - name: one custom role
    logs:
      openshift-machine-config-operator/machine-config-controller-5d8f/machine-config-controller: |
        2024-03-05T11:59:10.000000000Z I0305 11:59:10.1 1 node_controller.go:446] Pool infra: node worker-0: changed labels
    expect: clear
