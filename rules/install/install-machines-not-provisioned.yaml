id: install-machines-not-provisioned
title: The install's first machines did not start
component: install
severity: error
role: failure
explanation: >-
  The installer asked the platform for the bootstrap and control-plane machines, and they did not
  all become ready. No bootstrap began.
remediation: |
  See in the platform's console whether the machines exist, run and have an address. On vSphere, a machine that runs without one gets no answer from DHCP. Then run `openshift-install destroy cluster`, and install again from a fresh folder.
applies: cluster.install_failed
signature:
  pattern:
    - 'failed to provision control-plane machines|control-plane machines were not provisioned'
    - '[Ee]rror waiting for instance \S+ to become ready'
  unless: '^Cluster operator '
  in: [{kind: Install}]
message: 'The machines did not start: {{ hit.object().error }}'
evidence: hit.messages()
sources:
  - {repo: openshift/installer-aro-wrapper, release: main, file: vendor/github.com/openshift/installer/pkg/asset/asset.go, text: 'failed to provision control-plane machines'}
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'Error waiting for instance .* to become ready'}
cases:
  - name: the wait runs out
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=error msg=failed to fetch Cluster: failed to generate asset "Cluster": failed to provision control-plane machines within 15m0s: context deadline exceeded
    expect: found
  - name: it fails for another reason
    files:
      install.log: |
        level=error msg=failed to fetch Cluster: failed to generate asset "Cluster": the provider closed the connection
    expect: clear
  - name: the install completes
    files:
      install.log: |
        level=info msg=Install complete!
    expect: not_applicable
