id: daemon-cannot-update-node
title: The machine-config daemon cannot write its node's annotations
component: machine-config
severity: error
role: failure
explanation: >-
  The daemon records its state and asks for a drain through annotations on its Node. The API server
  refuses that change or cannot be reached, so the node's update does not go on.
remediation: |
  Read the API server's answer, and look for a webhook or policy that guards Nodes:
  $ oc -n openshift-machine-config-operator logs -l k8s-app=machine-config-daemon -c machine-config-daemon --tail=50 --prefix
  $ oc get validatingwebhookconfigurations,validatingadmissionpolicies
  Let the daemon change {{ node }}. It retries by itself.
signature:
  pattern:
    - 'error setting node''s state to (?:Working|Done)'
    - '(?:Could|could) not set drain annotation'
    - 'failed to set initial annotations'
  in:
    - {operator: machine-config}
    - {logs: openshift-machine-config-operator, container: machine-config-daemon}
    - {unit: machine-config-daemon-firstboot}
  cleared_by: 'Completing (pending config|update to target)|In desired (config|state)|initiating reboot'
let:
  node: hit.node.orValue(hit.text.extract(r'Node (\S+) (?:is reporting|upgrade failure)'))
sources:
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/update.go, text: 'error setting node''s state to Working'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/daemon.go, text: 'error setting node''s state to Done'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/drain.go, text: 'Could not set drain annotation'}
  - {repo: openshift/machine-config-operator, release: release-4.22, file: pkg/daemon/node.go, text: 'failed to set initial annotations'}
cases:
  - name: its state
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'error setting node''s state to Working: unable to update node: denied'
    expect: found
  - name: a drain request
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'Could not set drain annotation: denied'
    expect: found
  - name: its first annotations
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: 'failed to set initial annotations: denied'
    expect: found
  - name: the message is left over from a failure that has ended
    objects:
      - kind: Node
        metadata:
          name: worker-0
          annotations:
            machineconfiguration.openshift.io/state: Done
            machineconfiguration.openshift.io/reason: 'error setting node''s state to Working: unable to update node: denied'
      - {kind: ClusterOperator, metadata: {name: machine-config}}
    expect: clear
