id: kubelet-dependency-failed
title: The kubelet is not started because a unit that it requires failed
component: node
severity: error
role: failure
reach: node
explanation: >-
  systemd starts the kubelet only after the units that it requires have succeeded. One of them
  failed in this boot, so the kubelet was never run, and systemd does not try again by itself.
remediation: |
  On {{ hit.node }}, over SSH or the console, find the unit and read its journal:
  $ systemctl --failed
  $ systemctl list-dependencies kubelet
  Make that unit succeed, then run `systemctl start kubelet`.
signature:
  pattern: ['Dependency failed for Kubernetes Kubelet', 'kubelet\.service/start failed with result ''dependency''']
  in: [{unit: kubelet}]
  cleared_by: 'Started Kubernetes Kubelet|Started kubelet|SyncLoop \(PLEG\)'
  quiet_after: never
sources:
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/job.c, text: 'Dependency failed for %s'}
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/job.c, text: 'Job %s/%s failed with result ''%s'''}
cases:
  - name: the start job is dropped
    files:
      node.journal: |
        Mar 05 11:59:00 node-a systemd[1]: Dependency failed for Kubernetes Kubelet.
    expect: found
  - name: another unit's dependency
    files:
      node.journal: |
        Mar 05 11:59:00 node-a kubenswrapper[7]: I0305 11:59:00.000000 7 flags.go:64] FLAG: --v="2"
        Mar 05 11:59:10 node-a systemd[1]: Dependency failed for Remote File Systems.
    expect: clear
