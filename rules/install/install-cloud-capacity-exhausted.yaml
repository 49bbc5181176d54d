id: install-cloud-capacity-exhausted
title: The cloud has no capacity for the machines of the install
component: install
severity: error
explanation: >-
  The provider has no instance of this type free in this zone. The account's quota is not at fault,
  and the shortage often passes.
remediation: |
  Choose another instance type or zone in install-config.yaml, or wait. Then run `openshift-install destroy cluster`, and install again from a fresh folder.
applies: cluster.install_failed
signature:
  pattern:
    - 'InsufficientInstanceCapacity'  # AWS
    - 'AllocationFailed|SkuNotAvailable'  # Azure
    - 'ZONE_RESOURCE_POOL_EXHAUSTED|does not have enough resources available'  # GCP
    - 'No valid host was found'  # OpenStack
  unless: '^Cluster operator '
  in: [{kind: Install}]
message: 'The provider could not place a machine: {{ hit.text }}'
evidence: hit.messages()
sources:
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'InsufficientInstanceCapacity'}
cases:
  - name: a zone is full
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=error msg=failed to fetch Cluster: failed to generate asset "Cluster": InsufficientInstanceCapacity: none is free in zone a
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
