id: os-build-interrupted
title: The build of a pool's layered OS image was interrupted
component: machine-config
severity: warning
role: failure
explanation: >-
  The job of the pool's newest OS image build was deleted or stopped before it finished, and no other
  build has followed. The pool's nodes keep their old image meanwhile.
remediation: |
  See the builds, and whether a job still runs:
  $ oc get machineosbuilds
  $ oc -n openshift-machine-config-operator get jobs
  Start a new build with `oc annotate machineosconfig {{ config }} machineconfiguration.openshift.io/rebuild=`.
inputs:
  builds: {objects: MachineOSBuild}
for_each: {build: builds}
let:
  config: build.spec.machineOSConfig.name
  newest: builds.seen().where("spec.machineOSConfig.name", config).map(b, b.metadata.creationTimestamp).max()
when:
  - build.is("Interrupted")
  - '!(newest > build.metadata.creationTimestamp)'
key: "{{ config }}"
message: "MachineOSBuild {{ build }} was interrupted: {{ build.condition('Interrupted').message }}"
evidence: build.condition("Interrupted")
cases:
  - name: its job was deleted
    objects:
      - &interrupted
        kind: MachineOSBuild
        metadata: {name: worker-a1, creationTimestamp: "2024-03-05T10:00:00Z"}
        spec: {machineOSConfig: {name: worker}}
        status: {conditions: [{type: Interrupted, status: "True", message: Build Interrupted}]}
    expect: found
    says: annotate machineosconfig worker
  - name: a newer config replaced it
    objects:
      - *interrupted
      - {kind: MachineOSBuild, metadata: {name: worker-b2, creationTimestamp: "2024-03-05T10:05:00Z"}, spec: {machineOSConfig: {name: worker}}}
    expect: clear
