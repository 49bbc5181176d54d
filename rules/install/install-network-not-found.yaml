id: install-network-not-found
title: The VPC or subnet that the install names does not exist
component: install
severity: error
explanation: >-
  The cloud has no network with this id in this account and region. It was deleted, is mistyped, or
  lies in another region.
remediation: |
  Compare the region and the subnets in install-config.yaml with those of the account, and install again.
applies: cluster.install_failed
signature:
  pattern:
    - 'The (subnet|vpc) ID \S+ does not exist'
  unless: '^Cluster operator '
  in: [{kind: Install}]
message: 'The network was not found: {{ hit.text }}'
evidence: hit.messages()
sources:
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'The subnet ID .* does not exist'}
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'The vpc ID .* does not exist'}
cases:
  - name: the subnet is in another region
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=error msg=failed to fetch Cluster: failed to generate asset "Cluster": InvalidSubnetID.NotFound: The subnet ID 'subnet-0a1b' does not exist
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
