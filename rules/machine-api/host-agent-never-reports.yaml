id: host-agent-never-reports
title: The agent on a bare-metal host did not report back to Ironic in time
component: machine-api
severity: error
role: failure
explanation: >-
  To inspect, clean or provision a host, Ironic boots it into a ramdisk, by PXE or virtual media,
  and waits for the agent there to call back. That timed out: the host did not boot the ramdisk, or
  has no network path to Ironic.
remediation: |
  Watch the host's console as it boots, and see whether it asked for an address and an image:
  $ oc -n openshift-machine-api logs deployment/metal3 --all-containers --tail=200
  Check its boot mode and bootMACAddress, that it gets an address, and that it can reach Ironic on the control-plane nodes.
signature:
  pattern:
    - '[Tt]imeout reached while (?:inspecting|cleaning) the node'
    - 'Timeout reached while waiting for callback for node'
  in: [{kind: BareMetalHost, source: field}, {kind: Install}]
let:
  host: hit.object()
severity_when:
  # It already runs, or nothing is waiting for it.
  warning: hit.kind == "BareMetalHost" && (host.status.provisioning.state in ["provisioned", "externally provisioned"] || (host.spec.consumerRef == null && !cluster.installing))
explains: [bare-metal-host-in-error, install-host-not-provisioned, machine-stuck-provisioning, machine-never-joined]
sources:
  - {repo: openstack/ironic, release: 35.0.1, file: ironic/conductor/manager.py, text: 'timeout reached while inspecting the node'}
  - {repo: openstack/ironic, release: 35.0.1, file: ironic/conductor/utils.py, text: 'Timeout reached while cleaning the node'}
  - {repo: openstack/ironic, release: 35.0.1, file: ironic/conductor/utils.py, text: 'Timeout reached while waiting for callback for node'}
cases:
  - name: inspection times out
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: inspecting}, errorMessage: 'timeout reached while inspecting the node'}
    expect: found
  - name: the BMC is slow to change a setting
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: inspecting}, errorMessage: 'Timeout reached while waiting for boot mode of node 7d1e to become uefi'}
    expect: clear
  - name: no Machine waits for the host
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        status: {operationalStatus: error, provisioning: {state: inspecting}, errorMessage: 'timeout reached while inspecting the node'}
    expect: found
    severity: warning
