id: podman-locks-exhausted
title: podman has run out of locks on a node
component: node
severity: error
role: class
explanation: >-
  Each podman container and volume takes one of a fixed number of locks. All are in use, usually by
  what a restarting service left behind, so podman can create no container.
remediation: |
  On the node, over SSH or the console, see which unit keeps restarting:
  $ systemctl list-units --state=activating,failed
  DANGER: pruning deletes the data in unused podman volumes.
  Free the locks with `podman container prune` and `podman volume prune`, and fix that unit.
signature:
  pattern: 'allocation failed; exceeded num_locks'
  in:
    - {unit: "*"}
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
only_if_failing: true
explains: [node-service-failed, bootkube-failing]
sources:
  - {repo: containers/podman, release: v5.8.2, file: libpod/lock/shm/shm_lock.go, text: 'allocation failed; exceeded num_locks'}
cases:
  - name: all are taken
    files:
      node.journal: |
        Mar 05 11:59:00 node-a bootkube.sh[7]: Error: allocating lock for new container: allocation failed; exceeded num_locks (2048)
    expect: found
  - name: memory is short
    files:
      node.journal: |
        Mar 05 11:59:00 node-a bootkube.sh[7]: Error: memory allocation failed
        Mar 05 11:59:01 node-a kernel: eth0: link up
        Mar 05 11:59:01 node-a chronyd[8]: Selected source 192.0.2.1
        Mar 05 11:59:01 node-a sshd[9]: Server listening on :: port 22.
    expect: clear
