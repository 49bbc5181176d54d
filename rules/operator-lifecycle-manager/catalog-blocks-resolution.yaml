id: catalog-blocks-resolution
title: An unreachable catalog keeps OLM from resolving subscriptions
component: operator-lifecycle-manager
severity: warning
role: failure
explanation: >-
  OLM reads every CatalogSource that a namespace can see before it installs or updates anything
  there. One catalog's registry pod does not answer, so subscriptions to the healthy catalogs fail
  too.
remediation: |
  See why the pod of {{ hit.captures.catalog }} is not ready:
  $ oc -n {{ hit.captures.home }} get pods -l olm.catalogSource={{ hit.captures.catalog }} -o wide
  Repair it or delete that CatalogSource. On a disconnected cluster, set disableAllDefaultSources in OperatorHub/cluster.
signature:
  pattern:
    - 'error using catalogsource (?<home>[\w-]+)/(?<catalog>[\w.-]+): .*code = (?:Unavailable|DeadlineExceeded)'
    - '(?:failed to populate resolver cache from source|error using catalog) (?<catalog>[\w.-]+)(?:/| \(in namespace )(?<home>[\w-]+)\)?: .*code = (?:Unavailable|DeadlineExceeded)'
  in: [{kind: Subscription}]
only_if_failing: true
# Catalog pods move with every drain.
when: '!cluster.changing && !cluster.installing'
explains: [subscription-not-resolved, connection-refused, connection-times-out]
explained_by: [catalog-source-unreachable, catalog-cache-invalid, catalog-content-invalid]
split_by: hit.captures.catalog
sources:
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/registry/resolver/cache/cache.go, text: 'error using catalogsource %s/%s'}
  - {repo: openshift/operator-framework-olm, release: release-4.11, file: staging/operator-lifecycle-manager/pkg/controller/registry/resolver/cache/cache.go, text: 'failed to populate resolver cache from source'}
cases:
  - name: the pod is down
    objects:
      - &subscription
        kind: Subscription
        apiVersion: operators.coreos.com/v1alpha1
        metadata: {name: widgets, namespace: shop}
        status: {conditions: [{type: ResolutionFailed, status: "True", message: "failed to populate resolver cache from source tools/openshift-marketplace: failed to list bundles: rpc error: code = Unavailable"}]}
    expect: found
  - name: the catalogs answer
    objects:
      - kind: Subscription
        apiVersion: operators.coreos.com/v1alpha1
        metadata: {name: widgets, namespace: shop}
        status: {conditions: [{type: ResolutionFailed, status: "True", message: "constraints not satisfiable: subscription widgets exists"}]}
    expect: clear
  - name: newer releases name the namespace first
    objects:
      - kind: Subscription
        apiVersion: operators.coreos.com/v1alpha1
        metadata: {name: widgets, namespace: shop}
        status: {conditions: [{type: ResolutionFailed, status: "True", message: "error using catalogsource openshift-marketplace/tools: error encountered while listing bundles: rpc error: code = Unavailable"}]}
    expect: found
    says: oc -n openshift-marketplace get pods -l olm.catalogSource=tools
  - name: the catalog's pod moves during an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects: [*subscription]
    expect: clear
