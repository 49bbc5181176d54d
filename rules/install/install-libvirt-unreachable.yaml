id: install-libvirt-unreachable
title: The installer cannot reach libvirt on the provisioning host
component: install
severity: error
explanation: >-
  A bare-metal install runs its bootstrap machine as a virtual machine on the provisioning host. The
  installer cannot connect to libvirt there.
remediation: |
  As the user who runs the installer, try the `libvirtURI` of install-config.yaml:
  $ virsh -c <libvirtURI> list
  Start the libvirt service, or give that user access to it, and install again.
applies: cluster.install_failed
signature:
  pattern:
    - 'could not connect to libvirt'
  unless: '^Cluster operator '
  in: [{kind: Install}]
message: 'The connection failed: {{ hit.text }}'
evidence: hit.messages()
sources:
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'could not connect to libvirt'}
cases:
  - name: the socket is closed to the user
    files:
      install.log: |
        level=error msg=failed to fetch Master Machines: failed to load asset "Install Config": platform.baremetal.libvirtURI: Internal error: could not connect to libvirt: Permission denied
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
