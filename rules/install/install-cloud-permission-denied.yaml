id: install-cloud-permission-denied
title: The installer's account lacks a permission
component: install
severity: error
explanation: >-
  The platform accepts the credentials, but the user or role is not authorized for something that
  the install needs, or a policy of the organization denies it.
remediation: |
  Grant the permission or privilege that the error names, or lift the policy. Then run `openshift-install destroy cluster`, and install again from a fresh folder.
applies: cluster.install_failed
signature:
  pattern:
    - 'current credentials insufficient for performing cluster installation|credentials cannot be used to either create new creds'
    - 'UnauthorizedOperation|AccessDenied|is not authorized to perform'  # AWS
    - 'AuthorizationFailed|RequestDisallowedByPolicy'  # Azure
    - 'googleapi: Error 403: (Required|Permission)'  # GCP
    - 'privileges missing for |Permission to perform this operation was denied'  # vSphere
  unless: '^Cluster operator '
  in: [{kind: Install}]
message: 'The installer was refused: {{ hit.text }}'
evidence: hit.messages()
sources:
  - {repo: openshift/hive, release: master, file: vendor/github.com/openshift/installer/pkg/asset/installconfig/aws/permissions.go, text: 'current credentials insufficient for performing cluster installation'}
  - {repo: openshift/hive, release: master, file: vendor/github.com/openshift/installer/pkg/asset/installconfig/vsphere/permissions.go, text: 'privileges missing for %s: %s'}
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'UnauthorizedOperation: You are not authorized to perform this operation.'}
cases:
  - name: the check of permissions fails
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=error msg=failed to fetch Cluster: failed to generate asset "Cluster": validate AWS credentials: current credentials insufficient for performing cluster installation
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
