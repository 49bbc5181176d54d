id: file-not-writable
title: The machine-config daemon cannot write a file of its config
component: machine-config
severity: error
explanation: >-
  A MachineConfig puts a file where the node does not allow writing. On CoreOS only /etc and /var
  are writable and /usr is a read-only file system, and a file that was made immutable with chattr
  cannot be replaced. The daemon rolls the change back and degrades the node.
remediation: |
  See the path's attributes, and find the MachineConfig that has it:
  $ oc debug node/{{ node }} -- chroot /host lsattr -d {{ hit.captures.path }}
  $ oc get machineconfigs -o custom-columns='NAME:.metadata.name,FILES:.spec.config.storage.files[*].path'
  Move the file under /etc, /var or /usr/local in that MachineConfig, or clear the immutable flag with `chattr -i`. The daemon retries by itself.
signature:
  pattern: '(?:open|mkdir|rename|remove|symlink|chmod) (?:/\S+ )?(?<path>/\S+): (?:read-only file system|operation not permitted)'
  in: [{operator: machine-config}, {logs: openshift-machine-config-operator, container: machine-config-daemon}]
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
when: hit.source == "field" || hit.text.matches("Marking Degraded|is reporting")
split_by: hit.captures.path.gist()
message: "{{ node != null ? 'Node ' + node : hit.where }}: {{ hit.text.extract('(?:open|mkdir|rename|remove|symlink|chmod) /.*') }}"
explains: [file-permission-denied]
cases:
  - name: a file under /usr
    logs:
      openshift-machine-config-operator/machine-config-daemon-x7k2p/machine-config-daemon: |
        2024-03-05T11:59:10.000000000Z E0305 11:59:10.1 2200 writer.go:200] Marking Degraded due to: open /usr/bin/.tool123: read-only file system
    expect: found
    says: '/usr/bin/'
  - name: a clean-up that is passed over
    logs:
      openshift-machine-config-operator/machine-config-daemon-x7k2p/machine-config-daemon: |
        2024-03-05T11:59:10.000000000Z W0305 11:59:10.1 2200 update.go:900] remove /usr/share/a: read-only file system
    expect: clear
