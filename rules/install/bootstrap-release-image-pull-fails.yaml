id: bootstrap-release-image-pull-fails
title: The bootstrap machine cannot pull the release image
component: install
severity: critical
role: failure
reach: cluster
explanation: >-
  Everything that the bootstrap machine runs comes from the release image, and release-image.service
  retries the pull for ever. Until it succeeds bootkube does not start, no API answers, and the
  control-plane machines wait for their Ignition config.
remediation: |
  On the bootstrap machine, read the registry's answer, and see which mirrors it uses:
  $ journalctl -b -u release-image.service
  $ cat /etc/containers/registries.conf
  The answer says what to correct in install-config.yaml: pullSecret for a refused login, additionalTrustBundle for a certificate, imageDigestSources or proxy for a registry that is out of reach. Then generate the Ignition configs again, in a clean directory.
applies: cluster.installed == null
signature:
  pattern: ['Pull failed\. Retrying ', 'Failed to fetch release image', '^Error: .*initializing source docker://']
  in: &pull [{unit: release-image}, {unit: node-image-pull}, {unit: node-image-pull.sh}]
  cleared_by: '(Started|Finished) .*Download the OpenShift Release Image'
  quiet_after: never
inputs:
  errors:
    pattern: ['^[Ee]rror: .*(docker://|pulling image|unable to pull|reading manifest|copying system image|image rejected)']
    in: *pull
    quiet_after: never
  started:
    pattern: ['Starting cluster-bootstrap', 'Rendering Cluster Version Operator Manifests']
    in: [{unit: bootkube}]
when: hit.active && started.seen().size() == 0
message: "{{ hit.where }} cannot pull the release image: {{ errors.seen().last().text.orValue(hit.text) }}"
evidence: errors.seen()
sources:
  - {repo: containers/image, release: v5.36.1, file: copy/copy.go, text: 'initializing source %s: %w'}
cases:
  - name: the registry refuses the pull secret
    files:
      bootstrap/journals/release-image.log: |
        Mar 05 11:58:00 bootstrap release-image-download.sh[1500]: Error: initializing source docker://registry.example.com/release:4.14.1: reading manifest 4.14.1 in registry.example.com/release: unauthorized: authentication required
        Mar 05 11:58:00 bootstrap release-image-download.sh[1500]: Pull failed. Retrying registry.example.com/release:4.14.1...
    expect: found
    says: authentication required
  - name: the network was not up for the first try
    files:
      bootstrap/journals/release-image.log: |
        Mar 05 11:58:00 bootstrap release-image-download.sh[1500]: Pull failed. Retrying registry.example.com/release:4.14.1...
        Mar 05 11:58:20 bootstrap systemd[1]: Finished Download the OpenShift Release Image.
    expect: clear
  - name: bootkube went on, so a later try worked
    files:
      bootstrap/journals/release-image.log: |
        Mar 05 11:58:00 bootstrap release-image-download.sh[1500]: Pull failed. Retrying registry.example.com/release:4.14.1...
      bootstrap/journals/bootkube.log: |
        Mar 05 11:59:00 bootstrap bootkube.sh[2200]: Starting cluster-bootstrap...
    expect: clear
  - name: the OS image of the release is gone
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 node-image-pull.sh[2200]: error: Creating importer: reading manifest 1 in registry.example.com/os: manifest unknown
        Mar 05 11:59:15 worker-0 node-image-pull.sh[2200]: Failed to fetch release image; retrying...
    expect: found
    says: 'manifest unknown'
  - name: the cluster has since been installed
    cluster: {version: 4.14.3}
    files:
      bootstrap/journals/release-image.log: |
        Mar 05 11:58:00 bootstrap release-image-download.sh[1500]: Error: initializing source docker://registry.example.com/release:4.14.1: reading manifest 4.14.1 in registry.example.com/release: unauthorized: authentication required
        Mar 05 11:58:00 bootstrap release-image-download.sh[1500]: Pull failed. Retrying registry.example.com/release:4.14.1...
    expect: not_applicable
