id: host-image-checksum-differs
title: A bare-metal host's operating system image does not match its checksum
component: machine-api
severity: error
explanation: >-
  The agent downloaded the image, and its checksum is not the expected one. The image was replaced
  without its checksum, or the copy on the server is corrupt.
remediation: |
  Read spec.image.url and spec.image.checksum:
  $ oc -n openshift-machine-api get baremetalhost {{ host }} -o yaml
  Download the image again onto its server, and make the checksum in the MachineSet agree with it.
signature:
  pattern: 'Image failed to verify against checksum'
  in: [{kind: BareMetalHost, source: field}, {kind: Install}]
let:
  host: hit.object()
severity_when:
  # It already runs, or nothing is waiting for it.
  warning: hit.kind == "BareMetalHost" && (host.status.provisioning.state in ["provisioned", "externally provisioned"] || (host.spec.consumerRef == null && !cluster.installing))
explains: [bare-metal-host-in-error, install-host-not-provisioned, machine-stuck-provisioning, machine-never-joined]
sources:
  - {repo: openstack/ironic-python-agent, release: 12.0.0, file: ironic_python_agent/errors.py, text: 'Image failed to verify against checksum'}
cases:
  - name: the sums differ
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: provisioning}, errorMessage: 'Image provisioning failed: Image failed to verify against checksum. location: /dev/sda; image ID: os.qcow2'}
    expect: found
  - name: the image is gone
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: provisioning}, errorMessage: 'Download of image os.qcow2 failed: Received status code 404'}
    expect: clear
  - name: no Machine waits for the host
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        status: {operationalStatus: error, provisioning: {state: provisioning}, errorMessage: 'Image provisioning failed: Image failed to verify against checksum. location: /dev/sda; image ID: os.qcow2'}
    expect: found
    severity: warning
