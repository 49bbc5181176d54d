- id: BZ-1812860
  title: The etcd operator adds a duplicate member in the update to 4.4, and peer URLs collide
  component: etcd
  fixes:
    - {release: release-4.4}
    - {release: release-4.5}
  aliases: [BZ-1812584, BZ-1813341, BZ-1813190]
  source:
    - 'https://bugzilla.redhat.com/show_bug.cgi?id=1812860'
    - openshift/cluster-etcd-operator@f148210000
    - openshift/cluster-etcd-operator@c7c9345de6
    - 'openshift/cluster-etcd-operator@833490a679:pkg/operator/etcdmemberipmigrator/etcdmemberipmigrator.go'

- id: BZ-1851351
  title: etcd stays degraded by the condition of the removed IP migrator
  component: etcd
  fixes:
    - {release: release-4.6}
    - {release: release-4.7}
  aliases: [BZ-1915560]
  source:
    - openshift/cluster-etcd-operator@7df831079c
    - openshift/cluster-etcd-operator@47cdb918da
    - openshift/cluster-etcd-operator@ebd1ecad8d

- id: BZ-1869681
  title: Custom DNS forwarding hides etcd's records, which blocks the move to IP addresses in 4.4
  component: etcd
  fixes:
    - {release: release-4.4}
  aliases: [BZ-1865806]
  source:
    - openshift/cluster-etcd-operator@fe82fae872
    - 'openshift/cluster-etcd-operator@833490a679:pkg/operator/etcdmemberipmigrator/etcdmemberipmigrator.go'

- id: BZ-2057644
  title: etcd stays degraded for a disk latency that has passed
  component: etcd
  fixes:
    - {release: release-4.10}
    - {release: release-4.11}
  aliases: [BZ-2059347]
  source:
    - openshift/cluster-etcd-operator@5b7785247f
    - openshift/cluster-etcd-operator@48a3bfe634
    - openshift/cluster-etcd-operator@785f59b518

- id: BZ-2068601
  title: Early etcd 3.5 can lose committed writes on one member after a crash
  component: etcd
  source:
    - 'etcd-io/etcd@bce5895a9b:server/etcdserver/corrupt.go'
    - 'etcd-io/etcd@c34dc7ee00:Documentation/postmortems/v3.5-data-inconsistency.md'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.9.0.yaml'
    - openshift/cluster-etcd-operator@9e28d319f5

- id: BZ-2069825
  title: 'etcd''s members hold different data'
  component: etcd
  source:
    - 'etcd-io/etcd@bce5895a9b:server/etcdserver/corrupt.go'
    - 'etcd-io/etcd@c34dc7ee00:Documentation/postmortems/v3.5-data-inconsistency.md'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.9.0.yaml'
    - openshift/cluster-etcd-operator@9e28d319f5

- id: BZ-2069830
  title: 'etcd''s members hold different data'
  component: etcd
  source:
    - 'etcd-io/etcd@bce5895a9b:server/etcdserver/corrupt.go'
    - 'etcd-io/etcd@c34dc7ee00:Documentation/postmortems/v3.5-data-inconsistency.md'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.9.0.yaml'
    - openshift/cluster-etcd-operator@9e28d319f5

- id: BZ-2076793
  title: The etcd backup that a minor update waits for never starts
  component: etcd
  fixes:
    - {release: 4.10.14}
    - {release: 4.11.0}
  aliases: [BZ-2079660]
  source:
    - 'https://bugzilla.redhat.com/show_bug.cgi?id=2076793'
    - openshift/cincinnati-graph-data@db53b2da63
    - openshift/cluster-etcd-operator@95049e93f7
    - openshift/cluster-etcd-operator@1977e0f0d2

- id: BZ-2097431
  title: etcd's backup controller degrades when no version has ever completed
  component: etcd
  fixes:
    - {release: release-4.10}
    - {release: release-4.11}
    - {release: release-4.12}
  aliases: [BZ-2105146, BZ-2105148]
  source:
    - openshift/cluster-etcd-operator@97ddfe5971
    - openshift/cluster-etcd-operator@a2a2f9cda9
    - openshift/cluster-etcd-operator@4f1dca6106

- id: CNTRLPLANE-3074
  title: 'etcd counts more learner members than it allows'
  component: etcd
  source:
    - 'openshift/lightspeed-rag-content@05480d994e:ocp-product-docs-plaintext/4.19/release_notes/ocp-4-19-release-notes.txt'
    - 'etcd-io/etcd@bce5895a9b:api/v3rpc/rpctypes/error.go'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.21.8-EtcdStorageVersion3Migration.yaml'

- id: OCPBUGS-27959
  title: The etcd operator panics when a member answers its health check after the timeout
  component: etcd
  seen: >-
    A health check that outlasts its 30 seconds sends its result on a channel that has been closed, and the
    operator exits.
  fixes:
    - {id: OCPBUGS-27959, release: 4.16.0}
  failure: [crash]
  in: [{logs: openshift-etcd-operator, pod: etcd-operator-*}]
  words: [closed channel, getmemberhealth, health, etcdcli]
  text:
    pattern: 'panic: send on closed channel'
    followed_by: 'etcdcli\.[gG]etMemberHealth'
    basis: derived
    sample: |
      panic: send on closed channel

      goroutine 812 [running]:
      github.com/openshift/cluster-etcd-operator/pkg/etcdcli.getMemberHealth.func1()
  source: [release notes 4.16, openshift/cluster-etcd-operator@b93e518df9be]

- id: OCPBUGS-30873
  title: The etcd operator takes a failing controller for a deadlocked one, and is restarted
  component: etcd
  seen: >-
    A controller that only keeps returning errors fails the operator's liveness check. The log fills with
    goroutine dumps and the pod restarts for nothing.
  fixes:
    - {id: OCPBUGS-30873, release: 4.16.0}
  failure: [crash]
  in: [{logs: openshift-etcd-operator, pod: etcd-operator-*}]
  words: [didn't sync, declaring unhealthy, dumping stack, liveness, aliveness]
  text:
    pattern: 'didn''t sync for a long time, declaring unhealthy and dumping stack'
    basis: derived
    sample: |
      W0312 10:00:00.000000       1 aliveness_checker.go:33] Controller [DefragController] didn't sync for a long time, declaring unhealthy and dumping stack
  source: [release notes 4.16, openshift/cluster-etcd-operator@479c2c783f3c]

- id: OCPBUGS-36462
  title: The etcd operator removes a healthy member because its health results come out of order
  component: etcd
  seen: >-
    Two health listings that differ only in their order compare as unequal, which sets off a scale-down
    although every member is well.
  fixes:
    - {id: OCPBUGS-36462, release: 4.17.0}
  failure: [degraded]
  in: [{operator: etcd}, {logs: openshift-etcd-operator, pod: etcd-operator-*}]
  words: [member, remov, scale, health]
  source: [release notes 4.17, openshift/cluster-etcd-operator@c160ece34d1b]

- id: OCPBUGS-36489
  title: One slow etcd member makes the members checked after it look unhealthy
  component: etcd
  seen: >-
    The operator checks members one after another under a single 30-second limit, which the first slow member
    can use up.
  fixes:
    - {id: OCPBUGS-36489, release: 4.16.6}
    - {id: OCPBUGS-36301, release: 4.17.0}
  failure: [degraded]
  in: [{operator: etcd}]
  words: [unhealthy, members, deadline exceeded, health]
  source: [release notes 4.16, release notes 4.17, openshift/cluster-etcd-operator@aabb6d6fd25c]

- id: OCPBUGS-45482
  title: The bootstrap machine is deleted before its etcd member is removed, and quorum is lost
  component: etcd
  seen: >-
    On highly available clusters the installer does not wait for the etcd operator to report that the
    bootstrap member is gone.
  fixes:
    - {id: OCPBUGS-45482, release: 4.19.0}
  failure: [install-fails, degraded]
  in: [{kind: Install}, {operator: etcd}]
  words: [etcd-bootstrap, quorum, member, bootstrap]
  source: [release notes 4.19]

- id: OCPBUGS-46363
  title: Removal of etcd's bootstrap member times out too early, and the install fails
  component: etcd
  seen: >-
    On highly available clusters a fixed five minutes for removing the bootstrap member starts too soon, and
    expires while the install still has time.
  fixes:
    - {id: OCPBUGS-46363, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}, {unit: bootkube}]
  words: [bootstrap, etcd, member, timeout, remov]
  source: [release notes 4.19]

- id: OCPBUGS-59285
  title: On a single node with many addresses, etcd's certificate lacks the one that the API server dials
  component: etcd
  seen: >-
    The bootstrap address is picked at random from the interface. The kube-apiserver then fails TLS
    verification against etcd, and the install stalls.
  fixes:
    - {id: OCPBUGS-59992, release: 4.18.24}
    - {id: OCPBUGS-59285, release: 4.19.10}
    - {id: OCPBUGS-55404, release: 4.20.0}
  failure: [install-fails, crash]
  in: [{logs: openshift-kube-apiserver, pod: kube-apiserver-*, container: kube-apiserver}, {kind: Install}]
  topology: single-node
  feature: many IP addresses on the primary interface
  words: [x509, certificate is valid for, '2379', etcd, handshake]
  source: [release notes 4.18, release notes 4.19, release notes 4.20, openshift/cluster-etcd-operator@22fee6de5d6a]

- id: OCPBUGS-59802
  title: While the API server is down, the etcd operator says that its namespace does not exist
  component: etcd
  seen: >-
    The operator reads from a namespace cache that has not yet synced, and reports the empty answer as a
    missing namespace.
  fixes:
    - {id: OCPBUGS-59802, release: 4.19.11}
    - {id: OCPBUGS-44570, release: 4.20.0}
  failure: [degraded]
  in: [{operator: etcd}, {logs: openshift-etcd-operator, pod: etcd-operator-*}]
  words: [namespace, openshift-etcd, not found]
  source: [release notes 4.19, release notes 4.20, openshift/cluster-etcd-operator@30578a8b3699]

- id: OCPBUGS-60941
  title: When one etcd member times out, the operator reports all of them as unhealthy
  component: etcd
  seen: >-
    The health checks share one deadline, so members that answer are declared unhealthy along with the one
    that does not.
  fixes:
    - {id: OCPBUGS-60941, release: 4.19.16}
    - {id: OCPBUGS-60941, release: 4.20.0}
  failure: [degraded]
  in: [{operator: etcd}]
  words: [unhealthy, members, deadline exceeded, health check]
  source: [release notes 4.19, release notes 4.20, openshift/cluster-etcd-operator@9091149b9060]

- id: OCPBUGS-63474
  title: An update from etcd 3.5.19 to 3.6 fails with too many learner members
  component: etcd
  seen: >-
    A learner's promotion was not saved to the v3 store, so stale membership reaches new members during the
    rolling update.
  fixes:
    - {id: OCPBUGS-63473, release: 4.19.0}
    - {id: OCPBUGS-63474, release: 4.20.4}
    - {id: OCPBUGS-63473, release: 4.21.1}
  failure: [update-stuck, degraded]
  in: [{logs: openshift-etcd}, {logs: openshift-etcd-operator, pod: etcd-operator-*}, {operator: etcd}]
  words: [learner, member, too many]
  text:
    pattern: 'too many learner members in cluster'
    basis: derived
    sample: |
      etcdserver: too many learner members in cluster
  source: [release notes 4.19, release notes 4.20, release notes 4.21, openshift/etcd@239c469ebe0b]

- id: OCPBUGS-77921
  title: The etcd operator removes the wrong member while control-plane machines are replaced
  component: etcd
  seen: >-
    The member to remove is chosen without regard to its failure domain, which can leave duplicates in one
    domain and cost the cluster a control-plane node.
  fixes:
    - {id: OCPBUGS-78776, release: 4.18.39}
    - {id: OCPBUGS-78353, release: 4.19.27}
    - {id: OCPBUGS-78047, release: 4.20.17}
    - {id: OCPBUGS-77921, release: 4.21.7}
  failure: [degraded, not-ready]
  in: [{operator: etcd}, {logs: openshift-etcd-operator, pod: etcd-operator-*}]
  words: [member, remov, failure domain, machine, clustermemberremoval]
  source:
    - release notes 4.18
    - release notes 4.19
    - release notes 4.20
    - release notes 4.21
    - openshift/cluster-etcd-operator@3af8b9d6ceb7

- id: OCPBUGS-88490
  title: The etcd operator cannot refresh its endpoints once the control plane's addresses have changed
  component: etcd
  fixes:
    - {release: release-4.21}
    - {release: release-4.22}
    - {release: release-4.23}
  aliases: [OCPBUGS-90542, OCPBUGS-90543]
  source:
    - openshift/cluster-etcd-operator@c0280776d2
    - 'openshift/cluster-etcd-operator@b4786ae33c:pkg/etcdcli/etcdcli_pool.go'
    - openshift/cluster-etcd-operator@c3993e14f3
    - openshift/cluster-etcd-operator@90faa26eef
