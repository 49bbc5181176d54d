id: install-config-invalid
title: The installer rejects its configuration
component: install
severity: error
role: failure
explanation: >-
  The installer checks install-config.yaml and the manifests, also against the platform, before it
  creates anything. The error names the field or file that is invalid.
remediation: |
  Correct what the error names, and run the installer again. `openshift-install explain installconfig` describes each field.
applies: cluster.install_failed
inputs:
  installs: {objects: Install}
for_each: {install: installs}
when: install.stage == "configuration"
key: '{{ install.error.innermost().generalised() }}'
message: 'The installer stopped before it created anything: {{ install.error }}'
evidence: install.messages()
sources:
  - {repo: openshift/hive, release: master, file: vendor/github.com/openshift/installer/pkg/asset/installconfig/installconfig.go, text: 'invalid %q file'}
cases:
  - name: a field is wrong
    files:
      install.log: |
        level=error msg=failed to fetch Master Machines: failed to load asset "Install Config": invalid "install-config.yaml" file: networking.machineNetwork: Required value
    expect: found
    says: 'machineNetwork'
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
