id: install-certificate-not-trusted
title: The installer does not trust a TLS certificate
component: install
severity: error
role: class
explanation: >-
  A server presents a certificate that is not signed by an authority which the installer knows, or
  that is not valid now. For the cluster's own API, that means Ignition files which are old or from
  another install.
remediation: |
  For vCenter, a mirror registry or a proxy, add its authority to the system's trust store and to `additionalTrustBundle`. For the cluster's API, make new Ignition files in an empty folder, and boot every machine from those.
applies: cluster.install_failed
signature:
  pattern:
    - 'x509: certificate (signed by unknown authority|has expired or is not yet valid|is valid for )'
  # An image is pulled by the bootstrap machine, and not by the installer.
  unless: '^Cluster operator |docker://|pinging \w+ registry'
  in: [{kind: Install}]
message: 'The installer refused a certificate: {{ hit.text }}'
evidence: hit.messages()
sources:
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'x509: certificate signed by unknown authority'}
cases:
  - name: vCenter has its own authority
    files:
      install.log: |
        level=error msg=failed to fetch Master Machines: failed to load asset "Install Config": Post "https://vcenter.example.com/sdk": x509: certificate signed by unknown authority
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
