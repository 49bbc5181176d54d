id: os-build-pool-missing
title: A MachineOSConfig names a pool that does not exist
component: machine-config
severity: error
explanation: >-
  A MachineOSConfig builds the OS image for one machine config pool. There is no pool of the name that
  it gives, so nothing is built.
remediation: |
  Compare the names:
  $ oc get machineosconfigs -o custom-columns=NAME:.metadata.name,POOL:.spec.machineConfigPool.name
  $ oc get machineconfigpools
  Create the pool {{ hit.captures.pool }}, or replace the MachineOSConfig with one for an existing pool.
signature:
  pattern: 'no MachineConfigPool named (?<pool>[\w.-]+) exists for MachineOSConfig'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator}]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/build/helpers.go, text: 'no MachineConfigPool named %s exists for MachineOSConfig'}
cases:
  - name: a misspelt pool
    logs:
      openshift-machine-config-operator/machine-os-builder-1/machine-os-builder: |
        2024-03-05T11:58:00.000000000Z no MachineConfigPool named workers exists for MachineOSConfig workers
    expect: found
    says: 'pool workers'
  - name: a build starts
    logs:
      openshift-machine-config-operator/machine-os-builder-1/machine-os-builder: |
        2024-03-05T11:58:00.000000000Z Started new build worker-1 for MachineOSBuild
    expect: clear
