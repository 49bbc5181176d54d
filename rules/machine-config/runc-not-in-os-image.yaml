id: runc-not-in-os-image
title: A pool is set to use runc, which its RHEL 10 OS image does not have
component: machine-config
severity: error
explanation: >-
  The pool's configuration makes runc the default container runtime, and the OS image that the pool is
  to run has only crun. The controller refuses to render that configuration, so the pool's nodes stay
  as they are.
remediation: |
  Find what selects runc:
  $ oc get containerruntimeconfigs -o yaml
  $ oc get machineconfigs -o custom-columns='NAME:.metadata.name,FILES:.spec.config.storage.files[*].path'
  Remove any ContainerRuntimeConfig with defaultRuntime runc, and any MachineConfig that sets default_runtime to runc under /etc/crio/crio.conf.d. The nodes of {{ hit.captures.pool }} then reboot and use crun.
signature:
  pattern: 'MachineConfigPool (?<pool>\S+) targets a RHEL 10 OS image where runc is not available'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-controller}]
split_by: hit.captures.pool
sources:
  - {repo: openshift/machine-config-operator, release: release-5.0, file: pkg/controller/render/render_controller.go, text: 'targets a RHEL 10 OS image where runc is not available'}
cases:
  - name: the pool cannot be rendered
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Failed to render configuration for pool worker: MachineConfigPool worker targets a RHEL 10 OS image where runc is not available. To unblock, migrate to crun'
    expect: found
  - name: the check itself fails
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status:
          conditions:
            - type: RenderDegraded
              status: "True"
              lastTransitionTime: "2024-03-05T11:00:00Z"
              message: 'Failed to render configuration for pool worker: failed to check runc in generated MachineConfig for pool worker: EOF'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
