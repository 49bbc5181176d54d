id: install-host-not-provisioned
title: A bare-metal host could not be inspected or provisioned
component: install
severity: error
explanation: >-
  Ironic, on the bootstrap machine, powers each control-plane host through its BMC, boots it,
  inspects it and writes its disk. That failed for a host, so the control plane cannot come up.
remediation: |
  Check the address and credentials of the host's BMC, and watch its console to see whether it boots from the provisioning network or virtual media. Then run `openshift-install destroy cluster`, and install again from a fresh folder.
applies: cluster.install_failed
signature:
  pattern:
    - 'Image provisioning failed|Inspection failed|Cleaning failed: '
    - 'could not (inspect|manage|clean|change power state): '
  unless: '^Cluster operator '
  in: [{kind: Install}]
message: 'A host failed: {{ hit.text }}'
evidence: hit.messages()
sources:
  - {repo: metal3-io/baremetal-operator, release: main, file: pkg/provisioner/ironic/ironic.go, text: 'Image provisioning failed'}
  - {repo: metal3-io/baremetal-operator, release: main, file: pkg/provisioner/ironic/inspecthardware.go, text: 'Inspection failed'}
  - {repo: openshift-metal3/terraform-provider-ironic, release: master, file: ironic/resource_ironic_node_v1.go, text: 'could not inspect: %s'}
cases:
  - name: no disk matches
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=error msg=failed to fetch Cluster: failed to generate asset "Cluster": master-0: Image provisioning failed: no suitable device was found
    expect: found
  - name: it fails for another reason
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=error msg=failed to fetch Cluster: failed to generate asset "Cluster": the provider closed the connection
    expect: clear
  - name: the install completes
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=info msg=Install complete!
    expect: not_applicable
