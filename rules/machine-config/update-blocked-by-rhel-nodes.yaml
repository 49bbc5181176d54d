id: update-blocked-by-rhel-nodes
title: Package-based RHEL workers block the update to 4.19
component: machine-config
severity: warning
explanation: >-
  From 4.19 every node must run RHCOS. This cluster still has RHEL compute nodes, so the
  machine-config operator reports Upgradeable=False.
remediation: |
  List them:
  $ oc get nodes -l node.openshift.io/os_id=rhel
  Add RHCOS workers to take their load, then drain each RHEL node and delete it.
signature:
  pattern: &gate '\d+ RHEL nodes, including .*, but OpenShift 4\.19 requires RHCOS'
  in:
    - {kind: ClusterVersion, source: condition}
    - {kind: ClusterVersion, condition: Upgradeable}
    - {kind: ClusterOperator, condition: Upgradeable}
inputs:
  refusals: {pattern: *gate, in: [{kind: ClusterVersion, source: condition}]}
severity_when:
  error: refusals.seen().size() > 0
sources:
  - {repo: openshift/machine-config-operator, release: release-4.18, file: pkg/operator/status.go, text: 'RHEL nodes, including %s, but OpenShift 4.19 requires RHCOS'}
cases:
  - name: two are left
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "False"
              message: '2 RHEL nodes, including worker-0 (Red Hat Enterprise Linux 8.10), but OpenShift 4.19 requires RHCOS'
    expect: found
  - name: it refuses the requested update
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: ReleaseAccepted
              status: "False"
              message: 'Precondition "ClusterVersionUpgradeable" failed: 2 RHEL nodes, including worker-0 (Red Hat Enterprise Linux 8.10), but OpenShift 4.19 requires RHCOS'
    expect: found
    severity: error
  - name: the message is left over from a failure that has ended
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          conditions:
            - type: Upgradeable
              status: "True"
              message: '2 RHEL nodes, including worker-0 (Red Hat Enterprise Linux 8.10), but OpenShift 4.19 requires RHCOS'
    expect: clear
