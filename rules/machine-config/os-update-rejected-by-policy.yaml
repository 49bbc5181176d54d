id: os-update-rejected-by-policy
title: The image policy rejects the OS image that is cached on the node
component: machine-config
severity: error
explanation: >-
  The machine-config daemon found the new OS image in the node's container storage and asked
  rpm-ostree to rebase from there. The node's policy.json rejects all that it does not list, as it
  does when allowedRegistries is set, and it does not list the containers-storage transport. The OS
  update fails each time.
remediation: |
  See the policy, and what made it:
  $ oc debug node/{{ node }} -- chroot /host cat /etc/containers/policy.json
  $ oc get image.config.openshift.io cluster -o yaml
  Run `podman rmi` on the node's local copy of the OS image, so that the daemon pulls from the registry, or allow the containers-storage transport. Clusters with PinnedImageSets need the later fix as well.
signature:
  pattern: ['failed to update OS from local storage.*is rejected by policy', 'containers-storage:.*is rejected by policy']
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
inputs:
  images: {objects: Image.config.openshift.io, name: cluster}
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
bugs:
  - id: OCPBUGS-62510
    evidence: derived
    affects: {running: ">=4.19.12 <4.19.16 || >=4.20.0 <4.20.1"}
    fixed_in: [4.19.16, 4.20.1]
    confirmed_by: images.exists(i, i.spec.registrySources.allowedRegistries != null)
    to_confirm: Check that the default in /etc/containers/policy.json on the node is reject.
  - {id: OCPBUGS-62714, evidence: generic}
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'failed to update OS from local storage'}
  - {repo: cri-o/cri-o, release: release-1.29, file: vendor/github.com/containers/image/v5/signature/policy_eval_simple.go, text: 'is rejected by policy'}
cases:
  - name: only some registries are allowed
    cluster: {version: 4.19.10, target: 4.19.14}
    objects:
      - &node
        kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to update OS from local storage: example.com/os@sha256:b2: Running image containers-storage:example.com/os@sha256:b2 is rejected by policy.'
      - {apiVersion: config.openshift.io/v1, kind: Image, metadata: {name: cluster}, spec: {registrySources: {allowedRegistries: [example.com]}}}
    expect: found
    bugs: {OCPBUGS-62510: confirmed}
  - name: the local rebase fails for another reason
    objects:
      - {kind: ClusterOperator, metadata: {name: machine-config}}
      - kind: Node
        metadata:
          name: node-a
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to update OS from local storage: example.com/os@sha256:b2: error: Transaction in progress'
    expect: clear
  - name: the image configuration was not collected
    cluster: {version: 4.19.10, target: 4.19.14}
    objects: [*node]
    expect: found
    bugs: {OCPBUGS-62510: suspected}
