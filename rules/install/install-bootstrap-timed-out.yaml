id: install-bootstrap-timed-out
title: The bootstrap of the install did not complete
component: install
severity: error
role: symptom
explanation: >-
  The installer waited for the control-plane machines to join and take over from the bootstrap
  machine, and gave up. The timeout is only the result: the cause is whatever kept the control plane
  from coming up.
remediation: |
  Collect the logs of the bootstrap and control-plane machines, and diagnose that bundle together with this log:
  $ openshift-install gather bootstrap --dir <folder>
  If the control-plane machines are not in it, check on their consoles that they fetch their Ignition config from api-int on port 22623.
applies: cluster.install_failed
inputs:
  installs: {objects: Install}
for_each: {install: installs}
let:
  lacks_api: install.messages().exists(line, line.text.contains("waiting for Kubernetes API"))
when:
  - install.stage == "bootstrap"
  - '!lacks_api'
message: 'The installer gave up: {{ install.error }}'
evidence: install.messages()
sources:
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'Bootstrap failed to complete'}
cases:
  - name: it times out
    files:
      install.log: |
        level=info msg=Waiting up to 20m0s for the Kubernetes API at https://api.lab.example.com:6443...
        level=info msg=Waiting up to 30m0s for bootstrapping to complete...
        level=error msg=Bootstrap failed to complete: timed out waiting for the condition
    expect: found
  - name: the API never answers
    files:
      install.log: |
        level=info msg=Waiting up to 20m0s for the Kubernetes API at https://api.lab.example.com:6443...
        level=fatal msg=failed waiting for Kubernetes API: context deadline exceeded
    expect: clear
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
