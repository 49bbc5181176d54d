id: node-network-policy-failed
title: A node network configuration policy could not be applied
component: network
severity: warning
role: failure
explanation: >-
  NMState tried to configure the interfaces that this NodeNetworkConfigurationPolicy describes, and
  failed on some nodes. It rolls a failed change back, so those nodes lack the bond, bridge, VLAN or
  route that the policy is for.
remediation: |
  Find the failed enactments, one for each node, and read their error:
  $ oc get nodenetworkconfigurationenactments -l nmstate.io/policy={{ policy }} -o yaml
  Correct the policy's desiredState or nodeSelector, and NMState applies it again.
inputs:
  policies: {objects: NodeNetworkConfigurationPolicy}
# Most clusters do not have this add-on's kind, so its absence is no gap.
for_each: {policy: policies.seen()}
when: policy.is("Degraded")
key: "{{ policy }}"
message: "NodeNetworkConfigurationPolicy {{ policy }}: {{ policy.condition('Degraded').message }}"
evidence: policy.condition("Degraded")
cases:
  - name: one node lacks the interface
    objects: [{kind: NodeNetworkConfigurationPolicy, metadata: {name: bond1}, status: {conditions: [{type: Degraded, status: "True", message: 1/3 nodes failed to configure}]}}]
    expect: found
    says: nmstate.io/policy=bond1
  - name: every node is configured
    objects: [{kind: NodeNetworkConfigurationPolicy, metadata: {name: bond1}, status: {conditions: [{type: Degraded, status: "False"}]}}]
    expect: clear
