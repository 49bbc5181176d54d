id: host-bmc-unreachable
title: Ironic cannot connect to a bare-metal host's BMC
component: machine-api
severity: error
role: failure
explanation: >-
  The Redfish address of the host's management controller (BMC) is unreachable from the
  control-plane node that runs Ironic. The cluster cannot power or provision the host.
remediation: |
  Read spec.bmc.address:
  $ oc -n openshift-machine-api get baremetalhost {{ host }} -o yaml
  Correct the address, or open the route from the control-plane nodes to the BMC's network. With a cluster proxy, add that network to noProxy.
signature:
  pattern: 'Redfish connection failed for node .*Unable to connect to '
  in: [{kind: BareMetalHost, source: field}, {kind: Install}]
  unless: 'SSL|[Cc]ertificate'
let:
  host: hit.object()
severity_when:
  # It already runs, or nothing is waiting for it.
  warning: hit.kind == "BareMetalHost" && (host.status.provisioning.state in ["provisioned", "externally provisioned"] || (host.spec.consumerRef == null && !cluster.installing))
explains: [bare-metal-host-in-error, install-host-not-provisioned, machine-stuck-provisioning, machine-never-joined]
sources:
  - {repo: openstack/ironic, release: 35.0.1, file: ironic/common/exception.py, text: 'Redfish connection failed for node'}
  - {repo: openstack/sushy, release: 5.8.0, file: sushy/exceptions.py, text: 'Unable to connect to %(url)s'}
cases:
  - name: there is no route
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: registering}, errorMessage: 'Redfish connection failed for node 7d1e: Unable to connect to https://192.0.2.9/redfish/v1/. Error: [Errno 113] No route to host'}
    expect: found
  - name: the certificate is not trusted
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: registering}, errorMessage: 'Redfish connection failed for node 7d1e: Unable to connect to https://192.0.2.9/redfish/v1/. Error: [SSL: CERTIFICATE_VERIFY_FAILED]'}
    expect: clear
  - name: no Machine waits for the host
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        status: {operationalStatus: error, provisioning: {state: registering}, errorMessage: 'Redfish connection failed for node 7d1e: Unable to connect to https://192.0.2.9/redfish/v1/. Error: [Errno 113] No route to host'}
    expect: found
    severity: warning
