id: container-memory-limit-too-low
title: A container's memory limit is below the least that the runtime allows
component: workloads
severity: error
role: class
explanation: >-
  CRI-O refuses to create a container whose memory limit is too low for the runtime itself. Often
  the unit is wrong: 512m is half a byte, where 512Mi was meant.
remediation: |
  Read the limits, and any default that the namespace gives:
  $ oc -n {{ hit.namespace }} get pod {{ hit.pod }} -o jsonpath='{.spec.containers[*].resources}'
  $ oc -n {{ hit.namespace }} get limitranges -o yaml
  Raise the limit where it is set.
signature:
  pattern: 'set memory limit \d+ too low; should be at least'
  in: [{kind: Pod}]
only_if_failing: true
sources:
  - {repo: cri-o/cri-o, release: release-1.35, file: internal/config/cgmgr/cgmgr_linux.go, text: 'set memory limit %d too low; should be at least'}
cases:
  - name: four megabytes
    objects:
      - kind: Pod
        metadata: {name: console-1, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {containerStatuses: [{name: console, state: {waiting: {reason: CreateContainerError, message: 'set memory limit 4194304 too low; should be at least 12582912 bytes'}}}]}
    expect: found
  - name: another limit
    objects:
      - kind: Pod
        metadata: {name: console-1, namespace: openshift-console, creationTimestamp: "2024-03-05T11:00:00Z"}
        status: {containerStatuses: [{name: console, state: {waiting: {reason: CreateContainerError, message: 'error setting rlimits for ready process: operation not permitted'}}}]}
    expect: clear
