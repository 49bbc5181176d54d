id: install-dns-records-exist
title: DNS records for this cluster name already exist
component: install
severity: error
explanation: >-
  The zone already has records under the cluster's domain. They belong to a cluster of the same
  name, or were left behind by an earlier install.
remediation: |
  Choose another cluster name. Or, if the earlier cluster is no longer wanted, destroy it from its own install folder, which removes its records.
applies: cluster.install_failed
signature:
  pattern:
    - 'already has record sets for the domain of the cluster|Tried to create resource record set.*but it already exists'  # AWS
    - 'already exists in .* and might be in use by another cluster'  # Azure, GCP
  unless: '^Cluster operator '
  in: [{kind: Install}]
message: 'The name is taken: {{ hit.text }}'
evidence: hit.messages()
sources:
  - {repo: openshift/hive, release: master, file: vendor/github.com/openshift/installer/pkg/asset/installconfig/aws/route53.go, text: 'the zone already has record sets for the domain of the cluster'}
  - {repo: openshift/hive, release: master, file: vendor/github.com/openshift/installer/pkg/asset/installconfig/azure/validation.go, text: 'and might be in use by another cluster'}
cases:
  - name: an earlier install left them
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=error msg=failed to fetch Cluster: failed to generate asset "Cluster": the zone already has record sets for the domain of the cluster: [api.lab.example.com. (A)]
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
