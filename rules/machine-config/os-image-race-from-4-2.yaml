id: os-image-race-from-4-2
title: The master pool was left behind in an update from 4.2 to 4.3
component: machine-config
severity: error
explanation: >-
  In an update from early 4.2, the machine-config operator can read the ConfigMap that names the OS
  image while the update is still replacing it. The master pool then stays on its old rendered
  config with "controller version mismatch", although no node reports an error.
remediation: |
  Compare the OS image of the release with that of the rendered configs:
  $ oc -n openshift-machine-config-operator get configmap machine-config-osimageurl -o yaml
  $ oc get machineconfigs
  Update from 4.2.16 or later, and to a released 4.3. For a cluster that is already stuck, open a support case.
signature:
  pattern: 'pool master has not progressed to latest configuration: controller version mismatch for rendered-master'
  in: [{operator: machine-config, source: condition}]
inputs:
  pools: {objects: MachineConfigPool, name: master}
  nodes: {objects: Node}
  versions: {objects: ClusterVersion}
when:
  # A master that is busy, degraded or down has its own reason to be behind.
  - '!pools.seen().exists(p, p.is("NodeDegraded") || p.is("RenderDegraded") || p.spec.paused)'
  - '!nodes.seen().exists(n, n.control_plane() && (!n.ready() || n.spec.unschedulable))'
only_if_claimed: true
bugs:
  - id: BZ-1786993
    affects: {source: "4.2", target: "4.3"}
    fixed_in: [4.2.16, 4.3.0-rc.3]
    suspected_by: cluster.source_version.in_range(">=4.2 <4.2.16") || cluster.target_version == "4.3.0-rc.0"
    confirmed_by: versions.exists(v, v.condition("Progressing").message.contains("13% complete"))
    to_confirm: Compare osImageURL in the newest rendered-master config with the machine-config-osimageurl ConfigMap.
sources:
  - {repo: openshift/machine-config-operator, release: release-4.12, file: pkg/operator/sync.go, text: 'pool %s has not progressed to latest configuration:'}
cases:
  - name: an update from early 4.2
    cluster: {version: 4.2.12, target: 4.3.0-rc.0}
    objects:
      - &operator
        kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - {type: Degraded, status: "True", message: 'pool master has not progressed to latest configuration: controller version mismatch for rendered-master-1 expected b2 has a1'}
    expect: found
    bugs: {BZ-1786993: suspected}
  - name: it stands where the reported one stood
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - {type: Degraded, status: "True", message: 'pool master has not progressed to latest configuration: controller version mismatch for rendered-master-1 expected b2 has a1'}
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [{state: Partial, version: 4.3.0-rc.0}, {state: Completed, version: 4.2.12}]
          conditions: [{type: Progressing, status: "True", message: "Working towards 4.3.0-rc.0: 13% complete"}]
    expect: found
    bugs: {BZ-1786993: confirmed}
  - name: a master is still being drained
    cluster: {version: 4.2.12, target: 4.3.0-rc.0}
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - {type: Degraded, status: "True", message: 'pool master has not progressed to latest configuration: controller version mismatch for rendered-master-1 expected b2 has a1'}
      - {kind: MachineConfigPool, metadata: {name: master}, spec: {paused: false}}
      - {kind: Node, metadata: {name: cp-a, labels: {node-role.kubernetes.io/master: ""}}, spec: {unschedulable: true}, status: {conditions: [{type: Ready, status: "True"}]}}
    expect: clear
  - name: a later update
    cluster: {version: 4.8.2, target: 4.9.1}
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - {type: Degraded, status: "True", message: 'pool master has not progressed to latest configuration: controller version mismatch for rendered-master-1 expected b2 has a1'}
    expect: clear
  - name: the pool is paused
    cluster: {version: 4.2.12, target: 4.3.0-rc.0}
    objects: [*operator, {kind: MachineConfigPool, metadata: {name: master}, spec: {paused: true}}]
    expect: clear
  - name: the versions are unknown
    objects: [*operator]
    expect: clear
