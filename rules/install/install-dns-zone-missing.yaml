id: install-dns-zone-missing
title: The cloud account has no DNS zone for the cluster's base domain
component: install
severity: error
explanation: >-
  The installer publishes the cluster's records in a public zone that must exist beforehand, with
  the name of `baseDomain`. It finds none in this account.
remediation: |
  Correct `baseDomain` in install-config.yaml, or create the zone and delegate it, and install again.
applies: cluster.install_failed
signature:
  pattern:
    - 'no public route53 zone found|no matching Route53Zone found'  # AWS
    - 'no public dns zone found'  # Azure
    - 'no matching public DNS Zone found'  # GCP
  unless: '^Cluster operator '
  in: [{kind: Install}]
message: 'The installer found no zone: {{ hit.text }}'
evidence: hit.messages()
sources:
  - {repo: openshift/hive, release: master, file: vendor/github.com/openshift/installer/pkg/asset/installconfig/aws/basedomain.go, text: 'no public route53 zone found matching name'}
  - {repo: openshift/hive, release: master, file: vendor/github.com/openshift/installer/pkg/asset/installconfig/azure/dns.go, text: 'no public dns zone found in your subscription'}
  - {repo: openshift/hive, release: master, file: vendor/github.com/openshift/installer/pkg/asset/installconfig/gcp/client.go, text: 'no matching public DNS Zone found'}
cases:
  - name: the domain is misspelt
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=error msg=failed to fetch Cluster: failed to generate asset "Cluster": no public route53 zone found matching name "exmaple.com"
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
