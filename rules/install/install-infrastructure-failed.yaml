id: install-infrastructure-failed
title: The installer could not create the cluster's infrastructure
component: install
severity: error
role: failure
explanation: >-
  The installer creates the networks, load balancers, DNS records and first machines before the
  bootstrap begins. It stopped there, with the platform's error.
remediation: |
  Correct what the error names; the debug lines of .openshift_install.log have the platform's whole answer. Then run `openshift-install destroy cluster`, and install again from a fresh folder.
applies: cluster.install_failed
inputs:
  installs: {objects: Install}
for_each: {install: installs}
when: install.stage == "infrastructure"
key: '{{ install.error.innermost().generalised() }}'
message: 'The infrastructure was not created: {{ install.error }}'
evidence: install.messages()
sources:
  - {repo: openshift/installer-aro-wrapper, release: main, file: vendor/github.com/openshift/installer/pkg/asset/asset.go, text: 'failed to create cluster'}
cases:
  - name: Terraform gives the provider's error
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=error msg=Error: creating the subnet: its range is in use
        level=error msg=  on vpc.tf line 3, in resource "subnet":
        level=fatal msg=failed to fetch Cluster: failed to generate asset "Cluster": failed to apply Terraform
    expect: found
    says: 'was not created: Error: creating the subnet'
  - name: the configuration is wrong
    files:
      install.log: |
        level=error msg=failed to fetch Master Machines: failed to load asset "Install Config": pullSecret: Required value
    expect: clear
  - name: the install completes
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=info msg=Install complete!
    expect: not_applicable
