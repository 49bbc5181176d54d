id: pool-paused
title: A paused machine config pool is behind its configuration
component: machine-config
severity: error
explanation: >-
  A paused pool updates none of its nodes, so they miss every change, fix and certificate in the
  newer rendered config. That is a normal way to put off worker reboots. An update cannot finish,
  though, while a required pool such as master is paused.
remediation: |
  See how far behind it is:
  $ oc get machineconfigpool {{ name }}
  When its nodes may reboot, run `oc patch machineconfigpool {{ name }} --type merge -p '{"spec":{"paused":false}}'`.
inputs:
  pools: {objects: MachineConfigPool}
  complaints:
    pattern: 'equired MachineConfigPool ''?(?<pool>[^\s'']+)''? is paused and can ?not sync'
    in: [{operator: machine-config}]
    per: [pool]
for_each: {name: '(pools.map(p, p.metadata.name) + complaints.seen().map(h, h.captures.pool)).distinct()'}
let:
  pool: pools.named(name).seen().first()
  complaint: complaints.seen().filter(h, h.active && h.captures.pool == name)
  is_behind: pool.spec.configuration.name != pool.status.configuration.name || pool.status.updatedMachineCount < pool.status.machineCount
  is_required: name == "master" || pool.metadata.labels["operator.machineconfiguration.openshift.io/required-for-upgrade"] != null
when: 'pool != null ? pool.spec.paused && (is_behind || complaint.size() > 0) : complaint.size() > 0'
severity_when:
  info: complaint.size() == 0 && !is_required
  warning: complaint.size() == 0 && !cluster.updating
key: "{{ name }}"
message: "Pool {{ name }} is paused, and its nodes do not get {{ pool.spec.configuration.name.orValue('the new config') }}"
subjects: '"MachineConfigPool/" + name'
evidence: [complaint, pool.spec.paused]
bugs:
  - {id: BZ-1869876, evidence: generic}
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/operator/sync.go, text: 'MachineConfigPool %s is paused and cannot sync'}
  - {repo: openshift/machine-config-operator, release: release-4.12, file: pkg/operator/sync.go, text: 'MachineConfigPool ''%s'' is paused and can not sync'}
cases:
  - name: the operator waits for the master pool
    objects:
      - kind: ClusterOperator
        metadata: {name: machine-config}
        status:
          conditions:
            - {type: Degraded, status: "True", message: 'error during syncRequiredMachineConfigPools: required MachineConfigPool master is paused and cannot sync until it is unpaused'}
    expect: found
    severity: error
  - name: paused workers are a note
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker, labels: {pools.operator.machineconfiguration.openshift.io/worker: ""}}
        spec: {paused: true, configuration: {name: rendered-worker-2}}
        status: {configuration: {name: rendered-worker-1}}
    expect: found
    severity: info
  - name: paused and up to date
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        spec: {paused: true, configuration: {name: rendered-worker-1}}
        status: {configuration: {name: rendered-worker-1}, machineCount: 3, updatedMachineCount: 3}
    expect: clear
  - name: the control plane's pool, with no update under way
    objects:
      - kind: MachineConfigPool
        metadata: {name: master}
        spec: {paused: true, configuration: {name: rendered-worker-2}}
        status: {configuration: {name: rendered-worker-1}}
    expect: found
    severity: warning
