- id: OCPBUGS-14241
  title: The node tuning operator crashes in a loop on clusters with very many CSVs
  component: node-tuning
  seen: >-
    At start-up it lists every ClusterServiceVersion in one request. The API server times out, and the
    operator exits.
  fixes:
    - {id: OCPBUGS-14241, release: 4.15.0}
  failure: [crash]
  in: [{logs: openshift-cluster-node-tuning-operator, pod: cluster-node-tuning-operator-*}]
  feature: a large number of ClusterServiceVersions
  words: [csv, clusterserviceversion, performance addons, timeout, olm]
  text:
    pattern: 'unable to remove Performance addons OLM operator'
    basis: derived
    sample: |
      F1003 10:00:00.000000       1 main.go:130] unable to remove Performance addons OLM operator: the server was unable to return a response in the time allotted
  source: [release notes 4.15, openshift/cluster-node-tuning-operator@7ec3a9261]

- id: OCPBUGS-23167
  title: The Tuned profile is degraded by sysctls that the real-time kernel does not have
  component: node-tuning
  seen: >-
    The profile sets net.core.busy_read, net.core.busy_poll and kernel.numa_balancing, and TuneD logs errors
    for them.
  fixes:
    - {id: OCPBUGS-23167, release: 4.16.0}
  failure: [degraded]
  in: [{logs: openshift-cluster-node-tuning-operator, pod: tuned-*}, {operator: node-tuning}, {kind: Profile}]
  feature: the real-time kernel
  words: [busy_read, busy_poll, numa_balancing, sysctl]
  text:
    pattern: '(ERROR|TuneD stderr).*(net\.core\.busy_(read|poll)|kernel\.numa_balancing)'
    basis: derived
    sample: |
      ERROR    tuned.plugins.plugin_sysctl: Failed to set sysctl parameter 'net.core.busy_read'
  source: [release notes 4.16, openshift/cluster-node-tuning-operator@88d3f42b0466]

- id: OCPBUGS-25092
  title: The Tuned profile is degraded over net.core.rps_default_mask after a PerformanceProfile is applied
  component: node-tuning
  seen: >-
    The same sysctl is set by TuneD and by a file in /etc/sysctl.d, and TuneD's warning about that counts as
    an error.
  fixes:
    - {id: OCPBUGS-25092, release: 4.15.0}
    - {id: OCPBUGS-24638, release: 4.16.0}
  failure: [degraded]
  in: [{logs: openshift-cluster-node-tuning-operator, pod: tuned-*}, {operator: node-tuning}, {kind: Profile}]
  feature: a PerformanceProfile
  words: [rps_default_mask, tuned, sysctl]
  text:
    pattern: 'TuneD stderr:.*net\.core\.rps_default_mask'
    basis: quoted
    sample: |
      The TuneD daemon issued one or more error message(s) when applying the profile. TuneD stderr: net.core.rps_default_mask
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-27948
  title: An install fails when its extra manifests hold a PerformanceProfile for the master or worker pool
  component: node-tuning
  seen: >-
    The profile is rendered before the default machine config pools exist.
  workaround: >-
    Add copies of the stock master and worker MachineConfigPools to the extra manifests.
  fixes:
    - {id: OCPBUGS-27948, release: 4.15.11}
    - {id: OCPBUGS-22095, release: 4.16.0}
  known_in: ['4.15']
  aliases: [OCPBUGS-18640, OCPBUGS-29752]
  failure: [install-fails]
  in: [{kind: Install}, {unit: bootkube}]
  feature: a PerformanceProfile among the install manifests
  words: [performanceprofile, machineconfigpool, render, no mcp]
  source: [release notes 4.15, release notes 4.16, openshift/cluster-node-tuning-operator@a8d42a79c8e1]

- id: OCPBUGS-29751
  title: A PerformanceProfile given at install time gets an invalid owner reference
  component: node-tuning
  seen: >-
    The rendered manifests carry a wrong metadata.ownerReferences.uid, and cannot be applied without editing.
  fixes:
    - {id: OCPBUGS-29751, release: 4.16.0}
  failure: [install-fails]
  in: [{kind: Install}, {unit: bootkube}]
  feature: a PerformanceProfile among the install manifests
  words: [ownerreferences, uid, performanceprofile]
  source: [release notes 4.16]

- id: OCPBUGS-39377
  title: Above 256 CPUs the affinity masks come out wrong, and systemd units fail
  component: node-tuning
  seen: >-
    The masks for interrupts and network handling are padded for 256 CPUs at most, so isolation is not set up.
  fixes:
    - {id: OCPBUGS-39377, release: 4.16.15}
    - {id: OCPBUGS-39164, release: 4.17.0}
    - {id: OCPBUGS-36431, release: 4.18.0}
  failure: [degraded, log]
  in: [{logs: openshift-cluster-node-tuning-operator, pod: tuned-*}, {unit: set-default-rps}, {unit: irqbalance}]
  feature: a PerformanceProfile and more than 256 CPUs
  words: [mask, cpu, affinity, rps]
  source:
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - openshift/cluster-node-tuning-operator@492119f74aaa

- id: OCPBUGS-41934
  title: The Tuned profile is degraded after a reboot of a node with SR-IOV virtual functions
  component: node-tuning
  seen: >-
    TuneD races with the services that rename network devices.
  workaround: >-
    Restart the node's tuned pod.
  known_in: ['4.19', '4.20', '4.21']
  failure: [degraded]
  in: [{logs: openshift-cluster-node-tuning-operator, pod: tuned-*}, {operator: node-tuning}, {kind: Profile}]
  feature: SR-IOV virtual functions
  words: [tuned, device, rename, no such device, sr-iov]
  source: [release notes 4.19, release notes 4.20, release notes 4.21]

- id: OCPBUGS-42061
  title: Behind a proxy, ocp-tuned-one-shot cannot pull its image and holds up the kubelet
  component: node-tuning
  seen: >-
    The unit runs before the kubelet and calls podman without the proxy's variables. If the image is not on
    the node, the pull fails.
  fixes:
    - {id: OCPBUGS-42284, release: 4.15.36}
    - {id: OCPBUGS-42061, release: 4.16.15}
    - {id: OCPBUGS-39124, release: 4.17.1}
    - {id: OCPBUGS-39005, release: 4.18.0}
  failure: [not-ready, update-stuck]
  in: [{unit: ocp-tuned-one-shot}]
  feature: a PerformanceProfile and a cluster-wide proxy
  words: [ocp-tuned-one-shot, podman, pull, proxy]
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - openshift/cluster-node-tuning-operator@a8fa7edc32e7

- id: OCPBUGS-45627
  title: A long list of single CPUs in a PerformanceProfile leaves nodes without their kernel arguments
  component: node-tuning
  seen: >-
    TuneD, the machine config operator and rpm-ostree cannot process so long a string. There may be no error
    at all.
  fixes:
    - {id: OCPBUGS-46074, release: 4.16.28}
    - {id: OCPBUGS-45627, release: 4.17.9}
    - {id: OCPBUGS-45472, release: 4.18.0}
    - {id: OCPBUGS-45264, release: 4.19.0}
  failure: [degraded, log]
  in:
    - {logs: openshift-cluster-node-tuning-operator, pod: tuned-*}
    - {logs: openshift-machine-config-operator, pod: machine-config-daemon-*}
  feature: a PerformanceProfile that lists hundreds of CPUs one by one
  words: [isolated, kernel argument, kargs, cpu]
  source: [release notes 4.16, release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-45964
  title: An invalid CPU set in a PerformanceProfile makes the validating webhook panic
  component: node-tuning
  seen: >-
    A string under spec.cpu that is not a CPU set ends in a nil pointer dereference in the webhook. An invalid
    value that gets through can break the cluster.
  fixes:
    - {id: OCPBUGS-47678, release: 4.16.29}
    - {id: OCPBUGS-45964, release: 4.17.11}
    - {id: OCPBUGS-45616, release: 4.18.0}
  failure: [crash]
  in: [{logs: openshift-cluster-node-tuning-operator, pod: cluster-node-tuning-operator-*}]
  feature: a PerformanceProfile
  words: [nil pointer, validatecpus, performanceprofile, cpuset, webhook, vwb.performance]
  text:
    pattern: '\(\*PerformanceProfile\)\.validateCPUs\('
    basis: derived
    sample: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 214 [running]:
      github.com/openshift/cluster-node-tuning-operator/pkg/apis/performanceprofile/v2.(*PerformanceProfile).validateCPUs(...)
  source:
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - openshift/cluster-node-tuning-operator@49ab6f741d11

- id: OCPBUGS-55399
  title: In a hosted control plane, the node tuning operator does not serve metrics on port 60000
  component: node-tuning
  seen: >-
    It looks for the client CA where only a standalone cluster has it, so its target stays down.
  fixes:
    - {id: OCPBUGS-55399, release: 4.21.2}
  failure: [alert]
  in: [{logs: '*', pod: cluster-node-tuning-operator-*}]
  feature: hosted control planes
  words: ['60000', metrics, targetdown, client ca]
  source: [release notes 4.21, openshift/cluster-node-tuning-operator@6904912fa061]

- id: OCPBUGS-63334
  title: A failure of ocp-tuned-one-shot keeps the kubelet from starting
  component: node-tuning
  seen: >-
    If a node reboots between the change of the unit's environment file and that of the unit, as in an update,
    the unit can fail. The kubelet then fails as its dependant.
  fixes:
    - {id: OCPBUGS-63504, release: 4.17.44}
    - {id: OCPBUGS-63450, release: 4.18.28}
    - {id: OCPBUGS-63418, release: 4.19.18}
    - {id: OCPBUGS-63334, release: 4.20.2}
  aliases: [OCPBUGS-62940]
  failure: [not-ready, update-stuck]
  in: [{unit: ocp-tuned-one-shot}, {unit: kubelet}]
  feature: a PerformanceProfile
  words: [ocp-tuned-one-shot, dependency, kubelet]
  text:
    pattern: 'ocp-tuned-one-shot\.service: Failed with result'
    followed_by: 'Dependency failed for .*[Kk]ubelet'
    basis: derived
    sample: |
      systemd[1]: ocp-tuned-one-shot.service: Failed with result 'exit-code'.
      systemd[1]: Dependency failed for Kubernetes Kubelet.
  source:
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - release notes 4.20
    - openshift/cluster-node-tuning-operator@eb5caaf6e854

- id: OCPBUGS-74982
  title: chrony-wait times out when a Tuned profile disables chronyd
  component: node-tuning
  seen: >-
    The unit waits for a service that will never start.
  fixes:
    - {id: OCPBUGS-74982, release: 4.18.36}
    - {id: OCPBUGS-73912, release: 4.20.17}
  failure: [log]
  in: [{unit: chrony-wait}]
  feature: the telco RAN reference configuration
  words: [chrony-wait, chronyd, timed out]
  source: [release notes 4.18, release notes 4.20]
