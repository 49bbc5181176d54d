id: host-virtual-media-unusable
title: A bare-metal host's BMC cannot attach the boot image as virtual media
component: machine-api
severity: error
explanation: >-
  Ironic boots the host from an ISO that the management controller (BMC) mounts as a virtual CD. The
  BMC offers no such drive, or refuses to insert the image, so the host never boots the agent.
remediation: |
  Read spec.bmc.address and the whole error:
  $ oc -n openshift-machine-api get baremetalhost {{ host }} -o yaml
  Check that the address's scheme suits the vendor, that the BMC's firmware and licence allow virtual media, that nothing else is mounted, and that the BMC can reach the image's URL.
signature:
  pattern:
    - 'No suitable virtual media device found'
    - 'HTTP POST \S+VirtualMedia\.InsertMedia returned code (?:40[04-9]|5\d\d)'
  in: [{kind: BareMetalHost, source: field}, {kind: Install}]
let:
  host: hit.object()
severity_when:
  # It already runs, or nothing is waiting for it.
  warning: hit.kind == "BareMetalHost" && (host.status.provisioning.state in ["provisioned", "externally provisioned"] || (host.spec.consumerRef == null && !cluster.installing))
explains: [bare-metal-host-in-error, install-host-not-provisioned, machine-stuck-provisioning, machine-never-joined]
sources:
  - {repo: openstack/ironic, release: 35.0.1, file: ironic/drivers/modules/redfish/boot.py, text: 'No suitable virtual media device found'}
  - {repo: openstack/sushy, release: 5.8.0, file: sushy/exceptions.py, text: 'HTTP %(method)s %(url)s returned code %(code)s'}
cases:
  - name: there is no virtual drive
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: inspecting}, errorMessage: 'Failed to inspect hardware. Reason: No suitable virtual media device found'}
    expect: found
  - name: the image is refused
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: inspecting}, errorMessage: 'HTTP POST https://192.0.2.9/redfish/v1/Managers/1/VirtualMedia/CD/Actions/VirtualMedia.InsertMedia returned code 500. Unable to locate the image'}
    expect: found
  - name: no disk matches
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: inspecting}, errorMessage: 'No suitable device was found for deployment'}
    expect: clear
  - name: no Machine waits for the host
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        status: {operationalStatus: error, provisioning: {state: inspecting}, errorMessage: 'Failed to inspect hardware. Reason: No suitable virtual media device found'}
    expect: found
    severity: warning
