- id: BZ-1713228
  title: An update never starts when the API server on the cluster-version operator's node is down
  component: cluster-version
  source:
    - 'https://bugzilla.redhat.com/show_bug.cgi?id=1713228'
    - openshift/cluster-version-operator@f0f00ff9b9
    - openshift/cluster-version-operator@79742d717c
    - 'openshift/cluster-version-operator@84fb03884b:pkg/start/start.go'

- id: BZ-1840343
  title: 'An example: the requested release has no signature that the cluster can verify'
  component: cluster-version
  source:
    - 'openshift/cluster-version-operator@6e719331fb:pkg/cvo/updatepayload.go'
    - 'openshift/cluster-version-operator@6e719331fb:vendor/github.com/openshift/library-go/pkg/verify/verify.go'
    - 'openshift/cluster-version-operator@84fb03884b:pkg/verify/verify.go'
    - openshift/cluster-version-operator@a068ee368a

- id: BZ-1857478
  title: 'An example: the requested release has no signature that the cluster can verify'
  component: cluster-version
  source:
    - 'openshift/cluster-version-operator@6e719331fb:pkg/cvo/updatepayload.go'
    - 'openshift/cluster-version-operator@6e719331fb:vendor/github.com/openshift/library-go/pkg/verify/verify.go'
    - 'openshift/cluster-version-operator@84fb03884b:pkg/verify/verify.go'
    - openshift/cluster-version-operator@a068ee368a

- id: BZ-2005581
  title: The cluster-version operator removes its own service account volume, and crashes
  component: cluster-version
  fixes:
    - {release: release-4.9}
    - {release: release-4.10}
  aliases: [BZ-2006145]
  source: [openshift/cluster-version-operator@35655b93b5, openshift/cluster-version-operator@014a66a0d0]

- id: BZ-2062568
  title: 'The requested release could not be downloaded and unpacked'
  component: cluster-version
  source:
    - 'openshift/cluster-version-operator@33e65325a5:pkg/cvo/updatepayload.go'
    - 'openshift/cluster-version-operator@33e65325a5:lib/resourcebuilder/batch.go'
    - openshift/cluster-version-operator@0b3e1875d7

- id: BZ-2070805
  title: Leftovers of an interrupted release download stop every new one
  component: cluster-version
  fixes:
    - {release: release-4.10}
    - {release: release-4.11}
  aliases: [BZ-2080058]
  source: [openshift/cluster-version-operator@507b474632, openshift/cluster-version-operator@0472990dc4]

- id: BZ-2072389
  title: The cluster-version operator does not check a failed precondition again
  component: cluster-version
  fixes:
    - {release: 4.10.15}
    - {release: 4.11.0}
  aliases: [BZ-2083370]
  source:
    - openshift/cluster-version-operator@51cb979c59
    - openshift/cincinnati-graph-data@db53b2da63
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.11.0-fc.0-cluster-verison-precondition-check.yaml'
    - 'https://bugzilla.redhat.com/show_bug.cgi?id=2076793'

- id: BZ-2091770
  title: A cached release whose folder name starts with a hyphen stops every download
  component: cluster-version
  fixes:
    - {release: 4.10.20}
    - {release: release-4.11}
  aliases: [BZ-2094078]
  source:
    - openshift/cluster-version-operator@cb3a00c9f5
    - openshift/cincinnati-graph-data@c8511bce64
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.10.18-release-data-with-hyphen-prefix.yaml'

- id: BZ-2101880
  title: A leftover run-level label on a namespace keeps its operator from starting in 4.11
  component: cluster-version
  aliases: [BZ-2102834]
  source:
    - openshift/machine-config-operator@e12e61a0ee
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.11.4-stale-insights-run-level-label.yaml'
    - 'https://github.com/openshift/cloud-credential-operator/pull/472'
    - 'https://github.com/openshift/machine-api-operator/pull/1031'

- id: OCPBUGS-575
  title: The cluster-version operator does not add seccompProfile to existing deployments
  component: cluster-version
  fixes:
    - {release: release-4.11}
    - {release: release-4.12}
  aliases: [OCPBUGS-5011]
  affects: '4.11 || 4.12'
  source: [openshift/cluster-version-operator@aae14d2a04, openshift/cluster-version-operator@8966b291a6]

- id: OCPBUGS-959
  title: A leftover run-level label on a namespace keeps its operator from starting
  component: cluster-version
  source:
    - openshift/machine-config-operator@e12e61a0ee
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.11.4-stale-insights-run-level-label.yaml'
    - 'https://github.com/openshift/cloud-credential-operator/pull/472'
    - 'https://github.com/openshift/machine-api-operator/pull/1031'

- id: OCPBUGS-1458
  title: The cluster-version operator goes back from the internal load balancer to localhost
  component: cluster-version
  fixes:
    - {release: release-4.12}
    - {release: release-4.13}
  aliases: [OCPBUGS-3770]
  source:
    - openshift/cluster-version-operator@ff4a9f3663
    - openshift/cluster-version-operator@79742d717c
    - openshift/cluster-version-operator@f1dc3b6a6b

- id: OCPBUGS-19868
  title: The cluster-version operator panics while it evaluates a new update risk
  component: cluster-version
  fixes:
    - {release: release-4.12}
    - {release: release-4.13}
    - {release: release-4.14}
    - {release: release-4.15}
  aliases: [OCPBUGS-19921, OCPBUGS-20263]
  source:
    - openshift/cluster-version-operator@ed420070cb
    - openshift/cluster-version-operator@76a948a10d
    - openshift/cluster-version-operator@a091f80be7
    - openshift/cluster-version-operator@6362a2bde4

- id: OCPBUGS-22408
  title: The cluster-version operator is slow to warm its cache of update risks
  component: cluster-version
  source:
    - openshift/cluster-version-operator@ed420070cb
    - openshift/cluster-version-operator@76a948a10d
    - openshift/cluster-version-operator@a091f80be7
    - openshift/cluster-version-operator@6362a2bde4

- id: OCPBUGS-22956
  title: Without the Build capability, the build informer never syncs and the component does not start
  component: cluster-version
  seen: >-
    On a cluster installed without the Build capability, start-up waits for a cache of build objects that
    cannot be filled.
  fixes:
    - {id: OCPBUGS-22956, release: 4.15.0}
  aliases: [OCPBUGS-26510]
  failure: [not-ready]
  in:
    - {logs: openshift-controller-manager-operator}
    - {logs: openshift-cluster-version, pod: cluster-version-operator-*}
  feature: Build capability disabled
  words: [build, informer, capability, sync]
  source: [release notes 4.15]

- id: OCPBUGS-50589
  title: A custom SCC is applied to the pod that fetches the release, and the update cannot begin
  component: cluster-version
  seen: >-
    The version-* pods name no SCC, so admission may give them a site's own. They need root and write access
    to the host's /etc, and so cannot deliver the new release.
  fixes:
    - {id: OCPBUGS-50591, release: 4.15.49}
    - {id: OCPBUGS-50590, release: 4.16.38}
    - {id: OCPBUGS-50589, release: 4.17.21}
    - {id: OCPBUGS-46410, release: 4.18.0}
    - {id: OCPBUGS-31462, release: 4.19.0}
  failure: [update-stuck]
  in: [{logs: openshift-cluster-version, pod: version-*}, {operator: cluster-version}]
  feature: a custom security context constraint
  words: [version-, scc, retrievepayload, releaseaccepted, read-only]
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - openshift/cluster-version-operator@3646a107905b

- id: OCPBUGS-52258
  title: The cluster-version operator may not read the release that it downloaded
  component: cluster-version
  source: [openshift/cluster-version-operator@b4119c206c]

- id: OCPBUGS-55156
  title: The cluster-version operator panics soon after it starts, in a race between its goroutines
  component: cluster-version
  seen: >-
    On rare starts the sync worker is woken by a change to a managed resource before it has any work, and
    dereferences a nil pointer. The pod restarts.
  fixes:
    - {id: OCPBUGS-55156, release: 4.16.40}
    - {id: OCPBUGS-32678, release: 4.17.0}
  failure: [crash]
  in: [{logs: openshift-cluster-version, pod: cluster-version-operator-*}]
  words: [nil pointer, calculatenextfrom, syncworker, sync_worker]
  text:
    pattern: 'invalid memory address or nil pointer dereference'
    followed_by: 'pkg/cvo\.\(\*SyncWork\)\.calculateNextFrom\('
    basis: quoted
    sample: |
      panic: runtime error: invalid memory address or nil pointer dereference

      goroutine 214 [running]:
      github.com/openshift/cluster-version-operator/pkg/cvo.(*SyncWork).calculateNextFrom(...)
  source: [release notes 4.16, release notes 4.17, openshift/cluster-version-operator@d0d0d6e76141]

- id: OCPBUGS-62868
  title: Metrics of a hosted cluster's version operator cannot be scraped, because it demands a token
  component: cluster-version
  seen: >-
    From 4.18.23 and 4.19.9 the metrics endpoint requires a bearer token, which the scraper of a hosted
    control plane does not send.
  fixes:
    - {id: OCPBUGS-62869, release: 4.18.27}
    - {id: OCPBUGS-62868, release: 4.19.17}
    - {id: OCPBUGS-62867, release: 4.20.1}
  affects: '>=4.18.23'
  failure: [alert]
  in: [{logs: '*', pod: cluster-version-operator-*}]
  topology: hosted
  words: [metrics, bearer, authorization, targetdown]
  source: [release notes 4.18, release notes 4.19, release notes 4.20, openshift/cluster-version-operator@69444928d785]

- id: OCPBUGS-76532
  title: The cluster-version operator of a hosted cluster cannot reach metrics to evaluate update risks
  component: cluster-version
  seen: >-
    Conditional updates stay unevaluated, because the operator has no access to the monitoring stack's
    Prometheus.
  fixes:
    - {id: OCPBUGS-76534, release: 4.16.59}
    - {id: OCPBUGS-76533, release: 4.17.52}
    - {id: OCPBUGS-76532, release: 4.18.36}
    - {id: OCPBUGS-76531, release: 4.19.27}
    - {id: OCPBUGS-76324, release: 4.20.17}
  failure: [update-stuck]
  in: [{logs: '*', pod: cluster-version-operator-*}, {operator: cluster-version}]
  platform: [AWS]
  topology: hosted
  feature: ROSA with RHOBS monitoring
  words: [evaluationfailed, promql, prometheus, rhobs, conditional]
  source: [release notes 4.16, release notes 4.17, release notes 4.18, release notes 4.19, release notes 4.20]
