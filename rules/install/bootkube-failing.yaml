id: bootkube-failing
title: bootkube fails on the bootstrap machine
component: install
severity: error
role: failure
explanation: >-
  bootkube.service renders the first manifests, starts a temporary control plane and waits for the
  real one to take over. It exits with an error and starts again, so the bootstrap never completes.
remediation: |
  On the bootstrap machine, read the lines before each exit, and see which containers run:
  $ journalctl -b -u bootkube.service
  $ sudo crictl ps -a
  An error while rendering names the manifest or setting to correct before you install again. A timeout on pod status means that the control-plane machines did not come up: check on their consoles that they fetch their config from api-int on port 22623.
applies: cluster.installed == null
signature:
  pattern: 'bootkube\.service: (Main process exited, code=exited, status=[1-9]|Failed with result ''exit-code'')'
  in: [{unit: bootkube}]
  cleared_by: 'bootkube\.service complete'
  # A try can wait for twenty minutes before it fails.
  quiet_after: never
inputs:
  errors:
    pattern: ['^Error: ', '^error: ', 'level=fatal', '^(?:F01|F02|F03|F04|F05|F06|F07|F08|F09|F10|F11|F12)\d\d \d\d:\d\d:\d\d']
    in: [{unit: bootkube}]
    quiet_after: never
split_by: errors.seen().last().gist()
message: "bootkube fails on {{ hit.node }}: {{ errors.seen().last().text.orValue(hit.text) }}"
evidence: errors.seen()
sources:
  - {repo: redhat-plumbers/systemd-rhel9, release: v252, file: src/core/unit.c, text: 'Failed with result ''%s''.'}
cases:
  - name: the control plane never comes up
    files:
      bootstrap/journals/bootkube.log: |
        Mar 05 11:40:00 bootstrap bootkube.sh[2200]: Error: error while checking pod status: timed out waiting for the condition
        Mar 05 11:40:01 bootstrap systemd[1]: bootkube.service: Main process exited, code=exited, status=1/FAILURE
    expect: found
    says: error while checking pod status
  - name: the second try completes
    files:
      bootstrap/journals/bootkube.log: |
        Mar 05 11:40:01 bootstrap systemd[1]: bootkube.service: Main process exited, code=exited, status=1/FAILURE
        Mar 05 11:50:00 bootstrap bootkube.sh[9100]: bootkube.service complete
    expect: clear
  - name: the cluster has since been installed
    cluster: {version: 4.14.3}
    files:
      bootstrap/journals/bootkube.log: |
        Mar 05 11:40:00 bootstrap bootkube.sh[2200]: Error: error while checking pod status: timed out waiting for the condition
        Mar 05 11:40:01 bootstrap systemd[1]: bootkube.service: Main process exited, code=exited, status=1/FAILURE
    expect: not_applicable
