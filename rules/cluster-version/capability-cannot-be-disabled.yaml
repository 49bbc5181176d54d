id: capability-cannot-be-disabled
title: A capability stays enabled although ClusterVersion does not ask for it
component: cluster-version
severity: info
explanation: >-
  A capability cannot be disabled once it is enabled, and an update enables one implicitly when it takes
  over a component that the cluster already runs. The spec leaves such a capability out, and the
  cluster keeps running it.
remediation: |
  Compare what is asked for with what is enabled:
  $ oc get clusterversion version -o jsonpath='{.spec.capabilities} {.status.capabilities.enabledCapabilities}'
  Add it to spec.capabilities.additionalEnabledCapabilities, and the condition clears.
inputs:
  versions: {objects: ClusterVersion}
for_each: {cv: versions}
when: cv.is("ImplicitlyEnabledCapabilities")
message: "{{ cv.condition('ImplicitlyEnabledCapabilities').message }}"
evidence: cv.condition("ImplicitlyEnabledCapabilities")
cases:
  - name: the console was taken off the list
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status: {conditions: [{type: ImplicitlyEnabledCapabilities, status: "True", message: 'The following capabilities could not be disabled: Console'}]}
    expect: found
    says: Console
  - name: the spec is met
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status: {conditions: [{type: ImplicitlyEnabledCapabilities, status: "False", message: Capabilities match configured spec}]}
    expect: clear
