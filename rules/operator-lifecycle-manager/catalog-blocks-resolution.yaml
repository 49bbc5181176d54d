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
  pattern: '(?:failed to populate resolver cache from source|error using catalog) (?<catalog>[\w.-]+)(?:/| \(in namespace )(?<home>[\w-]+)\)?: .*code = (?:Unavailable|DeadlineExceeded)'
  in: [{kind: Subscription}]
# Catalog pods move with every drain.
only_if_failing: true
when: '!cluster.changing && !cluster.installing'
explains: [subscription-not-resolved, connection-refused, connection-times-out]
explained_by: [catalog-source-unreachable]
cases:
  - name: the pod is down
    objects:
      - kind: Subscription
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
