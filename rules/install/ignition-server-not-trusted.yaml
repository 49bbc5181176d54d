id: ignition-server-not-trusted
title: Ignition does not accept the machine config server's certificate
component: install
severity: error
explanation: >-
  A machine's stub Ignition config holds the CA of the cluster that it was made for, and the
  certificate on port 22623 does not verify against it. The Ignition files are from another run of
  the installer, the certificate has expired, or the machine's clock is wrong. The machine waits in
  the initramfs.
remediation: |
  See who issued the certificate, and its dates:
  $ openssl s_client -connect <api-int>:22623 </dev/null | openssl x509 -noout -issuer -dates
  Check the machine's clock, and that the load balancer passes TLS through. In a running cluster, take a current stub from the worker-user-data Secret in openshift-machine-api. In an install, make all Ignition configs again in an empty directory, and boot every machine from that one set.
signature:
  pattern: 'GET error: Get "?https://\S+.* x509: '
  in: [{unit: ignition}]
  cleared_by: 'GET result: OK|fetch passed'
when: hit.active
explains: [machine-never-joined, ignition-config-not-served, bootkube-failing]
sources:
  - {repo: coreos/ignition, release: v2.20.0, file: internal/resource/http.go, text: '%s error: %v'}
cases:
  - name: the stub is another install's
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 ignition[2200]: GET error: Get "https://api-int.example.com:22623/config/worker": x509: certificate signed by unknown authority
    expect: found
  - name: the server is not up yet
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 ignition[2200]: GET error: Get "https://api-int.example.com:22623/config/worker": EOF
    expect: clear
  - name: a later try succeeds
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 ignition[2200]: GET error: Get "https://api-int.example.com:22623/config/worker": x509: certificate is not yet valid
        Mar 05 11:59:15 worker-0 ignition[2200]: GET result: OK
    expect: clear
