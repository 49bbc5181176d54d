id: install-proxy-fails
title: The install's HTTP proxy cannot be used
component: install
severity: error
explanation: >-
  A request that goes through the proxy fails at the proxy itself: it does not answer, or its
  certificate is not trusted.
remediation: |
  Check that the proxy runs and can be reached from the machines' subnet. If the error is about its certificate, add its authority to `additionalTrustBundle`. Then run `openshift-install destroy cluster`, and install again from a fresh folder.
applies: cluster.install_failed
signature:
  pattern:
    - 'proxyconnect tcp: '
  unless: '^Cluster operator '
  in: [{kind: Install}]
message: 'The connection to the proxy failed: {{ hit.text }}'
evidence: hit.messages()
sources:
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'proxyconnect tcp: dial tcp'}
cases:
  - name: the proxy is down
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=error msg=failed to fetch Cluster: failed to generate asset "Cluster": Get "https://registry.example.com/v2/": proxyconnect tcp: dial tcp 192.0.2.7:3128: i/o timeout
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
