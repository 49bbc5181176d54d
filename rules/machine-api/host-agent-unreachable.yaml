id: host-agent-unreachable
title: Ironic cannot connect to the agent on a bare-metal host
component: machine-api
severity: error
role: failure
explanation: >-
  The host booted its ramdisk and reported an address, and Ironic's connections to the agent at that
  address fail. The host cannot be cleaned or provisioned.
remediation: |
  Read which address Ironic calls:
  $ oc -n openshift-machine-api get baremetalhost {{ host }} -o yaml
  Open the route from the control-plane nodes to that address and port. With a cluster proxy, add the host's network to noProxy.
signature:
  pattern:
    - 'Failed to connect to the agent running on node '
    - 'Connection to agent failed: '
  in: [{kind: BareMetalHost, source: field}, {kind: Install}]
let:
  host: hit.object()
severity_when:
  # It already runs, or nothing is waiting for it.
  warning: hit.kind == "BareMetalHost" && (host.status.provisioning.state in ["provisioned", "externally provisioned"] || (host.spec.consumerRef == null && !cluster.installing))
explains: [bare-metal-host-in-error, install-host-not-provisioned, machine-stuck-provisioning, machine-never-joined]
sources:
  - {repo: openstack/ironic, release: 35.0.1, file: ironic/drivers/modules/agent_client.py, text: 'Failed to connect to the agent running on node'}
  - {repo: openstack/ironic, release: 35.0.1, file: ironic/common/exception.py, text: 'Connection to agent failed: '}
cases:
  - name: a firewall is in the way
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: provisioning}, errorMessage: 'Image provisioning failed: Connection to agent failed: Failed to connect to the agent running on node 7d1e'}
    expect: found
  - name: the agent never came up
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: provisioning}, errorMessage: 'Timeout reached while waiting for callback for node 7d1e'}
    expect: clear
  - name: no Machine waits for the host
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        status: {operationalStatus: error, provisioning: {state: provisioning}, errorMessage: 'Image provisioning failed: Connection to agent failed: Failed to connect to the agent running on node 7d1e'}
    expect: found
    severity: warning
