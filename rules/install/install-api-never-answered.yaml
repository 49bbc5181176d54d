id: install-api-never-answered
title: The install timed out waiting for the bootstrap machine's API
component: install
severity: error
role: symptom
explanation: >-
  The bootstrap machine runs a temporary Kubernetes API, which the installer reaches through the
  name api.<cluster domain> on port 6443. It never answered. Either that machine did not get so far,
  or the name and its load balancer do not lead to it.
remediation: |
  Collect the logs of the bootstrap and control-plane machines, and diagnose that bundle together with this log:
  $ openshift-install gather bootstrap --dir <folder>
  If the bundle shows a running API server, check the DNS record, the load balancer and the firewall between here and port 6443.
applies: cluster.install_failed
inputs:
  installs: {objects: Install}
for_each: {install: installs}
let:
  lacks_api: install.messages().exists(line, line.text.contains("waiting for Kubernetes API"))
when: lacks_api
message: 'The API did not come up: {{ install.error }}'
evidence: install.messages()
sources:
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'waiting for Kubernetes API: context deadline exceeded'}
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'Failed waiting for Kubernetes API.'}
cases:
  - name: it never answers
    files:
      install.log: |
        level=info msg=Waiting up to 20m0s for the Kubernetes API at https://api.lab.example.com:6443...
        level=fatal msg=failed waiting for Kubernetes API: context deadline exceeded
    expect: found
  - name: it answers, and the control plane does not come up
    files:
      install.log: |
        level=info msg=Waiting up to 20m0s for the Kubernetes API at https://api.lab.example.com:6443...
        level=info msg=Waiting up to 30m0s for bootstrapping to complete...
        level=error msg=Bootstrap failed to complete: timed out waiting for the condition
    expect: clear
  - name: the install completes
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=info msg=Install complete!
    expect: not_applicable
