- id: OCPBUGS-36862
  title: Pull secrets multiply when something keeps removing a service account's pull-secret annotation
  component: openshift-controller-manager
  seen: >-
    Each time the openshift.io/internal-registry-pull-secret-ref annotation disappears, a new secret is made.
    A tool that keeps removing it can swamp the cluster.
  fixes:
    - {id: OCPBUGS-36862, release: 4.16.4}
  failure: [log]
  in: [{logs: openshift-controller-manager, pod: controller-manager-*}]
  words: [dockercfg, internal-registry-pull-secret-ref, secret, serviceaccount]
  source: [release notes 4.16, openshift/openshift-controller-manager@f0536caff579]

- id: OCPBUGS-54304
  title: Pulls from the internal registry fail now and then, because pull secrets are renewed too late
  component: openshift-controller-manager
  seen: >-
    A generated pull secret is refreshed only after its token has expired, which leaves a short window in
    which pods and builds cannot authenticate.
  fixes:
    - {id: OCPBUGS-54304, release: 4.18.9}
    - {id: OCPBUGS-50507, release: 4.19.0}
  failure: [not-ready, log]
  in:
    - {logs: openshift-image-registry, pod: image-registry-*}
    - {logs: openshift-controller-manager, pod: controller-manager-*}
  words: [authentication required, unauthorized, token, expired, pull secret]
  source: [release notes 4.18, release notes 4.19, openshift/openshift-controller-manager@49eb6f8ae6e8]

- id: OCPBUGS-56614
  title: Old pull secrets keep a finalizer once the registry is removed, and namespaces cannot be deleted
  component: openshift-controller-manager
  seen: >-
    Nothing clears the openshift.io/legacy-token finalizer from generated dockercfg secrets after the internal
    registry is disabled.
  fixes:
    - {id: OCPBUGS-61707, release: 4.16.50}
    - {id: OCPBUGS-61199, release: 4.17.40}
    - {id: OCPBUGS-61002, release: 4.18.24}
    - {id: OCPBUGS-56614, release: 4.19.11}
    - {id: OCPBUGS-52193, release: 4.20.0}
  failure: [not-ready]
  in: [{kind: Namespace}, {kind: Secret}]
  feature: internal image registry removed
  words: [legacy-token, finalizer, dockercfg, terminating]
  text:
    pattern: 'finalizers remaining: .*openshift\.io/legacy-token'
    basis: derived
    sample: |
      Some content in the namespace has finalizers remaining: openshift.io/legacy-token in 3 resource instances
  source:
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - release notes 4.20
    - openshift/openshift-controller-manager@90f73f7ea939
