id: pool-degraded
title: A machine config pool is degraded
component: machine-config
severity: error
role: symptom
explanation: >-
  Some of the pool's nodes cannot apply their configuration, or the configuration cannot be
  rendered. The pool updates no further nodes until that is fixed.
remediation: |
  The pool's conditions name the nodes and quote their errors:
  $ oc describe machineconfigpool {{ pool }}
inputs:
  pools: {objects: MachineConfigPool}
for_each: {pool: pools}
let:
  bad: '["NodeDegraded", "RenderDegraded", "Degraded"].filter(name, pool.is(name)).map(name, pool.condition(name)).first()'
when: bad != null
key: "{{ pool }}"
message: "Pool {{ pool }} has been degraded {{ for_how_long(bad) }}: {{ bad.message.extract('.+').orValue('it gives no reason') }}"
evidence: bad
cases:
  - name: a node reports an error
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status: {conditions: [{type: NodeDegraded, status: "True", message: 'Node a is reporting: "odd"'}]}
    expect: found
  - name: a pool that is only updating
    objects:
      - {kind: MachineConfigPool, metadata: {name: worker}, status: {conditions: [{type: Updating, status: "True"}]}}
    expect: clear
