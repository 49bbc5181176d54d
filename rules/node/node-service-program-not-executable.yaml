id: node-service-program-not-executable
title: A node's service cannot start, because systemd may not execute its program
component: node
severity: error
role: class
explanation: >-
  The program that the unit names exists, and executing it fails with permission denied. The file
  lacks the execute bit, or has an SELinux label that systemd may not run.
remediation: |
  On the node, over SSH or the console, see the file's mode and label, and any denial:
  $ ls -lZ {{ hit.captures.program }}
  $ ausearch -m avc -ts boot
  Restore the label with `restorecon`, or set mode 0755 in the MachineConfig that writes the file.
signature:
  pattern: 'Failed (?:to locate executable|at step EXEC spawning) (?<program>\S+): Permission denied'
  in: [{unit: "*"}]
only_if_failing: true
explains: [node-service-failed, kubelet-dependency-failed, kubelet-restart-loop]
sources:
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/execute.c, text: 'Failed at step %s spawning %s: %m'}
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/execute.c, text: 'Failed to locate executable %s: %m'}
cases:
  - name: the kubelet's wrapper
    files:
      node.journal: |
        Mar 05 11:59:00 node-a systemd[7]: kubelet.service: Failed at step EXEC spawning /usr/local/bin/kubenswrapper: Permission denied
    expect: found
  - name: the program is missing
    files:
      node.journal: |
        Mar 05 11:59:00 node-a systemd[7]: kubelet.service: Failed at step EXEC spawning /usr/local/bin/kubenswrapper: No such file or directory
        Mar 05 11:59:01 node-a kernel: eth0: link up
        Mar 05 11:59:01 node-a chronyd[8]: Selected source 192.0.2.1
        Mar 05 11:59:01 node-a sshd[9]: Server listening on :: port 22.
    expect: clear
