id: node-service-denied-by-selinux
title: SELinux denies a service that the node needs
component: node
severity: error
reach: node
explanation: >-
  The kernel logged an AVC denial for one of the node's own services while SELinux was enforcing. A
  file has the wrong label, or the node kept a locally changed policy through an OS update. The
  service fails with "Permission denied" although the file's mode is right.
remediation: |
  On {{ hit.node }}, over SSH or the console, see the denials, and whether the policy differs from the OS's:
  $ ausearch -m avc -ts boot
  $ ostree admin config-diff
  Run `restorecon -Rv` on the path in the denial, rebuild the policy with `semodule -B`, and restart the service. Do not leave SELinux permissive.
signature:
  pattern: 'avc: +denied .*comm="\(?(?<program>kubelet|kubensw\w*|hyperkube|yperkube|crio|ovs-vswitchd|ovsdb-server|NetworkManager|systemd-resolve|rpm-ostree|machine-config-|afterburn|chronyd)\)?".*permissive=0'
  in: [{unit: "*"}]
  per: [program]
inputs:
  nodes: {objects: Node}
  failures:
    pattern: '(?<unit>[\w-]+)\.service: (Failed (with result|at step EXEC|to locate|to execute)|Main process exited, code=exited, status=[1-9])'
    in: [{unit: "*"}]
    per: [unit]
let:
  service: 'hit.captures.program.contains("kube") ? "kubelet" : hit.captures.program'
  local: failures.seen().filter(h, h.active && h.node == hit.node)
  failed: local.filter(h, h.captures.unit.startsWith(service))
when:
  # Working nodes log harmless denials too, and one does not account for another unit's failure.
  - '!nodes.named(hit.node).seen().exists(n, n.ready())'
  - failed.size() > 0 || local.size() == 0
severity_when:
  warning: failed.size() == 0
key: "{{ hit.captures.program }}"
evidence: failed
explained_by: [kubelet-selinux-type-unknown, dispatcher-scripts-denied, resolved-drop-in-unreadable]
sources:
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/unit.c, text: 'Failed with result ''%s''.'}
cases:
  - name: systemd may not run the kubelet
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 audit[2200]: AVC avc:  denied  { execute } for  pid=2211 comm="(kubelet)" name="kubelet" tcontext=system_u:object_r:unlabeled_t:s0 tclass=file permissive=0
        Mar 05 11:59:15 worker-0 systemd[1]: kubelet.service: Failed at step EXEC spawning /usr/bin/kubelet: Permission denied
    expect: found
  - name: the denial is only logged
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 kubenswrapper[2200]: I0305 11:59:10.1 2200 flags.go:64] FLAG: --v="2"
        Mar 05 11:59:15 worker-0 kernel: eth0: renamed from veth1
        Mar 05 11:59:20 worker-0 NetworkManager[2200]: <info> device (eth0): carrier: link connected
        Mar 05 11:59:25 worker-0 audit[2200]: AVC avc:  denied  { read } for  pid=2211 comm="crio" name="a" tclass=file permissive=1
    expect: clear
  - name: another unit fails
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 kubenswrapper[2200]: I0305 11:59:10.1 2200 flags.go:64] FLAG: --v="2"
        Mar 05 11:59:15 worker-0 kernel: audit: avc:  denied  { read } for  pid=9 comm="chronyd" name="a" tclass=file permissive=0
        Mar 05 11:59:20 worker-0 NetworkManager[2200]: <info> device (eth0): carrier: link connected
        Mar 05 11:59:25 worker-0 systemd[1]: crio.service: Failed with result 'exit-code'.
    expect: clear
  - name: the node is ready
    objects: [{kind: Node, metadata: {name: worker-0}, status: {conditions: [{type: Ready, status: "True"}]}}]
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 audit[2200]: AVC avc:  denied  { execute } for  pid=2211 comm="(kubelet)" name="kubelet" tcontext=system_u:object_r:unlabeled_t:s0 tclass=file permissive=0
        Mar 05 11:59:15 worker-0 systemd[1]: kubelet.service: Failed at step EXEC spawning /usr/bin/kubelet: Permission denied
        Mar 05 11:59:18 worker-0 kernel: eth0: renamed from veth1
        Mar 05 11:59:19 worker-0 kubenswrapper[7]: SyncLoop UPDATE
        Mar 05 11:59:20 worker-0 NetworkManager[3]: <info> device (eth0): carrier: link connected
    expect: clear
  - name: no unit is seen to fail
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 audit[2200]: AVC avc:  denied  { execute } for  pid=2211 comm="(kubelet)" name="kubelet" tcontext=system_u:object_r:unlabeled_t:s0 tclass=file permissive=0
        Mar 05 11:59:15 worker-0 systemd[1]: kubelet.service: Consumed 2s CPU time.
    expect: found
    severity: warning
