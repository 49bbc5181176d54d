id: installer-failed
title: The installer stopped with an error
component: install
severity: error
role: symptom
explanation: >-
  The installer's last run ended with the quoted error.
remediation: |
  Correct what the error names, and run the same command again. .openshift_install.log in the install folder has the debug lines that led to it.
applies: cluster.install_failed
inputs:
  installs: {objects: Install}
for_each: {install: installs}
when: install.stage in [null, "destroy", "other"]
key: '{{ install.error.innermost().generalised() }}'
message: 'The installer stopped: {{ install.error }}'
evidence: install.messages()
cases:
  - name: it cannot destroy a cluster
    files:
      install.log: |
        level=debug msg=OpenShift Installer 4.18.2
        level=fatal msg=Failed to destroy cluster: the subnet is in use
    expect: found
    says: 'subnet'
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
