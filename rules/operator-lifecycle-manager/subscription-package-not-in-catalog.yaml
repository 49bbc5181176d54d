id: subscription-package-not-in-catalog
title: A subscription asks for a package or channel that its catalog lacks
component: operator-lifecycle-manager
severity: warning
role: class
explanation: >-
  The catalog is served, and has no bundle in the package and channel that the Subscription names.
  Channels are dropped between releases, and mirrored catalogs hold only what was selected. OLM
  cannot resolve the namespace, so none of its operators is installed or updated.
remediation: |
  Compare what is asked for with what the catalogs offer:
  $ oc get subscriptions.operators.coreos.com -A
  $ oc get packagemanifests -o custom-columns=NAME:.metadata.name,CATALOG:.status.catalogSource,CHANNELS:.status.channels[*].name
  Correct the Subscription's channel, source or startingCSV, or add the package to the mirror.
signature:
  pattern: 'constraints not satisfiable: .*no operators found (?:in (?:channel|package)|with name|from catalog|matching the criteria)'
  in: [{kind: Subscription}, {kind: Namespace}, {logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}]
when: hit.source == "condition" || hit.trouble() != "none"
explained_by: [catalog-source-unreachable]
split_by: hit.text.extract(r'package ([\w.-]*\w)')
sources:
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/registry/resolver/resolver.go, text: 'no operators found in channel'}
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/registry/resolver/resolver.go, text: 'no operators found in package'}
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/registry/resolver/resolver.go, text: 'no operators found with name'}
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/registry/resolver/resolver.go, text: 'no operators found from catalog'}
cases:
  - name: the channel is gone
    logs:
      openshift-operator-lifecycle-manager/catalog-operator-1/catalog-operator: |
        2024-03-05T11:59:00.000000000Z sync "shop" failed: constraints not satisfiable: no operators found in channel 4.7 of package widgets in the catalog referenced by subscription widgets
        2024-03-05T11:59:10.000000000Z sync "shop" failed: constraints not satisfiable: no operators found in channel 4.7 of package widgets in the catalog referenced by subscription widgets
        2024-03-05T11:59:20.000000000Z sync "shop" failed: constraints not satisfiable: no operators found in channel 4.7 of package widgets in the catalog referenced by subscription widgets
    expect: found
  - name: the catalog is restarting
    logs:
      openshift-operator-lifecycle-manager/catalog-operator-1/catalog-operator: |
        2024-03-05T11:59:00.000000000Z sync "shop" failed: error using catalog widgets: failed to list bundles
        2024-03-05T11:59:10.000000000Z sync "shop" failed: error using catalog widgets: failed to list bundles
        2024-03-05T11:59:20.000000000Z sync "shop" failed: error using catalog widgets: failed to list bundles
    expect: clear
  - name: the errors stopped an hour ago
    logs:
      openshift-operator-lifecycle-manager/catalog-operator-1/catalog-operator: |
        2024-03-05T10:59:00.000000000Z sync "shop" failed: constraints not satisfiable: no operators found in channel 4.7 of package widgets in the catalog referenced by subscription widgets
        2024-03-05T10:59:10.000000000Z sync "shop" failed: constraints not satisfiable: no operators found in channel 4.7 of package widgets in the catalog referenced by subscription widgets
        2024-03-05T10:59:20.000000000Z sync "shop" failed: constraints not satisfiable: no operators found in channel 4.7 of package widgets in the catalog referenced by subscription widgets
    expect: clear
