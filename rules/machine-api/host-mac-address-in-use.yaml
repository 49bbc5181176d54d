id: host-mac-address-in-use
title: A bare-metal host's boot MAC address belongs to another host
component: machine-api
severity: error
explanation: >-
  Ironic already has a host with this MAC address, so it refuses the duplicate. Two BareMetalHosts
  have the same bootMACAddress, or one was created again under a new name while the old one is still
  registered.
remediation: |
  List each host's address:
  $ oc get baremetalhosts -A -o custom-columns=NAME:.metadata.name,MAC:.spec.bootMACAddress
  Correct the address of the host that is wrong.
  DANGER: deleting a provisioned BareMetalHost wipes that machine.
signature:
  pattern: 'MAC address \S+ conflicts with existing node '
  in: [{kind: BareMetalHost, source: field}, {kind: Install}]
let:
  host: hit.object()
severity_when:
  # It already runs, or nothing is waiting for it.
  warning: hit.kind == "BareMetalHost" && (host.status.provisioning.state in ["provisioned", "externally provisioned"] || (host.spec.consumerRef == null && !cluster.installing))
explains: [bare-metal-host-in-error, install-host-not-provisioned, machine-stuck-provisioning, machine-never-joined]
sources:
  - {repo: metal3-io/baremetal-operator, release: main, file: pkg/provisioner/ironic/ironic.go, text: 'MAC address %s conflicts with existing node'}
cases:
  - name: two hosts share it
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: registering}, errorMessage: 'MAC address 52:54:00:00:00:01 conflicts with existing node openshift-machine-api~worker-1'}
    expect: found
  - name: the address is missing
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: registering}, errorMessage: 'BMC driver redfish requires a BootMACAddress value'}
    expect: clear
  - name: no Machine waits for the host
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        status: {operationalStatus: error, provisioning: {state: registering}, errorMessage: 'MAC address 52:54:00:00:00:01 conflicts with existing node openshift-machine-api~worker-1'}
    expect: found
    severity: warning
