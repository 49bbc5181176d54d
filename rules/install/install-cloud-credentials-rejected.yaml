id: install-cloud-credentials-rejected
title: The platform rejects the installer's credentials
component: install
severity: error
explanation: >-
  Authentication with the cloud or with vCenter fails: the key, secret or password that the
  installer was given is wrong, expired or revoked.
remediation: |
  Check the credentials with the platform's own client, replace them where the installer reads them, and install again.
applies: cluster.install_failed
signature:
  pattern:
    - 'InvalidClientTokenId|SignatureDoesNotMatch|ExpiredToken|not able to validate the provided access credentials'  # AWS
    - 'AADSTS\d+'  # Azure
    - 'invalid_grant'  # GCP
    - 'client: Authentication failed|request you have made requires authentication'  # OpenStack
    - 'Cannot complete login due to an incorrect user name or password'  # vSphere
  unless: '^Cluster operator '
  in: [{kind: Install}]
message: 'The installer could not log in: {{ hit.text }}'
evidence: hit.messages()
sources:
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'InvalidClientTokenId: The security token included in the request is invalid.'}
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'failed to create a network client: Authentication failed'}
cases:
  - name: vCenter refuses the password
    files:
      install.log: |
        level=error msg=failed to fetch Master Machines: failed to load asset "Install Config": platform.vsphere: Internal error: ServerFaultCode: Cannot complete login due to an incorrect user name or password.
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
