id: install-cloud-api-throttled
title: The cloud's API throttled the installer
component: install
severity: error
role: class
explanation: >-
  The account made more requests than the provider's rate limit allows, often because several
  installs or clean-ups run in it at once.
remediation: |
  Wait until fewer installs share the account. Then run `openshift-install destroy cluster`, and install again from a fresh folder.
applies: cluster.install_failed
signature:
  pattern:
    - 'Throttling(Exception)?: Rate exceeded|RequestLimitExceeded'  # AWS
    - 'SubscriptionRequestsThrottled'  # Azure
    - 'rateLimitExceeded'  # GCP
  unless: '^Cluster operator '
  in: [{kind: Install}]
message: 'The installer was throttled: {{ hit.text }}'
evidence: hit.messages()
sources:
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'Throttling: Rate exceeded'}
cases:
  - name: a check is throttled
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=error msg=failed to fetch Cluster: failed to generate asset "Cluster": error simulating policy: Throttling: Rate exceeded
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
