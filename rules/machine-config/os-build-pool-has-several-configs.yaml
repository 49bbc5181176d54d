id: os-build-pool-has-several-configs
title: A pool has more than one MachineOSConfig
component: machine-config
severity: error
explanation: >-
  A pool can have only one layered OS image, so only one MachineOSConfig may name it. The builder
  finds several and cannot choose.
remediation: |
  List them:
  $ oc get machineosconfigs -o custom-columns=NAME:.metadata.name,POOL:.spec.machineConfigPool.name
  Merge the Containerfiles of those for {{ hit.captures.pool }} into one, and delete the others.
signature:
  pattern: 'expected to only find one MachineOSConfig for MachineConfigPool "(?<pool>[\w.-]+)"'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/build/utils/lookups.go, text: 'expected to only find one MachineOSConfig for MachineConfigPool'}
cases:
  - name: two of them
    logs:
      openshift-machine-config-operator/machine-os-builder-1/machine-os-builder: |
        2024-03-05T11:58:00.000000000Z expected to only find one MachineOSConfig for MachineConfigPool "worker", found: 2 ([a b])
    expect: found
    says: 'for worker'
  - name: a build starts
    logs:
      openshift-machine-config-operator/machine-os-builder-1/machine-os-builder: |
        2024-03-05T11:58:00.000000000Z Started new build worker-1 for MachineOSBuild
    expect: clear
