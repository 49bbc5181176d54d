id: host-image-not-downloaded
title: A bare-metal host cannot download its operating system image
component: machine-api
severity: error
role: failure
explanation: >-
  The agent on the host could not download the image that it is to write to disk. The image's URL is
  wrong, or its server cannot be reached from the host.
remediation: |
  Read the URL, under spec.image:
  $ oc -n openshift-machine-api get baremetalhost {{ host }} -o yaml
  Restore the image at that URL, or correct the URL in the MachineSet. After an update it may name an image that is no longer served.
signature:
  pattern: 'Download of image \S+ failed: '
  in: [{kind: BareMetalHost, source: field}, {kind: Install}]
let:
  host: hit.object()
severity_when:
  # It already runs, or nothing is waiting for it.
  warning: hit.kind == "BareMetalHost" && (host.status.provisioning.state in ["provisioned", "externally provisioned"] || (host.spec.consumerRef == null && !cluster.installing))
explains: [bare-metal-host-in-error, install-host-not-provisioned, machine-stuck-provisioning, machine-never-joined]
sources:
  - {repo: openstack/ironic-python-agent, release: 12.0.0, file: ironic_python_agent/errors.py, text: 'Download of image {} failed: '}
cases:
  - name: the image is gone
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: provisioning}, errorMessage: 'Image provisioning failed: Error downloading image: Download of image os.qcow2 failed: Received status code 404'}
    expect: found
  - name: the download is damaged
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        spec: {consumerRef: {name: worker-0-x2x4z}}
        status: {operationalStatus: error, provisioning: {state: provisioning}, errorMessage: 'Image failed to verify against checksum. location: /dev/sda'}
    expect: clear
  - name: no Machine waits for the host
    objects:
      - kind: BareMetalHost
        metadata: {name: worker-0, namespace: openshift-machine-api}
        status: {operationalStatus: error, provisioning: {state: provisioning}, errorMessage: 'Image provisioning failed: Error downloading image: Download of image os.qcow2 failed: Received status code 404'}
    expect: found
    severity: warning
