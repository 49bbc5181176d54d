id: install-vsphere-template-not-imported
title: The installer could not import the boot image into vSphere
component: install
severity: error
role: failure
explanation: >-
  The installer makes a template of the RHCOS OVA, from which it clones the machines. It uploads the
  disk straight to an ESXi host, and not through vCenter.
remediation: |
  Check that this machine resolves each ESXi host's name and reaches its port 443, and that the datastore has room. Then run `openshift-install destroy cluster`, and install again from a fresh folder.
applies: cluster.install_failed
signature:
  pattern:
    - 'failed to import ova: '
  unless: '^Cluster operator '
  in: [{kind: Install}]
message: 'The import failed: {{ hit.text }}'
evidence: hit.messages()
sources:
  - {repo: openshift/installer-aro-wrapper, release: main, file: vendor/github.com/openshift/installer/pkg/infrastructure/vsphere/clusterapi/clusterapi.go, text: 'failed to import ova: %w'}
cases:
  - name: the upload is cut
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=error msg=failed to fetch Cluster: failed to generate asset "Cluster": failed to import ova: failed to upload: unexpected EOF
    expect: found
  - name: it fails for another reason
    files:
      install.log: |
        level=error msg=failed to fetch Cluster: failed to generate asset "Cluster": the provider closed the connection
    expect: clear
  - name: the install completes
    files:
      install.log: |
        level=info msg=Install complete!
    expect: not_applicable
