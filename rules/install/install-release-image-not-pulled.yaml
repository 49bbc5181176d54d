id: install-release-image-not-pulled
title: The bootstrap machine could not pull the release image
component: install
severity: error
role: failure
explanation: >-
  The installer read the bootstrap machine's logs after its wait had failed, and found that the
  release image was never downloaded. Without it no control plane starts. The usual reasons are the
  pull secret, a mirror, a proxy or DNS.
remediation: |
  On the bootstrap machine, read the registry's answer:
  $ journalctl -b -u release-image.service
  Correct `pullSecret`, `imageDigestSources` or `proxy` in install-config.yaml. Then run `openshift-install destroy cluster`, and install again from a fresh folder.
applies: cluster.install_failed
signature:
  pattern:
    - 'failed to download the release image'
  unless: '^Cluster operator '
  in: [{kind: Install}]
message: '{{ hit.text }}: {{ hit.object().error }}'
evidence: hit.messages()
cases:
  - name: the pull is refused
    files:
      install.log: |
        level=info msg=Waiting up to 20m0s for the Kubernetes API at https://api.lab.example.com:6443...
        level=error msg=Bootstrap failed to complete: connection refused
        level=error msg=The bootstrap machine failed to download the release image
        level=info msg=Error: reading manifest: unauthorized
    expect: found
    says: 'unauthorized'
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
