id: install-still-waiting
title: The installer's log stops while it waits on an error
component: install
severity: warning
role: symptom
explanation: >-
  The installer had neither finished nor given up when this log ended, and the last thing that it
  waited for came with an error. Such errors are common while an install goes on. One that stays the
  same until the wait runs out is what holds the install up.
remediation: |
  If the installer is still running, let it end, and diagnose the whole log. If it was stopped, take up the wait again with `openshift-install wait-for install-complete`.
applies: cluster.installing && !cluster.install_failed
inputs:
  installs: {objects: Install}
for_each: {install: installs}
when: install.error.matches("(?i)error|could not|degraded|refused|no route|no such host|x509|timeout")
message: 'The installer last said: {{ install.error }}'
evidence: install.messages()
cases:
  - name: the API refuses connections when the log ends
    files:
      install.log: |
        level=info msg=Waiting up to 20m0s for the Kubernetes API at https://api.lab.example.com:6443...
        level=debug msg=Still waiting for the Kubernetes API: dial tcp 192.0.2.5:6443: connect: connection refused
    expect: found
    says: connection refused
  - name: the install makes progress
    files:
      install.log: |
        level=info msg=Waiting up to 40m0s for the cluster at https://api.lab.example.com:6443 to initialize...
        level=debug msg=Still waiting for the cluster to initialize: Working towards 4.14.3: 40% complete
    expect: clear
  - name: the installer gave up
    files:
      install.log: |
        level=info msg=Waiting up to 20m0s for the Kubernetes API at https://api.lab.example.com:6443...
        level=fatal msg=failed waiting for Kubernetes API: connection refused
    expect: not_applicable
  - name: the install completes
    files:
      install.log: |
        level=info msg=Waiting up to 20m0s for the Kubernetes API at https://api.lab.example.com:6443...
        level=debug msg=Still waiting for the Kubernetes API: dial tcp 192.0.2.5:6443: connect: connection refused
        level=info msg=Install complete!
    expect: not_applicable
