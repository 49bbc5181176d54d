id: host-bmc-details-invalid
title: A bare-metal host's BMC settings are incomplete or invalid
component: machine-api
severity: error
explanation: >-
  The BareMetalHost lacks something that is needed to talk to its management controller (BMC), or
  names a driver that does not exist. The error says which setting it is. The host cannot be
  registered.
remediation: |
  Read spec.bmc and spec.bootMACAddress:
  $ oc -n openshift-machine-api get baremetalhost {{ host }} -o yaml
  Correct them. The credentials secret must be in the same namespace, with the keys username and password.
signature:
  pattern:
    - 'Missing BMC connection details? '
    - 'BMC CredentialsName secret doesn''t exist'
    - 'Unknown BMC type '''
    - 'BMC driver \S+ requires a BootMACAddress value'
  in: [{kind: BareMetalHost, source: field}, {kind: Install}]
let:
  host: hit.object()
severity_when:
  # It already runs, or nothing is waiting for it.
  warning: hit.kind == "BareMetalHost" && (host.status.provisioning.state in ["provisioned", "externally provisioned"] || (host.spec.consumerRef == null && !cluster.installing))
explains: [bare-metal-host-in-error, install-host-not-provisioned, machine-stuck-provisioning, machine-never-joined]
sources:
  - {repo: metal3-io/baremetal-operator, release: main, file: pkg/hardwareutils/bmc/credentials.go, text: 'Missing BMC connection detail'}
  - {repo: metal3-io/baremetal-operator, release: main, file: internal/controller/metal3.io/errors.go, text: 'BMC CredentialsName secret doesn''t exist'}
  - {repo: metal3-io/baremetal-operator, release: main, file: pkg/hardwareutils/bmc/errors.go, text: 'Unknown BMC type ''%s'''}
  - {repo: metal3-io/baremetal-operator, release: main, file: pkg/provisioner/ironic/register.go, text: 'requires a BootMACAddress value'}
cases:
  - name: the secret is gone
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: registering}, errorMessage: 'BMC CredentialsName secret doesn''t exist worker-0-bmc'}
    expect: found
  - name: the BMC is set up, and fails
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: registering}, errorMessage: 'IPMI call failed: power status.'}
    expect: clear
  - name: no Machine waits for the host
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        status: {operationalStatus: error, provisioning: {state: registering}, errorMessage: 'BMC CredentialsName secret doesn''t exist worker-0-bmc'}
    expect: found
    severity: warning
