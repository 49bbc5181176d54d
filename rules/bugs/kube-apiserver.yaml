- id: BZ-1820231
  title: 'A default security context constraint was edited, which blocks updates'
  component: kube-apiserver
  source:
    - openshift/cluster-kube-apiserver-operator@a58e713e1e
    - openshift/cluster-kube-apiserver-operator@e04d17fba4
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.3.10.yaml'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.4.3.yaml'

- id: BZ-1821905
  title: An edited default SCC blocks updates, and the condition outlives its controller
  component: kube-apiserver
  fixes:
    - {release: 4.3.18}
  affects: '>=4.3.8 <4.3.18'
  source:
    - openshift/cluster-kube-apiserver-operator@a58e713e1e
    - openshift/cluster-kube-apiserver-operator@e04d17fba4
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.3.10.yaml'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.4.3.yaml'

- id: BZ-1827335
  title: 'A default security context constraint was edited, which blocks updates'
  component: kube-apiserver
  source:
    - openshift/cluster-kube-apiserver-operator@a58e713e1e
    - openshift/cluster-kube-apiserver-operator@e04d17fba4
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.3.10.yaml'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.4.3.yaml'

- id: BZ-1827337
  title: 'A default security context constraint was edited, which blocks updates'
  component: kube-apiserver
  source:
    - openshift/cluster-kube-apiserver-operator@a58e713e1e
    - openshift/cluster-kube-apiserver-operator@e04d17fba4
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.3.10.yaml'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.4.3.yaml'

- id: BZ-1830409
  title: 'A control-plane rollout waits for an installer pod that no longer exists'
  component: kube-apiserver
  source:
    - openshift/library-go@025aa3f9ff
    - openshift/cincinnati-graph-data@5f1b385be8
    - 'https://github.com/openshift/cluster-kube-controller-manager-operator/pull/408'
    - 'https://github.com/openshift/openshift-docs/pull/21756'

- id: BZ-1858763
  title: A static pod rollout waits for ever for an installer pod that has vanished
  component: kube-apiserver
  fixes:
    - {release: release-4.3}
    - {release: release-4.4}
    - {release: release-4.5}
    - {release: release-4.6}
  aliases: [BZ-1874597, BZ-1876484, BZ-1876486]
  affects: '>=4.3 <4.6'
  source:
    - openshift/library-go@025aa3f9ff
    - openshift/cincinnati-graph-data@5f1b385be8
    - 'https://github.com/openshift/cluster-kube-controller-manager-operator/pull/408'
    - 'https://github.com/openshift/openshift-docs/pull/21756'

- id: BZ-2000276
  title: A leftover failed API server pod holds up etcd encryption
  component: kube-apiserver
  fixes:
    - {release: release-4.12}
  source:
    - openshift/library-go@3253ce18a7
    - 'openshift/library-go@32bd122b8f:pkg/operator/encryption/deployer/revisionedpod.go'

- id: BZ-2053582
  title: 'The kubelet did not start a control-plane static pod'
  component: kube-apiserver
  source:
    - 'openshift/library-go@93ac9206ae:pkg/operator/staticpod/controller/missingstaticpod/missing_static_pod_controller.go'
    - 'openshift/library-go@93ac9206ae:pkg/operator/staticpod/controller/guard/guard_controller.go'
    - openshift/library-go@80f9619c29
    - openshift/library-go@2af3dca582

- id: BZ-2064024
  title: 'The kubelet did not start a control-plane static pod'
  component: kube-apiserver
  source:
    - 'openshift/library-go@93ac9206ae:pkg/operator/staticpod/controller/missingstaticpod/missing_static_pod_controller.go'
    - 'openshift/library-go@93ac9206ae:pkg/operator/staticpod/controller/guard/guard_controller.go'
    - openshift/library-go@80f9619c29
    - openshift/library-go@2af3dca582

- id: OCPBUGS-13946
  title: The kube-apiserver operator gives a webhook only one second to accept a connection
  component: kube-apiserver
  source:
    - 'openshift/cluster-kube-apiserver-operator@c813e820bb:pkg/operator/webhooksupportabilitycontroller/degraded_webhook.go'
    - 'openshift/cluster-kube-apiserver-operator@c813e820bb:pkg/operator/webhooksupportabilitycontroller/conditions.go'
    - openshift/cluster-kube-apiserver-operator@a1de1b1cc8

- id: OCPBUGS-29922
  title: Deployments create pods without end when nodeName conflicts with the project's node selector
  component: kube-apiserver
  seen: >-
    The API server admits pods pinned to a node that the project's selector excludes, and the deployment keeps
    making more.
  fixes:
    - {id: OCPBUGS-29922, release: 4.15.10}
  failure: [not-ready]
  in: [{kind: Deployment}]
  feature: a project node selector, and pods that set nodeName
  words: [nodeaffinity, nodename, node-selector]
  source: [release notes 4.15]

- id: OCPBUGS-31807
  title: An update re-creates signer secrets on clusters first installed before 4.7
  component: kube-apiserver
  seen: >-
    Secrets of the old type SecretTypeTLS are deleted and made again as kubernetes.io/tls. Their content can
    be lost, so that the signer of api-int changes without warning.
  fixes:
    - {id: OCPBUGS-31807, release: 4.15.10}
    - {id: OCPBUGS-31384, release: 4.16.0}
  failure: [degraded, update-stuck]
  in: [{operator: kube-apiserver}, {operator: kube-controller-manager}]
  feature: first installed before 4.7
  words: [secrettypetls, signer, x509, unknown authority, api-int]
  source: [release notes 4.15, release notes 4.16, openshift/cluster-kube-controller-manager-operator@05f385d85b3e]

- id: OCPBUGS-33522
  title: SCCs of an updated cluster do not allow ephemeral and csi volumes
  component: kube-apiserver
  seen: >-
    The two volume types were never added to the default SCCs of clusters that were updated, and not freshly
    installed.
  fixes:
    - {id: OCPBUGS-33522, release: 4.16.0}
  failure: [not-ready]
  in: [{kind: ReplicaSet}]
  words: [ephemeral, csi, volumes are not allowed, security context constraint]
  source: [release notes 4.16]

- id: OCPBUGS-35831
  title: HighOverallControlPlaneCPU fires on a single node by the thresholds of three
  component: kube-apiserver
  seen: >-
    The alert assumes a highly available control plane and takes no account of workload partitioning.
  fixes:
    - {id: OCPBUGS-35832, release: 4.15.22}
    - {id: OCPBUGS-35831, release: 4.16.3}
  failure: [alert]
  in: [{operator: kube-apiserver}]
  topology: single-node
  words: [highoverallcontrolplanecpu, cpu]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-45943
  title: Serving certificates are issued without the address of the kubernetes service
  component: kube-apiserver
  seen: >-
    If the network's status has no service network yet, as when the temporary control plane is down,
    certificates are made without it. Clients of the default kubernetes service then fail to verify the
    server.
  fixes:
    - {id: OCPBUGS-45943, release: 4.19.0}
  failure: [degraded, install-fails]
  in: [{operator: kube-apiserver}, {logs: openshift-kube-apiserver-operator}]
  words: [x509, certificate is valid for, servicenetwork, 172.30.0.1]
  source: [release notes 4.19, openshift/cluster-kube-apiserver-operator@2a38c9afbfa1]

- id: OCPBUGS-46010
  title: Bootstrap ends with only one permanent kube-apiserver, and the API drops out at each rollout
  component: kube-apiserver
  seen: >-
    The bootstrap server is counted as one of the two that teardown waits for.
  fixes:
    - {id: OCPBUGS-46010, release: 4.19.0}
  failure: [install-fails]
  in: [{kind: Install}, {operator: kube-apiserver}]
  words: [bootstrap, connection refused, '6443', unavailable]
  source: [release notes 4.19]

- id: OCPBUGS-48673
  title: The kube-apiserver loses etcd, and with it readiness, when the bootstrap node is removed
  component: kube-apiserver
  seen: >-
    Bootstrap can be torn down before each kube-apiserver has two stable etcd endpoints.
  fixes:
    - {id: OCPBUGS-48673, release: 4.19.0}
  failure: [not-ready, install-fails]
  in: [{logs: openshift-kube-apiserver, pod: kube-apiserver-*, container: kube-apiserver}]
  words: [etcd, readyz, bootstrap, endpoints]
  source: [release notes 4.19]

- id: OCPBUGS-56835
  title: The kube-apiserver's loopback certificate expires after a year without a restart
  component: kube-apiserver
  seen: >-
    The server makes a certificate in memory for talking to itself, valid for one year. A process that lives
    longer can no longer reach its own API.
  fixes:
    - {id: OCPBUGS-59147, release: 4.15.56}
    - {id: OCPBUGS-58054, release: 4.16.44}
    - {id: OCPBUGS-57196, release: 4.17.35}
    - {id: OCPBUGS-56835, release: 4.18.18}
  failure: [degraded, log]
  in: [{logs: openshift-kube-apiserver, pod: kube-apiserver-*, container: kube-apiserver}]
  feature: a kube-apiserver that has run for a year
  words: [loopback, certificate has expired, x509, apiserver-loopback-client]
  source: [release notes 4.15, release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-57202
  title: The ShortCertRotation feature gate makes installs fail on IBM Cloud and Azure
  component: kube-apiserver
  seen: >-
    With the gate on, the install does not finish and nodes stay offline.
  fixes:
    - {id: OCPBUGS-57202, release: 4.20.0}
  failure: [install-fails]
  in: [{kind: Install}]
  platform: [IBMCloud, Azure]
  feature: ShortCertRotation feature gate
  words: [shortcertrotation, certificate, expired]
  source: [release notes 4.20]

- id: OCPBUGS-58116
  title: The kubelet's server certificate is not renewed after a rotation, and the cluster comes up unhealthy
  component: kube-apiserver
  seen: >-
    After certificates rotate, requests are refused as unauthorized and the new kubelet server certificate
    never arrives.
  fixes:
    - {id: OCPBUGS-58116, release: 4.19.4}
    - {id: OCPBUGS-63342, release: 4.19.19}
  failure: [not-ready, degraded]
  in:
    - {logs: openshift-kube-apiserver, pod: kube-apiserver-*, container: kube-apiserver-cert-regeneration-controller}
    - {operator: kube-apiserver}
  words: [unauthorized, certificate, rotation, regeneration, kubelet]
  source: [release notes 4.19, openshift/cluster-kube-apiserver-operator@781be83e0f3d]

- id: OCPBUGS-58412
  title: Core operators make no new revision in an update if the latest lacks the revision-ready annotation
  component: kube-apiserver
  seen: >-
    The revision controller does not move on while the newest revision's config map has no
    operator.openshift.io/revision-ready annotation.
  fixes:
    - {id: OCPBUGS-58412, release: 4.18.30}
  failure: [update-stuck]
  in: [{operator: kube-apiserver}, {operator: etcd}, {operator: kube-controller-manager}]
  words: [revision, revision-ready, revisioncontroller]
  source: [release notes 4.18, openshift/cluster-etcd-operator@76e92e517eac]

- id: OCPBUGS-61488
  title: The kube-apiserver crashes on a concurrent map access while it writes an audit event
  component: kube-apiserver
  seen: >-
    A request whose admission webhook fails can crash the server as its audit entry is produced. The remaining
    servers then take a storm of list and watch requests.
  fixes:
    - {id: OCPBUGS-63460, release: 4.17.43}
    - {id: OCPBUGS-61773, release: 4.18.28}
    - {id: OCPBUGS-61488, release: 4.19.13}
    - {id: OCPBUGS-61347, release: 4.20.0}
    - {id: OCPBUGS-56594, release: 4.21.1}
  failure: [crash]
  in: [{logs: openshift-kube-apiserver, pod: kube-apiserver-*, container: kube-apiserver}]
  words: [concurrent map, iteration, audit, webhook, annotations]
  text:
    pattern: 'fatal error: concurrent map iteration and map write'
    followed_by: 'k8s\.io/apiserver/(pkg|plugin/pkg)/(apis/)?audit|endpoints/filters\.\w*Audit'
    basis: derived
    sample: |
      fatal error: concurrent map iteration and map write

      goroutine 4021 [running]:
      k8s.io/apiserver/pkg/audit.processEvent(...)
  source: [release notes 4.17, release notes 4.18, release notes 4.19, release notes 4.20, release notes 4.21]

- id: OCPBUGS-62255
  title: Two copies of the certificate rotation controller keep rewriting a CA bundle
  component: kube-apiserver
  seen: >-
    Each copy undoes the other's metadata in the same config map, which floods the cluster with events and
    loads etcd.
  fixes:
    - {id: OCPBUGS-55217, release: 4.20.0}
    - {id: OCPBUGS-62255, release: 4.21.1}
  failure: [log]
  in: [{logs: openshift-kube-apiserver-operator}]
  words: [configmap, ca-bundle, cabundle, updated, event]
  source: [release notes 4.20, release notes 4.21, openshift/library-go@47604345e7ea]

- id: kubernetes/kubernetes#120507
  title: 'Upstream report: the API server crashes on a data race in its audit log'
  component: kube-apiserver
  source:
    - 'openshift/lightspeed-rag-content@05480d994e:ocp-product-docs-plaintext/4.17/release_notes/ocp-4-17-release-notes.txt'
    - 'openshift/lightspeed-rag-content@05480d994e:ocp-product-docs-plaintext/4.18/release_notes/ocp-4-18-release-notes.txt'
    - 'openshift/lightspeed-rag-content@05480d994e:ocp-product-docs-plaintext/4.19/release_notes/ocp-4-19-release-notes.txt'
    - 'openshift/lightspeed-rag-content@05480d994e:ocp-product-docs-plaintext/4.20/release_notes/ocp-4-20-release-notes.txt'
