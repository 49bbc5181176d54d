id: install-operators-not-ready
title: The install timed out waiting for the cluster's operators
component: install
severity: error
role: symptom
explanation: >-
  The control plane came up, and the installer then waited for every cluster operator to become
  available and settle. Some did not. The cluster is still there, and may yet finish once they are
  put right.
remediation: |
  See what the operators say now, and collect the rest:
  $ oc get clusteroperators,nodes
  $ oc adm must-gather
  When they are available, `openshift-install wait-for install-complete` finishes the install.
applies: cluster.install_failed
inputs:
  installs: {objects: Install}
for_each: {install: installs}
when: install.stage == "operators"
key: '{{ install.operators.join(",") }}'
message: 'The installer gave up: {{ install.error }}'
evidence: install.messages()
sources:
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'failed to initialize the cluster: Some cluster operators are still updating:'}
cases:
  - name: one operator is missing
    files:
      install.log: |
        level=info msg=Waiting up to 40m0s for the cluster at https://api.lab.example.com:6443 to initialize...
        level=error msg=failed to initialize the cluster: Cluster operator ingress is not available
    expect: found
    says: 'ingress'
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
