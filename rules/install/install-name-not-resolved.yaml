id: install-name-not-resolved
title: A host name that the installer needs does not resolve in DNS
component: install
severity: error
role: class
explanation: >-
  The machine that runs the installer gets no address for this name. The DNS record is missing, or
  that machine asks a resolver which does not serve its zone.
remediation: |
  Ask for the name where the installer runs:
  $ dig {{ hit.captures.host }}
  Create the record, or use a resolver that has it. For the cluster's API, `openshift-install wait-for bootstrap-complete` then goes on from where it stopped.
applies: cluster.install_failed
signature:
  pattern:
    - 'lookup (?<host>[\w.-]+)(?: on \S+)?: (no such host|server misbehaving)'
  # An image is pulled by the bootstrap machine, and not by the installer.
  unless: '^Cluster operator |docker://|pinging \w+ registry'
  in: [{kind: Install}]
key: '{{ hit.captures.host.extract("^[^.]+").generalised() }}'
message: '{{ hit.captures.host }} does not resolve: {{ hit.text }}'
evidence: hit.messages()
cases:
  - name: the API has no record
    files:
      install.log: |
        level=info msg=Waiting up to 20m0s for the Kubernetes API at https://api.lab.example.com:6443...
        level=error msg=Bootstrap failed to complete: Get "https://api.lab.example.com:6443/version": dial tcp: lookup api.lab.example.com on 192.0.2.53:53: no such host
    expect: found
    says: 'api.lab.example.com'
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
