id: host-root-device-not-found
title: No disk of a bare-metal host matches its root device hints
component: machine-api
severity: error
explanation: >-
  The deployment agent chooses the disk for the operating system by the host's rootDeviceHints, and
  finds no suitable device. Names such as /dev/sda can change between boots, and NVMe disks have
  other names. Nothing is written, and the host does not become a node.
remediation: |
  Compare spec.rootDeviceHints with the disks that inspection found, under status.hardware.storage:
  $ oc -n openshift-machine-api get baremetalhost {{ host }} -o yaml
  DANGER: provisioning erases the disk that the hints select.
  Set a hint that is stable, such as the disk's wwn, serialNumber or /dev/disk/by-path name.
signature:
  pattern: 'No suitable device was found for deployment'
  in: [{kind: BareMetalHost, source: field}, {kind: Install}]
let:
  host: hit.object()
severity_when:
  # It already runs, or nothing is waiting for it.
  warning: hit.kind == "BareMetalHost" && (host.status.provisioning.state in ["provisioned", "externally provisioned"] || (host.spec.consumerRef == null && !cluster.installing))
explains: [bare-metal-host-in-error, install-host-not-provisioned, machine-stuck-provisioning, machine-never-joined]
sources:
  - {repo: openstack/ironic-python-agent, release: 12.0.0, file: ironic_python_agent/hardware.py, text: 'No suitable device was found for '}
  - {repo: openstack/ironic-python-agent, release: 12.0.0, file: ironic_python_agent/utils.py, text: 'for deployment - root device hints were not provided'}
cases:
  - name: the named disk does not exist
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: provisioning}, errorMessage: 'Image provisioning failed: No suitable device was found for deployment using these hints {''name'': ''s== /dev/sda''}'}
    expect: found
  - name: the host has no virtual drive
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: provisioning}, errorMessage: 'No suitable virtual media device found'}
    expect: clear
  - name: no Machine waits for the host
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        status: {operationalStatus: error, provisioning: {state: provisioning}, errorMessage: 'Image provisioning failed: No suitable device was found for deployment using these hints {''name'': ''s== /dev/sda''}'}
    expect: found
    severity: warning
  - name: the installer reports it
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=error msg=failed to fetch Cluster: master-0: Image provisioning failed: No suitable device was found for deployment using these hints
    expect: found
    severity: error
