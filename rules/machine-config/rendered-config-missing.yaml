id: rendered-config-missing
title: A node refers to a rendered machine config that does not exist
component: machine-config
severity: error
explanation: >-
  The node's currentConfig or desiredConfig names a rendered MachineConfig that is not found in the
  cluster, so the daemon has nothing to compare the node with. In an install, the bootstrap node
  rendered a different config than the cluster did; later, the object has been deleted.
remediation: |
  Compare the name that the node wants with those that exist:
  $ oc get machineconfigs
  $ oc debug node/{{ node }} -- chroot /host ls -l /etc/machine-config-daemon /etc/mcs-machine-config-content.json
  If it was deleted, create it again from /etc/machine-config-daemon/currentconfig on the node. In an install, compare /etc/mcs-machine-config-content.json with the pool's rendered config, correct the manifest that makes them differ, and install again.
signature:
  pattern:
    - 'machineconfiguration\.openshift\.io "(?<config>rendered-[^"]+)" not found'
    - 'missing MachineConfig (?<config>rendered-[\w.-]+)'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
# A daemon can look for a new config a moment before its cache has it.
when: hit.source != "log" || hit.count > 1 || hit.text.contains("Marking Degraded")
message: "{{ node != null ? 'Node ' + node : hit.where }} needs the MachineConfig {{ hit.captures.config }}, which is not found"
bugs:
  - {id: BZ-1826150, evidence: generic}
  - {id: OCPBUGS-37770, evidence: generic}
sources:
  - {repo: openshift/machine-config-operator, release: release-4.19, file: pkg/daemon/daemon.go, text: 'missing MachineConfig'}
  - {repo: openshift/microshift, release: release-4.22, file: deps/github.com/openshift/kubernetes/staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go, text: '%s %q not found'}
cases:
  - name: the config was deleted
    objects:
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'machineconfig.machineconfiguration.openshift.io "rendered-master-1a" not found'
    expect: found
    says: rendered-master-1a
  - name: one early look
    logs:
      openshift-machine-config-operator/machine-config-daemon-x2x4z/machine-config-daemon: |
        2024-03-05T11:59:00.000000000Z Error syncing node node-a (retries 0): machineconfig.machineconfiguration.openshift.io "rendered-master-1a" not found
    expect: clear
