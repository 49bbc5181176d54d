- id: OCPBUGS-29453
  title: catalogd crashes in a loop after an etcd restore
  component: olm
  seen: >-
    It collects its cache's garbage once at start-up, and exits if the API server cannot be reached.
  fixes:
    - {id: OCPBUGS-29453, release: 4.16.0}
  failure: [crash]
  in: [{logs: openshift-catalogd}]
  words: [garbage collection, listing catalogs, cache, catalogd]
  text:
    pattern: 'running garbage collection.*error listing catalogs'
    basis: derived
    sample: |
      ERROR setup running garbage collection {"error": "error listing catalogs: connection refused"}
  source: [release notes 4.16, openshift/operator-framework-catalogd@9666df2685f2]

- id: OCPBUGS-29705
  title: catalogd's pod stays unscheduled for its CPU request, and the olm operator does not install
  component: olm
  seen: >-
    The pod waits in the scheduler's queue. The fix lowers the CPU requests.
  fixes:
    - {id: OCPBUGS-29705, release: 4.17.0}
  failure: [not-ready, install-fails]
  in: [{logs: openshift-catalogd}, {operator: olm}]
  words: [insufficient cpu, catalogd-controller-manager, pending]
  source: [release notes 4.17]

- id: OCPBUGS-51140
  title: The operator controller misses changes to the registry configuration until it restarts
  component: olm
  seen: >-
    It goes on resolving images by the old configuration, and so reads the wrong URL.
  workaround: >-
    Restart the controller's pod.
  fixes:
    - {id: OCPBUGS-51140, release: 4.18.2}
  failure: [not-ready, log]
  in: [{logs: openshift-operator-controller}]
  words: [registries, mirror, proxy, image]
  source: [release notes 4.18]

- id: OCPBUGS-52173
  title: Catalog and bundle images whose files have restricted extended attributes cannot be used
  component: olm
  seen: >-
    Such an image is not accepted as a catalog or a bundle.
  fixes:
    - {id: OCPBUGS-52173, release: 4.18.4}
  failure: [not-ready]
  in: [{kind: ClusterCatalog}, {kind: ClusterExtension}]
  words: [xattr, unpack, operation not permitted]
  source: [release notes 4.18]

- id: OCPBUGS-53019
  title: A ClusterExtension's update is refused for an unknown change in a CRD
  component: olm
  seen: >-
    OLM v1 miscalculates the difference between the schemas of the CRD's versions.
  fixes:
    - {id: OCPBUGS-53019, release: 4.19.0}
  failure: [not-ready]
  in: [{kind: ClusterExtension}, {logs: openshift-operator-controller}]
  words: [unknown change, crdupgradesafety, refusing, safe]
  text:
    pattern: 'unknown change, refusing to determine that change is safe'
    basis: derived
    sample: |
      version "v1", field "^.spec" has unknown change, refusing to determine that change is safe
  source: [release notes 4.19]

- id: OCPBUGS-54175
  title: OLM v1's pods do not start because /etc/docker is missing on the node
  component: olm
  seen: >-
    catalogd and the operator controller mount that directory for registry certificates, and the machine
    config operator does not create it.
  fixes:
    - {id: OCPBUGS-62741, release: 4.17.42}
    - {id: OCPBUGS-54175, release: 4.18.26}
    - {id: OCPBUGS-54175, release: 4.19.0}
  aliases: [OCPBUGS-48795]
  failure: [not-ready, degraded]
  in: [{logs: openshift-catalogd}, {logs: openshift-operator-controller}, {operator: olm}]
  words: [/etc/docker, hostpath, type check failed, certs.d]
  text:
    pattern: 'hostPath type check failed: /etc/docker/? is not a directory'
    basis: derived
    sample: |
      MountVolume.SetUp failed for volume "etc-docker" : hostPath type check failed: /etc/docker is not a directory
  source: [release notes 4.17, release notes 4.18, release notes 4.19, openshift/machine-config-operator@ddc18e84f4a0]

- id: OCPBUGS-55051
  title: A ClusterExtension's update is blocked by a change to the descriptions in a CRD
  component: olm
  seen: >-
    The safety check treats edits to documentation as unsafe.
  fixes:
    - {id: OCPBUGS-55051, release: 4.20.0}
  failure: [not-ready]
  in: [{kind: ClusterExtension}, {logs: openshift-operator-controller}]
  words: [description, crdupgradesafety, preflight]
  source: [release notes 4.20]

- id: OCPBUGS-55172
  title: The operator controller cannot verify catalogd's certificate, and extensions do not install
  component: olm
  seen: >-
    The CA certificates are sometimes not mounted where the controller looks for them.
  fixes:
    - {id: OCPBUGS-55172, release: 4.18.11}
    - {id: OCPBUGS-49860, release: 4.19.0}
  failure: [not-ready, log]
  in: [{logs: openshift-operator-controller}, {kind: ClusterExtension}]
  words: [x509, unknown authority, catalogd, certificate]
  source: [release notes 4.18, release notes 4.19, openshift/operator-framework-operator-controller@90ed27f8d439]

- id: OCPBUGS-62722
  title: A ClusterExtension fails to update with no explanation, because its status is too long to save
  component: olm
  seen: >-
    The CRD check puts its whole JSON diff into a condition, which exceeds the limit of 32 KB.
  fixes:
    - {id: OCPBUGS-62722, release: 4.20.1}
  failure: [not-ready]
  in: [{kind: ClusterExtension}, {logs: openshift-operator-controller}]
  words: [too long, '32768', status, crd]
  source: [release notes 4.20, openshift/operator-framework-operator-controller@0df53a9a69a9]
