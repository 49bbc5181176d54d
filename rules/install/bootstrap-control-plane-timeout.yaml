id: bootstrap-control-plane-timeout
title: The bootstrap timed out waiting for the real control plane
component: install
severity: error
role: failure
explanation: >-
  The bootstrap machine's temporary control plane waits twenty minutes for the API server,
  scheduler, controller manager and cluster-version operator to run on the control-plane machines.
  They did not appear. Most often those machines have not joined as nodes, or have no pod network.
  A manifest that is quoted was still of an unknown kind then: its operator never ran, or it is mistaken.
remediation: |
  On the bootstrap machine, see how far the control-plane machines got:
  $ sudo oc --kubeconfig /opt/openshift/auth/kubeconfig-loopback get nodes,csr
  $ sudo oc --kubeconfig /opt/openshift/auth/kubeconfig-loopback get pods -A -o wide
  If there are no nodes, check on their consoles that they fetch their config from api-int on port 22623, and read `journalctl -b` there. Otherwise start with the pods that are not ready.
signature:
  pattern: 'error while checking pod status: '
  in: [{unit: bootkube}]
  cleared_by: 'bootkube\.service complete|All self-hosted control plane components successfully started'
  quiet_after: never
inputs:
  # Routine at first. What is left at the end is mistaken, or waits for an operator that never ran.
  uncreated: {pattern: 'unable to get REST mapping for "', in: [{unit: bootkube}], quiet_after: never}
applies: cluster.installed == null
evidence: uncreated.seen().filter(line, age(line.last_seen) < age(hit.last_seen) + duration("2m"))
explained_by: [bootstrap-manifest-rejected, bootstrap-certificates-expired, ignition-config-not-served, ignition-server-not-trusted, first-boot-image-pull-fails]
explains: [bootkube-failing]
sources:
  - {repo: openshift/cluster-bootstrap, release: release-4.22, file: vendor/github.com/openshift/library-go/pkg/assets/create/creater.go, text: 'unable to get REST mapping for %q'}
  - {repo: openshift/cluster-bootstrap, release: release-4.22, file: pkg/start/status.go, text: 'error while checking pod status'}
cases:
  - name: the pods never appear
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 bootkube.sh[2200]: Error: error while checking pod status: timed out waiting for the condition
    expect: found
  - name: a manifest is of no known kind to the end
    files:
      journal.log: |
        Mar 05 11:59:05 worker-0 bootkube.sh[2200]: "a.yaml": unable to get REST mapping for "a.yaml": no matches for kind "Widget" in version "v1"
        Mar 05 11:59:10 worker-0 bootkube.sh[2200]: Error: error while checking pod status: timed out waiting for the condition
    expect: found
    says: no matches for kind "Widget"
  - name: the second try completes
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 bootkube.sh[2200]: Error: error while checking pod status: timed out waiting for the condition
        Mar 05 11:59:15 worker-0 bootkube.sh[2200]: bootkube.service complete
    expect: clear
  - name: the cluster has since been installed
    cluster: {version: 4.14.3}
    files:
      journal.log: |
        Mar 05 11:59:10 worker-0 bootkube.sh[2200]: Error: error while checking pod status: timed out waiting for the condition
    expect: not_applicable
