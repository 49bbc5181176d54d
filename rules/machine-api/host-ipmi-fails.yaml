id: host-ipmi-fails
title: IPMI calls to a bare-metal host's BMC fail
component: machine-api
severity: error
explanation: >-
  ipmitool gets no usable answer from the host's management controller (BMC). Ironic's error does
  not tell an unreachable BMC from rejected credentials. The cluster cannot power or provision the
  host.
remediation: |
  Read ipmitool's own error in Ironic's log:
  $ oc -n openshift-machine-api logs deployment/metal3 --all-containers --tail=200
  Check that IPMI over LAN is enabled on the BMC, that UDP port 623 is open from the control-plane nodes, and that the account in the host's secret works.
signature:
  pattern: 'IPMI call failed: '
  in: [{kind: BareMetalHost, source: field}, {kind: Install}]
let:
  host: hit.object()
severity_when:
  # It already runs, or nothing is waiting for it.
  warning: hit.kind == "BareMetalHost" && (host.status.provisioning.state in ["provisioned", "externally provisioned"] || (host.spec.consumerRef == null && !cluster.installing))
explains: [bare-metal-host-in-error, install-host-not-provisioned, machine-stuck-provisioning, machine-never-joined]
sources:
  - {repo: openstack/ironic, release: 35.0.1, file: ironic/common/exception.py, text: 'IPMI call failed: '}
cases:
  - name: the power state cannot be read
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: registering}, errorMessage: 'Failed to get power state for node 7d1e. Error: IPMI call failed: power status.'}
    expect: found
  - name: a Redfish error
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: registering}, errorMessage: 'Failed to get power state for node 7d1e. Error: Redfish exception occurred.'}
    expect: clear
  - name: no Machine waits for the host
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        status: {operationalStatus: error, provisioning: {state: registering}, errorMessage: 'Failed to get power state for node 7d1e. Error: IPMI call failed: power status.'}
    expect: found
    severity: warning
