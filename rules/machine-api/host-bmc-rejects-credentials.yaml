id: host-bmc-rejects-credentials
title: A bare-metal host's BMC rejects its credentials
component: machine-api
severity: error
explanation: >-
  The host's management controller (BMC) answers Redfish requests with 401 or 403. The user name or
  password in the host's secret is wrong, or that account is locked or lacks the privilege. The
  cluster cannot power or provision the host.
remediation: |
  Find the secret, under spec.bmc.credentialsName:
  $ oc -n openshift-machine-api get baremetalhost {{ host }} -o yaml
  Put a working BMC account into that secret. Repeated failures may have locked the account on the BMC.
signature:
  pattern: 'HTTP [A-Z]+ \S+/redfish/\S* returned code 40[13]\b'
  in: [{kind: BareMetalHost, source: field}, {kind: Install}]
let:
  host: hit.object()
severity_when:
  # It already runs, or nothing is waiting for it.
  warning: hit.kind == "BareMetalHost" && (host.status.provisioning.state in ["provisioned", "externally provisioned"] || (host.spec.consumerRef == null && !cluster.installing))
explains: [bare-metal-host-in-error, install-host-not-provisioned, machine-stuck-provisioning, machine-never-joined]
sources:
  - {repo: openstack/sushy, release: 5.8.0, file: sushy/exceptions.py, text: 'HTTP %(method)s %(url)s returned code %(code)s'}
cases:
  - name: the password is wrong
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: registering}, errorMessage: 'Failed to get power state for node 7d1e. Error: HTTP GET https://192.0.2.9/redfish/v1/Systems/1 returned code 401. Unauthorized'}
    expect: found
  - name: the BMC fails by itself
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: registering}, errorMessage: 'HTTP GET https://192.0.2.9/redfish/v1/Systems/1 returned code 500. Internal error'}
    expect: clear
  - name: no Machine waits for the host
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        status: {operationalStatus: error, provisioning: {state: registering}, errorMessage: 'Failed to get power state for node 7d1e. Error: HTTP GET https://192.0.2.9/redfish/v1/Systems/1 returned code 401. Unauthorized'}
    expect: found
    severity: warning
