id: bootstrap-certificates-expired
title: The certificates in the install's Ignition configs have expired
component: install
severity: error
reach: cluster
explanation: >-
  The installer puts certificates that last 24 hours into the Ignition configs. The bootstrap
  machine finds them outside their validity: the files were made more than a day ago, or in a
  directory that an earlier attempt left behind, or the machine's clock is wrong. The bootstrap
  cannot complete with them.
remediation: |
  On the bootstrap machine, compare the clock with the certificate's dates:
  $ date -u
  $ sudo openssl x509 -noout -dates -in /opt/openshift/tls/kube-apiserver-localhost-server.crt
  If the clock is wrong, correct it. Otherwise make the Ignition configs again in a new, empty directory, and reinstall every machine from them within a day.
signature:
  pattern: 'x509: certificate has expired or is not yet valid'
  # A registry's certificate is another matter.
  unless: 'docker://|/v2/'
  in: [{unit: bootkube}, {unit: approve-csr}, {unit: openshift.sh}]
  cleared_by: 'bootkube\.service complete'
applies: cluster.installed == null
# Out of its journal, the text could be about any certificate.
when: hit.unit != null || hit.text.matches("bootkube|localhost:6443")
explains: [bootkube-failing, bootstrap-etcd-not-formed, tls-certificate-expired]
cases:
  - name: the configs are two days old
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 bootkube.sh[2200]: Failed to list *v1.Pod: Get "https://localhost:6443/api/v1/pods": x509: certificate has expired or is not yet valid
    expect: found
  - name: the API is still starting
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 bootkube.sh[2200]: Failed to list *v1.Pod: Get "https://localhost:6443/api/v1/pods": connection refused
    expect: clear
  - name: a pasted line about some other certificate
    files:
      ticket.txt: 'We see: Get "https://console.apps.example.com": x509: certificate has expired or is not yet valid'
    expect: not_checked
  - name: the cluster has since been installed
    cluster: {version: 4.14.3}
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 bootkube.sh[2200]: Failed to list *v1.Pod: Get "https://localhost:6443/api/v1/pods": x509: certificate has expired or is not yet valid
    expect: not_applicable
