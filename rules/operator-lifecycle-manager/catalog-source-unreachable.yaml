id: catalog-source-unreachable
title: An operator catalog is not being served
component: operator-lifecycle-manager
severity: warning
role: failure
explanation: >-
  OLM cannot connect to the registry pod of a CatalogSource, so the catalog's operators cannot be
  installed or updated. An unreachable catalog in openshift-marketplace also fails resolution for
  subscriptions that use other catalogs.
remediation: |
  See why its pod is not ready:
  $ oc -n {{ catalog.metadata.namespace }} get pods -l olm.catalogSource={{ catalog }}
  $ oc -n {{ catalog.metadata.namespace }} describe catalogsource {{ catalog }}
  Make the index image pullable, or delete a catalog that nothing uses. On a disconnected cluster, set disableAllDefaultSources in OperatorHub/cluster.
inputs:
  catalogs: {objects: CatalogSource}
  pods: {objects: Pod}
for_each: {catalog: catalogs}
let:
  state: catalog.status.connectionState.lastObservedState
  servers: pods.within(catalog.metadata.namespace).seen().filter(p, p.metadata.labels["olm.catalogSource"] == catalog.metadata.name)
  words: servers.map(p, p.last_words()).flatten().first()
when:
  - state == "TRANSIENT_FAILURE" || (state == null && catalog.status.message != null)
  - '!cluster.changing && !cluster.installing && lasted(catalog.metadata.creationTimestamp, "10m")'
  # The pod is replaced whenever the index image changes, and is slow to start.
  - servers.all(p, !p.ready() && lasted(p.metadata.creationTimestamp, "10m"))
split_by: catalog.metadata.name
message: "Catalog {{ catalog.metadata.namespace }}/{{ catalog }} is not served: {{ words.text.orValue(catalog.status.message).orValue(state) }}"
subjects: [catalog, servers]
evidence: [words, catalog.status.message.orValue(state)]
cases:
  - name: its pod never becomes ready
    objects:
      - &catalog
        kind: CatalogSource
        metadata: {name: mirror, namespace: openshift-marketplace, creationTimestamp: "2024-01-01T00:00:00Z"}
        status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}
    expect: found
    says: TRANSIENT_FAILURE
  - name: its pod cannot be created
    objects:
      - {kind: CatalogSource, metadata: {name: mirror, namespace: shop}, status: {message: "couldn't ensure registry server - error ensuring pod"}}
    expect: found
    says: error ensuring pod
  - name: its pod was replaced a minute ago
    objects:
      - *catalog
      - {kind: Pod, metadata: {name: mirror-x2x4z, namespace: openshift-marketplace, creationTimestamp: "2024-03-05T11:59:00Z", labels: {olm.catalogSource: mirror}}}
    expect: clear
  - name: it is served
    objects:
      - kind: CatalogSource
        metadata: {name: mirror, namespace: openshift-marketplace, creationTimestamp: "2024-01-01T00:00:00Z"}
        status: {connectionState: {lastObservedState: READY}}
    expect: clear
  - name: its pod moves during an update
    cluster: {version: 4.14.1, target: 4.14.2}
    objects: [*catalog]
    expect: clear
