id: install-cloud-account-restricted
title: The cloud account is blocked, or not yet verified for this region
component: install
severity: error
explanation: >-
  AWS refuses to start machines for this account, whatever its permissions and quotas. It is still
  validating the first use of the region, or has blocked the account.
remediation: |
  Wait for the notice that the region is validated, or ask AWS support why the account is blocked. Then run `openshift-install destroy cluster`, and install again from a fresh folder.
applies: cluster.install_failed
signature:
  pattern:
    - 'PendingVerification: |This account is currently blocked'
  unless: '^Cluster operator '
  in: [{kind: Install}]
message: 'The provider refused: {{ hit.text }}'
evidence: hit.messages()
sources:
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'PendingVerification: Your request for accessing resources in this region is being validated'}
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'Blocked: This account is currently blocked'}
cases:
  - name: the region is new to the account
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=error msg=failed to fetch Cluster: failed to generate asset "Cluster": PendingVerification: Your request for accessing resources in this region is being validated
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
