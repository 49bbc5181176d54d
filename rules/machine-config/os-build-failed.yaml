id: os-build-failed
title: The build of a pool's layered OS image failed
component: machine-config
severity: error
role: failure
explanation: >-
  A pool with a MachineOSConfig gets each new configuration as an OS image that is built in the
  cluster. Its newest build failed, so the pool's nodes keep their old image and no change or update
  reaches them. The build pod's log has the step that failed.
remediation: |
  Read the log of the build's pod:
  $ oc -n openshift-machine-config-operator logs -l machineconfiguration.openshift.io/machine-os-build={{ build }} --all-containers --tail=100
  Correct the Containerfile, Secret or registry that it names. A change to the MachineOSConfig starts a new build, and so does `oc annotate machineosconfig {{ config }} machineconfiguration.openshift.io/rebuild=`.
inputs:
  builds: {objects: MachineOSBuild}
  reports:
    pattern: 'Failed to build OS image for pool \S+ \(MachineOSBuild: (?<build>[^)]+)\)'
    in: [{operator: machine-config, source: condition}]
    per: [build]
for_each: {build: '(builds.map(b, b.metadata.name) + reports.seen().map(h, h.captures.build)).distinct()'}
let:
  own: builds.named(build).seen().first()
  config: own.spec.machineOSConfig.name
  reported: reports.seen().filter(h, h.captures.build == build)
  newest: builds.seen().where("spec.machineOSConfig.name", config).map(b, b.metadata.creationTimestamp).max()
when:
  - own.is("Failed") || reported.size() > 0
  # A failed build stays listed after a later one has succeeded.
  - '!(newest > own.metadata.creationTimestamp)'
key: "{{ config }}"
message: "MachineOSBuild {{ build }} failed: {{ own.condition('Failed').message.orValue(reported.first().text) }}"
subjects: ['"MachineOSBuild/" + build', reported]
evidence: [own.condition("Failed"), reported]
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/controller/build/reconciler.go, text: 'Failed to build OS image for pool %s (MachineOSBuild: %s)'}
cases:
  - name: the newest build failed
    objects:
      - &failed
        kind: MachineOSBuild
        metadata: {name: worker-a1, creationTimestamp: "2024-03-05T10:00:00Z"}
        spec: {machineOSConfig: {name: worker}}
        status: {conditions: [{type: Failed, status: "True", message: Build Failed}]}
    expect: found
    says: annotate machineosconfig worker
  - name: only the pool reports it
    objects:
      - kind: MachineConfigPool
        metadata: {name: worker}
        status: {conditions: [{type: ImageBuildDegraded, status: "True", message: 'Failed to build OS image for pool worker (MachineOSBuild: worker-a1): Failed: Build Failed'}]}
    expect: found
    says: worker-a1
  - name: a later build succeeded
    objects:
      - *failed
      - kind: MachineOSBuild
        metadata: {name: worker-b2, creationTimestamp: "2024-03-05T11:00:00Z"}
        spec: {machineOSConfig: {name: worker}}
        status: {conditions: [{type: Failed, status: "False", message: Build Failed}]}
    expect: clear
