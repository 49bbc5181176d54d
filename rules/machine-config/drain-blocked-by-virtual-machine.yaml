id: drain-blocked-by-virtual-machine
title: A virtual machine that cannot live-migrate blocks a node's drain
component: machine-config
severity: error
explanation: >-
  The virtual machine's eviction strategy is LiveMigrate, and it is not live-migratable, usually
  because a disk is not on ReadWriteMany storage or a host device is attached. Its eviction is
  refused every time, so the drain never ends.
remediation: |
  See why it cannot migrate:
  $ oc get vmi -A -o wide
  Shut the virtual machine down, or set its evictionStrategy to LiveMigrateIfPossible or None.
signature:
  pattern: 'VMI \S+ is configured with an eviction strategy but is not live-migratable'
  in: [{logs: openshift-machine-config-operator}, {logs: openshift-machine-api}, {operator: machine-config}]
  at_least: 3
inputs:
  nodes: {objects: Node}
  failures: {pattern: ['failed to drain node', 'drain exceeded timeout'], in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]}
let:
  cordoned: nodes.seen().filter(n, n.spec.unschedulable)
severity_when:
  warning: '!failures.seen().exists(h, h.active)'
subjects: 'cordoned.size() > 0 ? cordoned : [hit]'
explains: [drain-failed, webhook-denies-platform, machine-stuck-deleting]
sources:
  - {repo: kubevirt/kubevirt, release: main, file: pkg/virt-api/webhooks/validating-webhook/admitters/pod-eviction-admitter.go, text: 'is configured with an eviction strategy but is not live-migratable'}
cases:
  - name: a pod keeps logging it
    logs:
      openshift-machine-config-operator/controller-1/machine-config-controller: |
        2024-03-05T11:57:00.000000000Z error when evicting pods/"virt-launcher-db-1" -n "shop": denied the request: VMI db is configured with an eviction strategy but is not live-migratable
        2024-03-05T11:58:00.000000000Z error when evicting pods/"virt-launcher-db-1" -n "shop": denied the request: VMI db is configured with an eviction strategy but is not live-migratable
        2024-03-05T11:59:00.000000000Z error when evicting pods/"virt-launcher-db-1" -n "shop": denied the request: VMI db is configured with an eviction strategy but is not live-migratable
    expect: found
    severity: warning
  - name: the drain has timed out
    objects:
      - kind: Node
        metadata:
          name: worker-2
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to drain node: worker-2 after 1 hour'
        spec: {unschedulable: true}
    logs:
      openshift-machine-config-operator/controller-1/machine-config-controller: |
        2024-03-05T11:57:00.000000000Z VMI db is configured with an eviction strategy but is not live-migratable
        2024-03-05T11:58:00.000000000Z VMI db is configured with an eviction strategy but is not live-migratable
        2024-03-05T11:59:00.000000000Z VMI db is configured with an eviction strategy but is not live-migratable
    expect: found
    severity: error
  - name: a different error in similar words
    logs:
      openshift-machine-config-operator/controller-1/machine-config-controller: |
        2024-03-05T11:57:00.000000000Z error when evicting pods/"virt-launcher-db-1" -n "shop": Eviction triggered evacuation of VMI "shop/db"
        2024-03-05T11:58:00.000000000Z error when evicting pods/"virt-launcher-db-1" -n "shop": Eviction triggered evacuation of VMI "shop/db"
        2024-03-05T11:59:00.000000000Z error when evicting pods/"virt-launcher-db-1" -n "shop": Eviction triggered evacuation of VMI "shop/db"
    expect: clear
