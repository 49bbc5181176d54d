id: install-vsphere-object-missing
title: vCenter lacks an object that the install names
component: install
severity: error
explanation: >-
  A datacenter, cluster, datastore, network, folder or template in install-config.yaml is not found
  in vCenter. Its path is wrong, or the installer's user may not see it.
remediation: |
  List the inventory as the installer's user, correct the path in install-config.yaml, and install again:
  $ govc find /
applies: cluster.install_failed
signature:
  pattern:
    - 'could not find (datastore|vSphere cluster at) |unable to find (network provided|datacenter|template)'
    - '(network|folder|datacenter|datastore|cluster|resource pool) ''[^'']+'' not found'
  unless: '^Cluster operator '
  in: [{kind: Install}]
message: 'The installer did not find it: {{ hit.text }}'
evidence: hit.messages()
sources:
  - {repo: openshift/hive, release: master, file: vendor/github.com/openshift/installer/pkg/asset/installconfig/vsphere/validation.go, text: 'could not find datastore %s'}
  - {repo: openshift/hive, release: master, file: vendor/github.com/openshift/installer/pkg/asset/installconfig/vsphere/client.go, text: 'unable to find network provided'}
cases:
  - name: the datastore is misspelt
    files:
      install.log: |
        level=error msg=failed to fetch Master Machines: failed to load asset "Install Config": platform.vsphere.failureDomains.topology.datastore: Invalid value: "fast": could not find datastore fast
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
