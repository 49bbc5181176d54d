id: install-ironic-unreachable
title: The installer cannot reach Ironic on the bare-metal bootstrap machine
component: install
severity: error
explanation: >-
  Ironic runs on the bootstrap machine, and provisions the control-plane hosts. Its API never
  answered, so no host was started. The bootstrap machine is not up, cannot pull its images, or is
  out of reach on the provisioning network.
remediation: |
  On the bootstrap machine, see whether Ironic runs, and whether its images were pulled:
  $ sudo podman ps -a
  $ journalctl -b -u ironic -u release-image
  If it runs, check the firewall and the bridge between the provisioning host and that machine.
applies: cluster.install_failed
signature:
  pattern:
    - 'could not contact (Ironic|Inspector) API'
  unless: '^Cluster operator '
  in: [{kind: Install}]
message: 'The provisioning service did not answer: {{ hit.text }}'
evidence: hit.messages()
sources:
  - {repo: openshift-metal3/terraform-provider-ironic, release: master, file: ironic/provider.go, text: 'could not contact Ironic API: timeout reached'}
cases:
  - name: it never answers
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=error msg=failed to fetch Cluster: failed to generate asset "Cluster": could not contact Ironic API: timeout reached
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
