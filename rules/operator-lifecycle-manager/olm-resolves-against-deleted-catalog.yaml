id: olm-resolves-against-deleted-catalog
title: OLM still resolves subscriptions against a catalog that was deleted
component: operator-lifecycle-manager
severity: warning
explanation: >-
  The catalog operator keeps a deleted CatalogSource in its resolver cache, and goes on dialling a
  service that is gone. One unreachable source fails the whole resolution, so no operator in the
  namespace can be installed or updated.
remediation: |
  Confirm that {{ hit.captures.catalog }} is not among the catalogs:
  $ oc get catalogsources -A
  Empty the cache with `oc -n openshift-operator-lifecycle-manager delete pod -l app=catalog-operator`. Running operators are not disturbed.
signature:
  pattern: 'failed to populate resolver cache from source (?<catalog>[^/\s:]+)\S* failed to list bundles: .*no such host'
  in: [{kind: Subscription}, {logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}]
  per: [catalog]
inputs:
  catalogs: {objects: CatalogSource}
when: catalogs.named(hit.captures.catalog).seen().size() == 0
key: "{{ hit.captures.catalog }}"
message: "{{ hit.where }} cannot be resolved against the catalog {{ hit.captures.catalog }}: {{ hit.text }}"
only_if_claimed: true
bugs:
  - id: OCPBUGS-38290
    fixed_in: [release-4.12, release-4.13, release-4.14, release-4.15, release-4.16]
    confirmed_by: catalogs.seen().size() > 0
    to_confirm: Run `oc get catalogsources -A`. If {{ hit.captures.catalog }} is listed, its pod or service is down and this is not the bug.
sources:
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/registry/resolver/source_registry.go, text: 'failed to list bundles'}
  - {repo: openshift/operator-framework-olm, release: release-4.11, file: staging/operator-lifecycle-manager/pkg/controller/registry/resolver/cache/cache.go, text: 'failed to populate resolver cache from source'}
cases:
  - name: the catalog is gone
    cluster: {version: 4.14.20}
    objects:
      - &subscription
        kind: Subscription
        apiVersion: operators.coreos.com/v1alpha1
        metadata: {name: widgets, namespace: shop}
        status:
          conditions:
            - {type: ResolutionFailed, status: "True", message: 'failed to populate resolver cache from source old-index/openshift-marketplace: failed to list bundles: rpc error: code = Unavailable desc = connection error: desc = "transport: Error while dialing: dial tcp: lookup old-index.openshift-marketplace.svc on 192.0.2.10:53: no such host"'}
      - {kind: CatalogSource, metadata: {name: redhat-operators, namespace: openshift-marketplace}}
    expect: found
    says: the catalog old-index
    bugs: {OCPBUGS-38290: confirmed}
  - name: the catalogs were not collected
    cluster: {version: 4.14.20}
    objects: [*subscription]
    expect: found
    bugs: {OCPBUGS-38290: suspected}
  - name: the catalog exists and is only unreachable
    cluster: {version: 4.14.20}
    objects: [*subscription, {kind: CatalogSource, metadata: {name: old-index, namespace: openshift-marketplace}}]
    expect: clear
