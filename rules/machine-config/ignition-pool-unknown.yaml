id: ignition-pool-unknown
title: A new machine asks for the config of a pool that cannot be found
component: machine-config
severity: warning
explanation: >-
  A machine's Ignition stub names a pool, and the machine config server cannot get that pool or its
  rendered config. The machine waits at its first boot and never joins.
remediation: |
  Compare the pool in the request with those that exist and have a config:
  $ oc get machineconfigpools
  Correct the pool's name in the URL in the machine's user data, or create the pool.
signature:
  pattern: 'could not fetch (?:pool|config)'
  in: [{logs: openshift-machine-config-operator, container: machine-config-server}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/server/cluster_server.go, text: 'could not fetch config'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/server/cluster_server.go, text: 'could not fetch pool'}
cases:
  - name: a misspelt pool
    logs:
      openshift-machine-config-operator/machine-config-server-x2x4z/machine-config-server: |
        2024-03-05T11:58:00.000000000Z couldn't get config for req: {machineConfigPool:workers}, error: could not fetch pool. err: not found
    expect: found
  - name: a config is served
    logs:
      openshift-machine-config-operator/machine-config-server-x2x4z/machine-config-server: |
        2024-03-05T11:58:00.000000000Z Pool worker requested by address:"192.0.2.20:41234"
    expect: clear
