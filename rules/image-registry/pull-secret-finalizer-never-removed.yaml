id: pull-secret-finalizer-never-removed
title: Old pull secrets never finish deleting since the image registry was removed
component: image-registry
severity: warning
explanation: >-
  Pull secrets that 4.16 and earlier generated for service accounts carry the finalizer
  openshift.io/legacy-token. The controller that removes it stops when the internal registry is
  Removed. Those secrets then stay for ever, and their namespaces stay Terminating.
remediation: |
  List the secrets that are being deleted:
  $ oc -n {{ ns }} get secrets -o custom-columns=NAME:.metadata.name,DELETED:.metadata.deletionTimestamp,FINALIZERS:.metadata.finalizers
  Remove the finalizer openshift.io/legacy-token from those secrets only, or update to a release with the fix.
applies: cluster.version.in_range(">=4.16")
inputs:
  namespaces: {objects: Namespace}
  secrets: {objects: Secret}
  configs: {objects: Config.imageregistry.operator.openshift.io}
for_each:
  stuck: >-
    namespaces.filter(n, n.is("NamespaceFinalizersRemaining") && n.condition("NamespaceFinalizersRemaining").message.contains("openshift.io/legacy-token"))
    + secrets.seen().filter(s, s.metadata.deletionTimestamp != null && "openshift.io/legacy-token" in s.metadata.finalizers)
let:
  ns: stuck.metadata.namespace.orValue(stuck.metadata.name)
when: lasted(stuck.metadata.deletionTimestamp, "10m")
message: "{{ stuck }} has been deleting {{ for_how_long(stuck.metadata.deletionTimestamp) }}, held by the finalizer openshift.io/legacy-token"
evidence: ['stuck.condition("NamespaceFinalizersRemaining")', stuck.metadata.deletionTimestamp]
since: stuck.metadata.deletionTimestamp
only_if_claimed: true
bugs:
  - id: OCPBUGS-52193
    evidence: derived
    affects: {running: ">=4.16 <4.20"}
    fixed_in: [4.16.50, 4.17.40, 4.18.24, 4.19.11, 4.20.0]
    ruled_out_by: configs.seen().exists(c, c.spec.managementState == "Managed")
    confirmed_by: configs.seen().exists(c, c.spec.managementState == "Removed")
    to_confirm: Check that managementState is Removed in configs.imageregistry.operator.openshift.io/cluster.
cases:
  - name: a namespace waits for the finalizer
    cluster: {version: 4.17.10}
    objects:
      - &removed {kind: Config, apiVersion: imageregistry.operator.openshift.io/v1, metadata: {name: cluster}, spec: {managementState: Removed}}
      - &namespace
        kind: Namespace
        metadata: {name: shop, deletionTimestamp: "2024-03-04T00:00:00Z"}
        status: {conditions: [{type: NamespaceFinalizersRemaining, status: "True", message: "Some content in the namespace has finalizers remaining: openshift.io/legacy-token in 3 resource instances"}]}
    expect: found
    bugs: {OCPBUGS-52193: confirmed}
  - name: only the secret was collected
    cluster: {version: 4.17.10}
    objects:
      - {kind: Secret, metadata: {name: builder-dockercfg-x2x4z, namespace: shop, deletionTimestamp: "2024-03-04T00:00:00Z", finalizers: [openshift.io/legacy-token]}}
    expect: found
    says: oc -n shop get secrets
    bugs: {OCPBUGS-52193: suspected}
  - name: the finalizer on a secret that is in use
    cluster: {version: 4.17.10}
    objects:
      - *removed
      - {kind: Namespace, metadata: {name: shop}}
      - {kind: Secret, metadata: {name: builder-dockercfg-x2x4z, namespace: shop, finalizers: [openshift.io/legacy-token]}}
    expect: clear
  - name: a release from before the finalizer
    cluster: {version: 4.15.10}
    objects: [*removed, *namespace]
    expect: not_applicable
  - name: the deletion has just begun
    cluster: {version: 4.17.10}
    objects:
      - *removed
      - kind: Namespace
        metadata: {name: shop, deletionTimestamp: "2024-03-05T11:58:00Z"}
        status: {conditions: [{type: NamespaceFinalizersRemaining, status: "True", message: "Some content in the namespace has finalizers remaining: openshift.io/legacy-token in 3 resource instances"}]}
    expect: clear
  - name: the registry is in use
    cluster: {version: 4.17.10}
    objects:
      - {kind: Config, apiVersion: imageregistry.operator.openshift.io/v1, metadata: {name: cluster}, spec: {managementState: Managed}}
      - *namespace
    expect: clear
