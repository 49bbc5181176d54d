id: csv-orphaned-from-subscription
title: An installed operator has lost the link to its subscription
component: operator-lifecycle-manager
severity: warning
explanation: >-
  The ClusterServiceVersion is installed, but no Subscription records it as its own. The resolver
  then treats it as a rival of the version that the Subscription asks for, and reports "constraints
  not satisfiable". No operator in the namespace is installed or updated until one of the two goes.
remediation: |
  Compare the installed versions with those that the subscriptions record:
  $ oc -n {{ ns }} get clusterserviceversions
  $ oc -n {{ ns }} get subscriptions.operators.coreos.com -o custom-columns=NAME:.metadata.name,INSTALLED:.status.installedCSV
  Save the Subscription, delete it and the ClusterServiceVersion {{ hit.captures.csv }}, and create the Subscription again.
  DANGER: Do not delete the operator's CRDs. That deletes every resource of those kinds.
signature:
  pattern: 'clusterserviceversion (?<csv>\S+) exists and is not referenced by a subscription'
  in: [{kind: Subscription}, {kind: Namespace}, {logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}]
let:
  ns: 'hit.kind == "Subscription" ? hit.namespace : hit.kind == "Namespace" ? hit.name : hit.text.extract(r"sync \W([\w-]+)\W failed")'
when:
  # Healthy installs say this for a moment, before the subscription's status is written.
  - 'hit.source == "condition" ? lasted(hit.first_seen, "2m") : hit.count >= 2 && (lasted(hit.first_seen, "2m") || hit.trouble() != "none")'
key: "{{ hit.captures.csv.extract('^[^.]+') }}"
message: "{{ hit.where }}: clusterserviceversion {{ hit.captures.csv }} exists and is not referenced by a subscription"
bugs:
  - {id: "operator-framework/operator-lifecycle-manager#2201", evidence: generic}
sources:
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/registry/resolver/variable_types.go, text: 'exists and is not referenced by a subscription'}
cases:
  - name: resolution conflicts with the orphan
    objects:
      - kind: Subscription
        apiVersion: operators.coreos.com/v1alpha1
        metadata: {name: widgets, namespace: shop}
        status: {conditions: [{type: ResolutionFailed, status: "True", message: "constraints not satisfiable: subscription widgets exists, clusterserviceversion widgets.v1.2.0 exists and is not referenced by a subscription"}]}
    expect: found
    says: widgets.v1.2.0
  - name: one line in the middle of an install
    logs:
      openshift-operator-lifecycle-manager/catalog-operator-1/catalog-operator: |
        2024-03-05T11:59:00.000000000Z E0305 11:59:00.000000 1 queueinformer_operator.go:319] sync "shop" failed: constraints not satisfiable: clusterserviceversion widgets.v1.2.0 exists and is not referenced by a subscription
    expect: clear
  - name: the catalog operator says little else
    logs:
      openshift-operator-lifecycle-manager/catalog-operator-1/catalog-operator: |
        2024-03-05T11:59:00.000000000Z sync "shop" failed: constraints not satisfiable: clusterserviceversion widgets.v1.2.0 exists and is not referenced by a subscription
        2024-03-05T11:59:10.000000000Z sync "shop" failed: constraints not satisfiable: clusterserviceversion widgets.v1.2.0 exists and is not referenced by a subscription
        2024-03-05T11:59:20.000000000Z sync "shop" failed: constraints not satisfiable: clusterserviceversion widgets.v1.2.0 exists and is not referenced by a subscription
    expect: found
