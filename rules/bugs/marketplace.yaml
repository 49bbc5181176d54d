- id: OCPBUGS-73833
  title: Polling of the default catalogs every ten minutes slows etcd's disk and causes leader elections
  component: marketplace
  seen: >-
    Each sync of a catalog makes heavy I/O on a control-plane node. The elections also reset the time to live
    of keys, so events do not expire.
  fixes:
    - {id: OCPBUGS-73833, release: 4.18.32}
    - {id: OCPBUGS-73877, release: 4.18.33}
    - {id: OCPBUGS-73882, release: 4.19.24}
    - {id: OCPBUGS-73876, release: 4.20.13}
    - {id: OCPBUGS-73881, release: 4.21.1}
  failure: [log]
  in: [{logs: openshift-etcd, pod: etcd-*, container: etcd}]
  words: [leader, election, slow fdatasync, catalog, took too long]
  source: [release notes 4.18, release notes 4.19, release notes 4.20, release notes 4.21]
