- id: operator-framework/operator-lifecycle-manager#2201
  title: 'An example: an installed operator has lost the link to its subscription'
  component: operator-lifecycle-manager
  source:
    - 'openshift/operator-framework-olm@ebb4675598:staging/operator-lifecycle-manager/pkg/controller/registry/resolver/variable_types.go'
    - 'https://github.com/operator-framework/operator-lifecycle-manager/issues/2201'

- id: OCPBUGS-5523
  title: The catalog operator crashes on a race in its subscription metrics
  component: operator-lifecycle-manager
  fixes:
    - {release: release-4.12}
    - {release: release-4.13}
  aliases: [OCPBUGS-6260]
  source: [openshift/operator-framework-olm@1c4396a578, openshift/operator-framework-olm@2fe8e470f6]

- id: OCPBUGS-6771
  title: A bundle unpack job that passes its deadline is never tried again
  component: operator-lifecycle-manager
  seen: >-
    An operator's install or upgrade fails for good once the job has run for ten minutes, even if the cause
    has gone.
  fixes:
    - {id: OCPBUGS-6771, release: 4.15.0}
  aliases: [OCPBUGS-29194]
  failure: [not-ready]
  in:
    - {kind: Subscription}
    - {kind: InstallPlan}
    - {logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}
  words: [bundle unpacking failed, deadlineexceeded, unpack, job]
  source: [release notes 4.15]

- id: OCPBUGS-8659
  title: The catalog operator tries to reach catalog sources that have been deleted
  component: operator-lifecycle-manager
  seen: >-
    The resolver takes its list of sources from a cache that still holds them.
  fixes:
    - {id: OCPBUGS-8659, release: 4.17.0}
  failure: [degraded, log]
  in: [{kind: Subscription}, {logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}]
  words: [catalog, failed to populate, no such host, resolutionfailed]
  source: [release notes 4.17]

- id: OCPBUGS-28744
  title: OLM crashes in a loop over objects that it cannot label, and blocks the cluster's update
  component: operator-lifecycle-manager
  seen: >-
    Services with duplicate owner references cannot be labelled. Each OLM controller finds unlabelled objects
    at start-up, labels what it can, and exits to start again.
  fixes:
    - {id: OCPBUGS-28744, release: 4.16.0}
  failure: [crash, update-stuck]
  in:
    - {logs: openshift-operator-lifecycle-manager, pod: olm-operator-*}
    - {logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}
  words: [ownerreference, owner, labelled, re-start, nonconforming, duplicate]
  source: [release notes 4.16, openshift/operator-framework-olm@5748166b2df2]

- id: OCPBUGS-29116
  title: A Subscription keeps ResolutionFailed after its catalog has come back
  component: operator-lifecycle-manager
  seen: >-
    The condition set while the catalog was unreachable is never cleared.
  fixes:
    - {id: OCPBUGS-29116, release: 4.15.0}
  failure: [degraded]
  in: [{kind: Subscription}]
  words: [resolutionfailed, catalog, subscription]
  source: [release notes 4.15]

- id: OCPBUGS-31080
  title: 'OLM fails installed operators because their own objects already exist'
  component: operator-lifecycle-manager
  source:
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.15.10-OLMOperatorsInFailedState.yaml'
    - openshift/cincinnati-graph-data@843cac809c
    - openshift/cincinnati-graph-data@c0783aa5eb
    - openshift/operator-framework-olm@f6374fbc52

- id: OCPBUGS-32311
  title: Operator installs fail because OLM creates objects that exist but are not in its cache
  component: operator-lifecycle-manager
  seen: >-
    OLM misses existing objects such as role bindings and services, and its attempt to create them is refused.
  fixes:
    - {id: OCPBUGS-32311, release: 4.15.11}
    - {id: OCPBUGS-24009, release: 4.16.0}
  aliases: [OCPBUGS-31073]
  failure: [not-ready]
  in:
    - {kind: ClusterServiceVersion}
    - {kind: InstallPlan}
    - {logs: openshift-operator-lifecycle-manager, pod: olm-operator-*}
  words: [already exists, installcomponentfailed, clusterrolebinding, service]
  source: [release notes 4.15, release notes 4.16, openshift/operator-framework-olm@f6374fbc52a3]

- id: OCPBUGS-34979
  title: Catalog pods get the wrong security context when their source names none
  component: operator-lifecycle-manager
  seen: >-
    Without spec.grpcPodConfig.securityContextConfig, the pod's security context does not follow the
    namespace's pod security level.
  fixes:
    - {id: OCPBUGS-34979, release: 4.16.3}
    - {id: OCPBUGS-29729, release: 4.17.0}
  failure: [not-ready]
  in: [{kind: CatalogSource}, {logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}]
  feature: a namespace that enforces restricted pod security
  words: [securitycontextconfig, podsecurity, restricted, legacy]
  source: [release notes 4.16, release notes 4.17, openshift/operator-framework-olm@abccea96fea3]

- id: OCPBUGS-35305
  title: Default catalog pods stay Terminating on a lost node, and are not replaced
  component: operator-lifecycle-manager
  seen: >-
    Until the pod is gone, nothing can be installed or updated from its catalog.
  fixes:
    - {id: OCPBUGS-35305, release: 4.15.20}
    - {id: OCPBUGS-32183, release: 4.16.0}
  failure: [not-ready]
  in: [{kind: CatalogSource}, {logs: openshift-marketplace}]
  words: [terminating, catalog, node, transient_failure]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-35720
  title: An operator's upgrade fails CRD validation although the new CRD brings a conversion webhook
  component: operator-lifecycle-manager
  seen: >-
    OLM checks existing resources against the new schema without being able to convert them first.
  fixes:
    - {id: OCPBUGS-35720, release: 4.15.19}
    - {id: OCPBUGS-35373, release: 4.16.1}
    - {id: OCPBUGS-31522, release: 4.17.0}
  failure: [not-ready]
  in: [{kind: InstallPlan}, {logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}]
  words: [validating existing crs, conversion, webhook, schema]
  source: [release notes 4.15, release notes 4.16, release notes 4.17, openshift/operator-framework-olm@95839e128d9a]

- id: OCPBUGS-36450
  title: An operator that was once installed and removed cannot be installed again
  component: operator-lifecycle-manager
  seen: >-
    An old unpack job lacks the label that OLM now searches by. OLM does not see it, and fails to create a job
    of the same name.
  fixes:
    - {id: OCPBUGS-36451, release: 4.15.23}
    - {id: OCPBUGS-36450, release: 4.16.4}
    - {id: OCPBUGS-32439, release: 4.17.0}
  failure: [not-ready]
  in: [{kind: Subscription}, {logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}]
  words: [already exists, unpack, job, bundle]
  source: [release notes 4.15, release notes 4.16, release notes 4.17, openshift/operator-framework-olm@28befe20a9f9]

- id: OCPBUGS-37637
  title: The catalog operator crashes after it fails to update an InstallPlan's status
  component: operator-lifecycle-manager
  seen: >-
    When the status update fails, as on a lost connection, the operator carries on with a nil InstallPlan and
    no error.
  fixes:
    - {id: OCPBUGS-37637, release: 4.18.0}
  failure: [crash]
  in: [{logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}]
  words: [nil pointer, installplan, status, syncinstallplans, updateerror]
  text:
    pattern: 'invalid memory address or nil pointer dereference'
    followed_by: 'catalog\.\(\*Operator\)\.syncInstallPlans\('
    basis: derived
    sample: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 214 [running]:
      github.com/operator-framework/operator-lifecycle-manager/pkg/controller/operators/catalog.(*Operator).syncInstallPlans(...)
  source: [release notes 4.18, openshift/operator-framework-olm@9500f2725e2c]

- id: OCPBUGS-38290
  title: OLM still resolves subscriptions against a catalog that was deleted
  component: operator-lifecycle-manager
  fixes:
    - {release: release-4.12}
    - {release: release-4.13}
    - {release: release-4.14}
    - {release: release-4.15}
    - {release: release-4.16}
  aliases: [OCPBUGS-38383, OCPBUGS-38544, OCPBUGS-38608, OCPBUGS-38610]
  source:
    - openshift/operator-framework-olm@9abf1024ff
    - openshift/operator-framework-olm@f9c0881669
    - openshift/operator-framework-olm@5cf4c77a4d
    - openshift/operator-framework-olm@cf125801cf

- id: OCPBUGS-41217
  title: A catalog's pod is not replaced after a node failure if the source has no registryPoll
  component: operator-lifecycle-manager
  seen: >-
    OLM looks for dead pods only when it polls.
  fixes:
    - {id: OCPBUGS-41217, release: 4.16.12}
    - {id: OCPBUGS-39574, release: 4.17.0}
    - {id: OCPBUGS-36661, release: 4.18.0}
  failure: [not-ready]
  in: [{kind: CatalogSource}, {logs: openshift-marketplace}]
  feature: a CatalogSource without registryPoll
  words: [registrypoll, catalog, node, transient_failure]
  source: [release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-41677
  title: An operator's upgrade stays pending when it has very many custom resources
  component: operator-lifecycle-manager
  seen: >-
    OLM lists them all in one request to check them against the new CRD, and the API server times out.
  workaround: >-
    Uninstall the operator and install it again.
  fixes:
    - {id: OCPBUGS-41819, release: 4.15.34}
    - {id: OCPBUGS-41677, release: 4.16.14}
    - {id: OCPBUGS-41549, release: 4.17.0}
    - {id: OCPBUGS-35358, release: 4.18.0}
  failure: [not-ready]
  in: [{kind: InstallPlan}, {logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}]
  feature: many custom resources of one kind
  words: [validating existing crs, timeout, listing, installplan]
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - openshift/operator-framework-olm@de4355116eb3

- id: OCPBUGS-43581
  title: OLM logs TLS handshake errors when collect-profiles renews its certificate
  component: operator-lifecycle-manager
  seen: >-
    The job uses its new client certificate before the servers have received it. The notes say that CSV
    upgrades failed with it.
  fixes:
    - {id: OCPBUGS-43581, release: 4.18.0}
  failure: [log]
  in:
    - {logs: openshift-operator-lifecycle-manager, pod: olm-operator-*}
    - {logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}
    - {logs: openshift-operator-lifecycle-manager, pod: collect-profiles-*}
  words: [tls, handshake, collect-profiles, certificate]
  source: [release notes 4.18, openshift/operator-framework-olm@b980e95a56dc]

- id: OCPBUGS-44802
  title: OLM fails for a service account that has no token secret
  component: operator-lifecycle-manager
  seen: >-
    OLM expects Kubernetes to have made a token secret for the account, which it no longer does.
  fixes:
    - {id: OCPBUGS-44802, release: 4.16.24}
    - {id: OCPBUGS-44760, release: 4.17.6}
    - {id: OCPBUGS-42360, release: 4.18.0}
  failure: [not-ready]
  in: [{kind: InstallPlan}, {logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}]
  feature: an OperatorGroup with a service account
  words: [api secret, service account, token, operatorgroup]
  text:
    pattern: 'the service account does not have any API secret'
    basis: derived
    sample: |
      the service account does not have any API secret sa=shop/installer
  source: [release notes 4.16, release notes 4.17, release notes 4.18, openshift/operator-framework-olm@649dfc4dc0a7]

- id: OCPBUGS-45845
  title: Subscriptions end in ConstraintsNotSatisfiable because a namespace is resolved twice at once
  component: operator-lifecycle-manager
  seen: >-
    Two resolutions race, and the CSV is left with no link to its Subscription. The state does not mend
    itself.
  fixes:
    - {id: OCPBUGS-48662, release: 4.15.48}
    - {id: OCPBUGS-48661, release: 4.16.32}
    - {id: OCPBUGS-45845, release: 4.17.14}
    - {id: OCPBUGS-48660, release: 4.18.0}
    - {id: OCPBUGS-48486, release: 4.19.0}
  failure: [degraded, not-ready]
  in: [{kind: Subscription}, {logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}]
  words: [constraintsnotsatisfiable, not referenced by a subscription, resolutionfailed, constraints not satisfiable]
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - openshift/operator-framework-olm@7788801d7846

- id: OCPBUGS-46479
  title: OLM wrongly finds existing resources invalid against an operator's new CRD, and blocks the upgrade
  component: operator-lifecycle-manager
  seen: >-
    The check reads integers as floating-point numbers, so valid custom resources fail it.
  fixes:
    - {id: OCPBUGS-46479, release: 4.15.42}
    - {id: OCPBUGS-46434, release: 4.16.28}
    - {id: OCPBUGS-46054, release: 4.17.10}
  aliases: [OCPBUGS-46018]
  failure: [not-ready]
  in:
    - {kind: InstallPlan}
    - {kind: Subscription}
    - {logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}
  words: [validating existing crs, too restrictive, must be of type integer, schema]
  text:
    pattern: 'error validating existing CRs against new CRD''s schema.*must be of type integer: \\*"number'
    basis: quoted
    sample: |
      error validating existing CRs against new CRD's schema for "widgets.example.com": updated validation is too restrictive: spec.seconds in body must be of type integer: "number"
  source: [release notes 4.15, release notes 4.16, release notes 4.17, openshift/operator-framework-olm@f690dd8788b7]

- id: OCPBUGS-47738
  title: A catalog's pod is not re-created after the kubelet evicts it
  component: operator-lifecycle-manager
  seen: >-
    The catalog operator does not count a pod with the reason TerminationByKubelet as dead.
  fixes:
    - {id: OCPBUGS-47738, release: 4.16.30}
    - {id: OCPBUGS-46474, release: 4.18.0}
  failure: [not-ready]
  in: [{kind: CatalogSource}, {logs: openshift-marketplace}]
  words: [terminationbykubelet, evicted, catalog]
  source: [release notes 4.16, release notes 4.18, openshift/operator-framework-olm@32cbf3f7b400]

- id: OCPBUGS-56098
  title: The OLM operator restarts in a loop when an object lacks the olm.managed label
  component: operator-lifecycle-manager
  seen: >-
    Objects that OLM manages, such as a CRD left by a removed operator, must have the label olm.managed=true.
    The fix only logs the cause as an error, where it was an info line.
  workaround: >-
    Label the CRDs with olm.managed=true, or delete those of operators that are no longer installed.
  fixes:
    - {id: OCPBUGS-56463, release: 4.15.53}
    - {id: OCPBUGS-56358, release: 4.16.42}
    - {id: OCPBUGS-56250, release: 4.17.31}
    - {id: OCPBUGS-56098, release: 4.18.14}
    - {id: OCPBUGS-56034, release: 4.19.0}
    - {id: OCPBUGS-53161, release: 4.20.0}
  affects: '>=4.15'
  failure: [crash]
  in:
    - {logs: openshift-operator-lifecycle-manager, pod: olm-operator-*}
    - {logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}
  words: [olm.managed, nonconforming, labelled, re-start, label]
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - release notes 4.20
    - openshift/operator-framework-olm@650a3cd62086

- id: OCPBUGS-57352
  title: Catalog snapshots time out on clusters with many subscriptions, and operators cannot be installed
  component: operator-lifecycle-manager
  seen: >-
    The cache of each catalog expires after five minutes. Failed refreshes pile up across catalog sources and
    drive up CPU use.
  fixes:
    - {id: OCPBUGS-57429, release: 4.16.46}
    - {id: OCPBUGS-57428, release: 4.17.37}
    - {id: OCPBUGS-57427, release: 4.18.20}
    - {id: OCPBUGS-57352, release: 4.19.1}
    - {id: OCPBUGS-43966, release: 4.20.0}
  failure: [not-ready, degraded]
  in: [{kind: Subscription}, {logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}]
  words: [snapshot, catalog, deadlineexceeded, failed to populate, cache]
  source:
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - release notes 4.20
    - openshift/operator-framework-olm@4a6530a4cf4e

- id: OCPBUGS-59258
  title: Operators cannot be installed while no worker is schedulable, as unpack jobs tolerate no taints
  component: operator-lifecycle-manager
  seen: >-
    Bundle unpack jobs do not inherit the catalog operator's tolerations for the control plane.
  fixes:
    - {id: OCPBUGS-59421, release: 4.18.21}
    - {id: OCPBUGS-59258, release: 4.19.5}
    - {id: OCPBUGS-58349, release: 4.20.0}
  failure: [not-ready]
  in: [{kind: Subscription}, {logs: openshift-marketplace}]
  words: [unpack, untolerated taint, bundle, pending]
  source: [release notes 4.18, release notes 4.19, release notes 4.20]

- id: OCPBUGS-77712
  title: OLM cannot reach the API server of a hosted cluster that uses a port other than 6443
  component: operator-lifecycle-manager
  seen: >-
    OLM's network policies allow egress to port 6443 only, so operators cannot be installed.
  fixes:
    - {id: OCPBUGS-77958, release: 4.20.17}
    - {id: OCPBUGS-77712, release: 4.21.6}
  aliases: [OCPBUGS-77580, OCPBUGS-77582]
  failure: [not-ready, degraded]
  in:
    - {logs: openshift-operator-lifecycle-manager, pod: olm-operator-*}
    - {logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}
    - {logs: openshift-operator-lifecycle-manager, pod: packageserver-*}
    - {kind: Subscription}
  topology: hosted
  feature: a custom API server port
  words: [networkpolicy, '6443', i/o timeout, egress]
  source: [release notes 4.20, release notes 4.21, openshift/operator-framework-olm@58e4b429bc3f]

- id: OCPBUGS-79400
  title: The catalog operator panics while it sorts bundle unpack jobs that have not failed
  component: operator-lifecycle-manager
  seen: >-
    When a bundle has two unpack jobs with no Failed condition, comparing them dereferences a nil pointer. It
    was seen in single-node installs, where operators then fail to install.
  fixes:
    - {id: OCPBUGS-81473, release: 4.18.38}
    - {id: OCPBUGS-79700, release: 4.19.28}
    - {id: OCPBUGS-79681, release: 4.20.18}
    - {id: OCPBUGS-79400, release: 4.21.9}
  failure: [crash]
  in: [{logs: openshift-operator-lifecycle-manager, pod: catalog-operator-*}]
  words: [nil pointer, sortunpackjobs, bundle, unpack, job]
  text:
    pattern: 'invalid memory address or nil pointer dereference'
    followed_by: 'bundle\.sortUnpackJobs'
    basis: derived
    sample: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 214 [running]:
      github.com/operator-framework/operator-lifecycle-manager/pkg/controller/bundle.sortUnpackJobs.func1(...)
  source:
    - release notes 4.18
    - release notes 4.19
    - release notes 4.20
    - release notes 4.21
    - openshift/operator-framework-olm@93649380ab6f
