# What blocks an update, for `must-diagnose risks`. docs/risks.md describes the keys.

# Any active error blocks every update, unless its rule, or that of its cause, is listed here.
# A listed rule's findings block at any severity.
findings:
  every_update: [update-blocked-by-overrides]
  # The cluster-version operator honours Upgradeable=False only when the minor version changes
  # (openshift/cluster-version-operator, pkg/payload/precondition/clusterversion/upgradeable.go).
  minor_update: &gates
    - add-on-blocks-minor-update
    - admin-ack-configmap-unreadable
    - admin-gate-malformed
    - default-scc-mutated
    - dns-unmanaged-blocks-update
    - etcd-backup-failed
    - etcd-backup-never-starts
    - extension-blocks-minor-update
    - ingress-certificate-lacks-san
    - ingress-haproxy-version-blocks-update
    - ingress-service-edited
    - ingress-sha1-certificate-blocks-update
    - kubelet-skew-blocks-update
    - network-migration-blocks-update
    - operator-not-upgradeable
    - root-credential-missing-blocks-update
    - sdn-blocks-update
    - update-blocked-by-boot-image-errors
    - update-blocked-by-certificate-rotation-override
    - update-blocked-by-cgroup-v1
    - update-blocked-by-degraded-pool
    - update-blocked-by-feature-set
    - update-blocked-by-image-policy-name
    - update-blocked-by-interrupted-build
    - update-blocked-by-manual-credentials
    - update-blocked-by-newer-kubelet
    - update-blocked-by-old-boot-image
    - update-blocked-by-pending-deletions
    - update-blocked-by-rhel-nodes
    - update-blocked-by-service-ca-override
    - update-blocked-by-unsupported-overrides
    - update-needs-admin-ack
    - update-refused-not-upgradeable
    - vsphere-too-old-for-csi
  # These are about the release that was asked for, and end when another is.
  requested_update: [update-path-not-allowed, update-refused, update-refused-during-update, update-signature-not-verified]

inputs:
  alerts: {objects: Alert}
  budgets: {objects: PodDisruptionBudget}
  csvs: {objects: ClusterServiceVersion.operators.coreos.com}
  nodes: {objects: Node.core}
  operators: {objects: ClusterOperator}
  pools: {objects: MachineConfigPool}
  request_counts: {objects: APIRequestCount}
  versions: {objects: ClusterVersion}

let:
  # 5.0 is the same release as 4.23 (openshift/operator-framework-olm, normalizeOCPVersion).
  from_minor: 'update.from.minor() + (update.from.startsWith("5.") ? 23 : 0)'
  to_minor: 'update.to.minor() + (update.to.startsWith("5.") ? 23 : 0)'
  # Preconditions are tested once, before an update begins.
  is_gated: update.changes_minor && !update.under_way

# States that are no fault today, or that a rule allows a grace for, but that an update would run into.
checks:
  - rule: update-path-not-allowed
    when: [update.goes_back]
    message: "{{ update.to }} is older than {{ update.from }}, and an update cannot go back"
    remediation: |
      Choose one of the releases that the cluster is offered:
      $ oc adm upgrade

  - rule: update-path-not-allowed
    when: [update.from != null, to_minor - from_minor > 1]
    message: "{{ update.to }} is {{ to_minor - from_minor }} minor releases beyond {{ update.from }}, and an update cannot skip one"
    remediation: |
      Update to each minor release in turn, starting with one that the cluster is offered:
      $ oc adm upgrade

  - rule: install-not-finished
    when: [cluster.installing]
    message: The install has not completed
    remediation: Let the install finish first. `must-diagnose analyze` says what holds it up.

  - rule: update-not-finished
    when: [cluster.updating, is_gated]
    message: The update to {{ cluster.target_version }} has not completed
    remediation: |
      Let it finish before you ask for another minor release:
      $ oc adm upgrade

  - rule: node-not-ready
    for_each: {node: nodes}
    when:
      - node.condition("Ready") != null && !node.ready()
      # An update reboots each node.
      - '!(update.under_way && node.machine_config("state") in ["Working", "Rebooting"])'
    message: Node {{ node }} is not ready, and counts against its pool's maxUnavailable
    remediation: |
      Bring it back, or remove it from the cluster:
      $ oc describe node {{ node }}

  - rule: pool-degraded
    applies: '!cluster.hosted'
    for_each: {pool: pools}
    when: ['pool.is("Degraded") || pool.is("NodeDegraded") || pool.is("RenderDegraded")']
    message: Pool {{ pool }} is degraded
    remediation: |
      The pool's conditions name the nodes and quote their errors:
      $ oc describe machineconfigpool {{ pool }}

  - rule: pool-paused
    applies: '!cluster.hosted'
    for_each: {pool: pools}
    when: [pool.spec.paused, pool.status.machineCount != 0]
    message: Pool {{ pool }} is paused, so its nodes would stay on the old release
    remediation: >-
      Unless you mean to update these nodes later, as in a control-plane-only update, run
      `oc patch machineconfigpool {{ pool }} --type merge -p '{"spec":{"paused":false}}'`.

  - rule: budget-allows-no-disruption
    also_found_by: [drain-blocked-by-budget]
    # A single node is not drained.
    applies: '!cluster.single_node'
    for_each: {budget: budgets}
    when:
      - budget.status.disruptionsAllowed == 0 && budget.status.expectedPods > 0
      - '!(budget.spec.unhealthyPodEvictionPolicy == "AlwaysAllow" && budget.status.currentHealthy == 0)'
      # While nodes roll, a budget is rightly used up by the one that is away.
      - '!cluster.changing || (budget.status.currentHealthy >= budget.status.expectedPods && !budget.metadata.name.endsWith("guard-pdb"))'
    message: >-
      Budget {{ budget.metadata.namespace }}/{{ budget }} allows no disruption, with
      {{ budget.status.currentHealthy }} of {{ budget.status.expectedPods }} pods healthy, so a drain would not finish
    remediation: |
      Make its pods healthy, add a replica, or relax the budget until the update is over:
      $ oc -n {{ budget.metadata.namespace }} describe poddisruptionbudget {{ budget }}

  # Alerts cover the namespaces that a gather leaves out
  # (openshift/cluster-kube-controller-manager-operator, manifests).
  - rule: budget-allows-no-disruption
    applies: '!cluster.single_node'
    for_each: {alert: alerts.seen()}
    when:
      - alert.state == "firing" && alert.labels.alertname in ["PodDisruptionBudgetAtLimit", "PodDisruptionBudgetLimit"]
      - budgets.seen().within(alert.labels["namespace"]).named(alert.labels.poddisruptionbudget).size() == 0
    message: >-
      Budget {{ alert.labels["namespace"] }}/{{ alert.labels.poddisruptionbudget }} allows no disruption,
      says the alert {{ alert.labels.alertname }}, so a drain would not finish
    remediation: |
      Make its pods healthy, add a replica, or relax the budget until the update is over:
      $ oc -n {{ alert.labels["namespace"] }} describe poddisruptionbudget {{ alert.labels.poddisruptionbudget }}

  - rule: operator-not-upgradeable
    also_found_by: *gates
    applies: is_gated
    for_each: {co: operators}
    when: ['co.is_not("Upgradeable")']
    message: '{{ co }} is not upgradeable: {{ co.condition("Upgradeable").message.orValue("it gives no reason") }}'
    remediation: |
      Read the whole Upgradeable condition, which says what to change:
      $ oc describe clusteroperator {{ co }}

  - rule: operator-not-upgradeable
    also_found_by: *gates
    applies: is_gated
    for_each: {version: versions}
    when: ['version.is_not("Upgradeable")', '!operators.seen().exists(co, co.is_not("Upgradeable"))']
    message: 'The cluster is not upgradeable: {{ version.condition("Upgradeable").message.orValue("it gives no reason") }}'
    remediation: |
      Read the whole Upgradeable condition, which says what to change:
      $ oc adm upgrade

  # OLM reports only on the next minor release, and the property holds for any target
  # (openshift/operator-framework-olm, pkg/controller/operators/openshift/helpers.go).
  - rule: add-on-blocks-minor-update
    applies: is_gated
    for_each: {csv: csvs}
    let:
      properties: >-
        [csv.metadata.annotations["operatorframework.io/properties"].parsed().properties,
         csv.metadata.annotations["olm.properties"].parsed()].flatten()
      maximum: properties.filter(p, p.type == "olm.maxOpenShiftVersion").map(p, string(p.value).replace('"', "")).first()
    when:
      - csv.status.reason != "Copied" && maximum.minor() != null
      - 'maximum.minor() + (maximum.startsWith("5.") ? 23 : 0) < to_minor'
    message: Add-on {{ csv.metadata.namespace }}/{{ csv }} supports OpenShift only up to {{ maximum }}
    remediation: |
      Update it to a version that supports {{ update.to }}, or uninstall it:
      $ oc -n {{ csv.metadata.namespace }} get subscriptions.operators.coreos.com

  - rule: removed-api-in-use
    applies: is_gated && update.from != null
    for_each: {api: request_counts}
    let:
      # OpenShift 4.y has Kubernetes 1.(y + 13).
      removed_in: api.status.removedInRelease.minor() - 13
      callers: '[[api.status.currentHour], api.status.last24h].flatten().map(h, h.byNode).flatten().map(n, n.byUser).flatten()'
      # These list every API that exists. The alert APIRemovedInNextReleaseInUse ignores them too
      # (openshift/cluster-kube-apiserver-operator, bindata).
      clients: >-
        callers.filter(c, !c.userAgent.matches("^(kube-controller-manager|cluster-policy-controller)/"))
        .map(c, c.username).distinct()
    when:
      - api.status.removedInRelease != null && api.status.requestCount > 0
      - removed_in > from_minor && removed_in <= to_minor
      - clients.size() > 0 || callers.size() == 0
    message: >-
      {{ api }} is removed in Kubernetes {{ api.status.removedInRelease }}, and was called in the last day by
      {{ clients.size() > 0 ? clients : "clients that were not recorded" }}
    remediation: |
      Move those clients to the API's newer version. This lists them:
      $ oc get apirequestcount {{ api }} -o yaml

# Said with every answer.
notes:
  - A must-gather may lack the disruption budgets of users' namespaces. Add the output of `oc get poddisruptionbudgets -A -o yaml` as another path.
