# What the engine knows about the structure of an OpenShift cluster.

catalog: {date: 2026-08, newest_release: "4.22"}

grace:
  # While nodes are expected to reboot, a bad state is a warning and then an error after this long.
  warning: 5m
  error: 20m
  # An operator that is degraded but available gets longer.
  degraded: 40m
  # General rules give at most warnings for this long after an install begins.
  install: 40m
  # Lines and events that stopped this long before collection are recovered.
  quiet_after: 10m
  # An effect may be reported this much earlier than its cause.
  reporting_delay: 15m
  # Progressing=True counts as a bad condition once it has lasted this long.
  progressing: 20m

# level: the run level at which an update reaches the operator (default 50).
# needs: operators whose failure can break this one.
# kinds: cluster-scoped kinds whose status this operator writes.
# on_every_node: it runs a daemon set, so any lost node can degrade it.
operators:
  cluster-version:
    level: 0
    namespaces: [openshift-cluster-version]
    needs: [kube-apiserver]
  config-operator:
    level: 10
    namespaces: [openshift-config-operator, openshift-config, openshift-config-managed]
    needs: [kube-apiserver]
  etcd:
    level: 20
    namespaces: [openshift-etcd, openshift-etcd-operator]
    kinds: [Etcd, EtcdBackup, EtcdMember, EtcdEndpoint, EtcdHealth, EtcdAlarm]
  kube-apiserver:
    level: 20
    namespaces: [openshift-kube-apiserver, openshift-kube-apiserver-operator]
    kinds: [KubeAPIServer]
    needs: [etcd]
  kube-controller-manager:
    level: 25
    namespaces: [openshift-kube-controller-manager, openshift-kube-controller-manager-operator]
    kinds: [KubeControllerManager]
    needs: [kube-apiserver]
  kube-scheduler:
    level: 25
    namespaces: [openshift-kube-scheduler, openshift-kube-scheduler-operator]
    kinds: [KubeScheduler]
    needs: [kube-apiserver]
  cloud-controller-manager:
    level: 26
    namespaces: [openshift-cloud-controller-manager, openshift-cloud-controller-manager-operator]
    needs: [kube-apiserver, cloud-credential]
  machine-api:
    level: 30
    namespaces: [openshift-machine-api]
    needs: [kube-apiserver, cloud-credential, network]
  control-plane-machine-set: {level: 30, needs: [machine-api]}
  cluster-api: {level: 30, namespaces: [openshift-cluster-api], needs: [network]}
  baremetal: {level: 31, needs: [machine-api]}
  authentication:
    namespaces:
      [openshift-authentication, openshift-authentication-operator, openshift-oauth-apiserver]
    kinds: [Authentication]
    needs: [ingress, openshift-apiserver, dns]
  cloud-credential:
    namespaces: [openshift-cloud-credential-operator]
    kinds: [CloudCredential]
    needs: [dns]
  cluster-autoscaler: {needs: [machine-api]}
  console:
    namespaces: [openshift-console, openshift-console-operator]
    kinds: [Console]
    needs: [authentication]
  csi-snapshot-controller: {kinds: [CSISnapshotController], needs: [network]}
  image-registry:
    namespaces: [openshift-image-registry]
    kinds: [ImagePruner]
    needs: [openshift-apiserver, cloud-credential, storage]
    on_every_node: true
  ingress:
    namespaces: [openshift-ingress, openshift-ingress-operator, openshift-ingress-canary]
    needs: [dns, cloud-controller-manager]
    on_every_node: true
  insights: {namespaces: [openshift-insights], kinds: [InsightsOperator], needs: [dns]}
  kube-storage-version-migrator:
    namespaces:
      [openshift-kube-storage-version-migrator, openshift-kube-storage-version-migrator-operator]
    kinds: [KubeStorageVersionMigrator]
    needs: [network]
  machine-approver: {namespaces: [openshift-cluster-machine-approver], needs: [kube-apiserver]}
  marketplace: {namespaces: [openshift-marketplace], needs: [dns]}
  monitoring:
    namespaces: [openshift-monitoring, openshift-user-workload-monitoring]
    needs: [ingress, openshift-apiserver, storage]
    on_every_node: true
  node-tuning:
    namespaces: [openshift-cluster-node-tuning-operator]
    needs: [network]
    on_every_node: true
  olm:
    namespaces:
      [openshift-cluster-olm-operator, openshift-catalogd, openshift-operator-controller]
    needs: [dns]
  openshift-apiserver:
    namespaces: [openshift-apiserver, openshift-apiserver-operator]
    kinds: [OpenShiftAPIServer]
    needs: [network, service-ca]
  openshift-controller-manager:
    namespaces:
      - openshift-controller-manager
      - openshift-controller-manager-operator
      - openshift-route-controller-manager
    kinds: [OpenShiftControllerManager]
    needs: [openshift-apiserver]
  openshift-samples:
    namespaces: [openshift-cluster-samples-operator]
    needs: [openshift-apiserver, dns]
  operator-lifecycle-manager:
    namespaces: [openshift-operator-lifecycle-manager]
    needs: [network]
  operator-lifecycle-manager-catalog: {needs: [operator-lifecycle-manager]}
  operator-lifecycle-manager-packageserver: {needs: [operator-lifecycle-manager]}
  service-ca:
    namespaces: [openshift-service-ca, openshift-service-ca-operator]
    kinds: [ServiceCA]
    needs: [network]
  storage:
    namespaces:
      - openshift-cluster-storage-operator
      - openshift-cluster-csi-drivers
      - openshift-manila-csi-driver
    kinds: [Storage, ClusterCSIDriver]
    needs: [network, cloud-credential]
    on_every_node: true
  network:
    level: 70
    namespaces:
      - openshift-network-operator
      - openshift-ovn-kubernetes
      - openshift-sdn
      - openshift-kuryr
      - openshift-multus
      - openshift-network-node-identity
      - openshift-network-diagnostics
      - openshift-network-console
      - openshift-cloud-network-config-controller
      - openshift-kube-proxy
      - openshift-host-network
      - openshift-frr-k8s
    kinds: [Network]
    needs: [kube-apiserver]
    on_every_node: true
  dns:
    level: 70
    namespaces: [openshift-dns, openshift-dns-operator]
    kinds: [DNS]
    needs: [network]
    on_every_node: true
  machine-config:
    level: 80
    namespaces:
      - openshift-machine-config-operator
      - openshift-cloud-platform-infra
      - openshift-kni-infra
      - openshift-nutanix-infra
      - openshift-openstack-infra
      - openshift-ovirt-infra
      - openshift-vsphere-infra
    kinds:
      - MachineConfigPool
      - MachineConfig
      - MachineConfiguration
      - MachineConfigNode
      - MachineOSBuild
      - MachineOSConfig
      - ControllerConfig
      - KubeletConfig
      - ContainerRuntimeConfig
    needs: [kube-apiserver]
    on_every_node: true

# How failures spread, beyond owners, nodes and the needs above.
dependencies:
  no_answer: >-
    (?ix) \b( time[d\ ]*outs? | deadline | context\ canceled | dial | EOF | broken\ pipe | 50[0-4]
    | connection\ (refused|reset|error|lost|failed|closed) | (failed|unable)\ to\ (connect|contact|reach)
    | no\ route | unreachable | unable\ to\ handle | unavailable | no\ endpoints | no\ leader
    | leader\ ?election | leader\ changed | renew\ lease | network\ is\ not\ ready | Unauthorized )\b
  waiting: >-
    (?ix) \b( (un)?available | availability | (un)?ready | a?wait(ing)? | rollout | roll(ed|ing)?\ out
    | progress(ed|ing)? | replicas? | instances? | pods? | nodes? | members? | containers? | operand
    | revisions? | endpoints? | quorum | routes? | canary | reachable | (un)?healthy?z? | probe
    | need\ at\ least | scheduled | back-off | (is|are)\ degraded | not\ yet | working\ towards | daemonset | connectivity )\b
  too_few_nodes: >-
    (?x) no\ nodes\ available | sufficient\ worker\ nodes
    | nodes\ are\ available:.*(unschedulable|taint|Insufficient|Too\ many\ pods|affinity|selector|free\ ports)
  unnamed_operators: 'some cluster operators (are|have) '
  targets:
    - {operator: etcd, pattern: ':23(79|80)\b|etcdserver: '}
    - {operator: kube-apiserver, pattern: ':6443\b|://api(-int)?\.|kubernetes\.default\.svc|\d kube-apiservers|\.0\.1:443\b'}
    - {operator: openshift-apiserver, pattern: 'unable to handle the request \(\w+ [\w.]+\.openshift\.io'}
    - {operator: dns, pattern: 'lookup \S+ on \S+\.10:53\b'}
    - {operator: ingress, pattern: '\.apps\.'}
    - {operator: monitoring, pattern: 'thanos-querier\.|error (querying alerts|fetching rules)|\bmetrics\.k8s\.io'}
    - {operator: image-registry, pattern: 'image-registry\.openshift-image-registry\.svc'}
    - {operator: storage, pattern: 'AttachVolume\.|kubernetes\.io/csi|external provisioner|registered CSI drivers'}
    - {operator: network, pattern: 'NetworkPluginNotReady|\b[Cc][Nn][Ii]\b|create pod network sandbox|default network'}
  references:
    - {kind: Pod, needs: PersistentVolumeClaim, each: spec.volumes, name: persistentVolumeClaim.claimName, why: it mounts}
    - {kind: APIService, needs: Service, name: spec.service.name, namespace: spec.service.namespace, why: it is served by}
    - {kind: Subscription, needs: InstallPlan, name: status.installPlanRef.name, why: it waits for}
    - {kind: Subscription, needs: CatalogSource, name: spec.source, namespace: spec.sourceNamespace, why: it installs from}
  updater: cluster-version
  api: [kube-apiserver, etcd]
  api_service: kubernetes.default
  pod_makers: [kube-controller-manager, kube-scheduler]
  pod_network: network
  agent_namespaces:
    - openshift-ovn-kubernetes
    - openshift-sdn
    - openshift-kuryr
    - openshift-multus
    - openshift-cluster-csi-drivers
    - openshift-dns
  last_units: [crio, kubelet]
  # Every namespace that is neither the platform's nor an add-on's holds the user's workloads.
  add_on_namespaces: [openshift-*, open-cluster-management*, multicluster-engine, hypershift, rook-ceph]
  add_on_kinds: [Subscription, InstallPlan, ClusterServiceVersion, CatalogSource, OperatorGroup]
  replaced_within: 6h

# Rules of these components are about any program. The others are about particular ones, and so
# pass over what a user's own container logs, even if it runs the same software.
general_components: [errors, workloads, node]

# Part of the platform, though no one operator owns them.
other_platform_namespaces: [kube-system, openshift, openshift-infra, openshift-node]

# Their pods fail routinely on disconnected clusters, so that is a warning until their operator fails.
optional_namespaces: [openshift-marketplace, openshift-insights, openshift-cluster-samples-operator]

# What only some clusters have. Where it cannot exist, its absence leaves no rule unchecked.
optional_parts:
  - {namespaces: [openshift-sdn], network_type: OpenShiftSDN}
  - {namespaces: [openshift-ovn-kubernetes], network_type: OVNKubernetes}
  - {namespaces: [openshift-kuryr], network_type: Kuryr}
  - {namespaces: [openshift-kni-infra], platforms: [BareMetal]}
  - {namespaces: [openshift-vsphere-infra], platforms: [VSphere]}
  - {namespaces: [openshift-openstack-infra, openshift-manila-csi-driver], platforms: [OpenStack]}
  - {namespaces: [openshift-ovirt-infra], platforms: [oVirt]}
  - {namespaces: [openshift-nutanix-infra], platforms: [Nutanix]}
  - {kinds: [BareMetalHost], platforms: [BareMetal, None, OpenStack, VSphere], capability: baremetal}
  - {kinds: [Machine, MachineSet], not_platforms: [None, External], capability: MachineAPI}
  - {namespaces: [openshift-cloud-controller-manager-operator], since: "4.9", capability: CloudControllerManager}
  - {namespaces: [openshift-cloud-controller-manager], since: "4.9", not_platforms: [None, BareMetal]}
  - {namespaces: [openshift-cloud-credential-operator], capability: CloudCredential}
  - {namespaces: [openshift-console, openshift-console-operator], kinds: [ConsolePlugin], capability: Console}
  - {namespaces: [openshift-insights], capability: Insights}
  - {kinds: [Subscription, InstallPlan, ClusterServiceVersion, CatalogSource], capability: OperatorLifecycleManager}

# Add-ons that have a must-gather image of their own, by the namespace they install into.
products:
  openshift-storage: OpenShift Data Foundation
  openshift-cnv: OpenShift Virtualization
  openshift-logging: OpenShift Logging
  openshift-operators-redhat: OpenShift Logging
  metallb-system: MetalLB
  openshift-nmstate: Kubernetes NMState
  openshift-local-storage: Local Storage Operator
  openshift-sriov-network-operator: SR-IOV Network Operator
  openshift-gitops: OpenShift GitOps
  openshift-adp: OpenShift API for Data Protection

# Containers that act for their node: what they log is about the node, not the pod.
node_agents: [machine-config-daemon]

# An installer bundle names a control-plane node's containers, and not their namespaces.
container_prefixes:
  cluster-version-operator: openshift-cluster-version
  etcd: openshift-etcd
  etcd-operator: openshift-etcd-operator
  kube-apiserver: openshift-kube-apiserver
  kube-apiserver-operator: openshift-kube-apiserver-operator
  machine-config-: openshift-machine-config-operator
  network-operator: openshift-network-operator
  ovn: openshift-ovn-kubernetes
  sdn: openshift-sdn

# The identifiers under which a unit logs, besides its own name.
units:
  kubelet: [hyperkube, kubenswrapper, atomic-openshift-node, origin-node]
  crio: [cri-o, conmon]
  ovs-configuration: [configure-ovs.sh]
  ostree-finalize-staged: [ostree, ostree-boot-complete]
  rpm-ostreed: [rpm-ostree]
  machine-config-daemon-firstboot: [machine-config-daemon]
  bootkube: [bootkube.sh]
  release-image: [release-image-download.sh]
  release-image-pivot: [bootstrap-pivot.sh]
  NetworkManager-dispatcher: [nm-dispatcher]

# Command output that a signature can name with `{file: <name>}`.
files:
  ovs-vsctl-show:
    paths: ["**/network_logs/*_ovs_dump", "**/sos_commands/openvswitch/ovs-vsctl*_show"]
    looks_like: '(?m)^[0-9a-f-]{36}\r?\n\s*(Bridge|Manager) '
    collect: oc debug node/<node> -- chroot /host ovs-vsctl show

# Matched against the end of a condition's type. The first list that matches decides.
conditions:
  # Bad only for rules that name them: these are routine on working clusters.
  advisory: [Upgradeable, RetrievedUpdates, EvaluationConditionsDetected, SCAAvailable,
             SCANotAvailable, ClusterTransferAvailable, RemoteConfigurationAvailable,
             UploadDegraded, InsightsDownloadDegraded, CatalogSourcesUnhealthy, RecentBackup,
             Reachable]
  bad_when_true: [BundleLookupPending, Degraded, Failing, Failed, Failure, Error, Pressure, Unavailable, Invalid,
                  Unhealthy, NotAvailable, Denied]
  bad_unless_true: [Available, Ready, Accepted, Admitted, Scheduled, Healthy, Succeeding, Success,
                    Succeeded, Installed, Established, InstanceExists, MachineCreation, Drained]

# Before 4.10, a refused update got a history entry and was reported as Failing, with these reasons.
refusals: [UpgradePreconditionCheckFailed, ImageVerificationFailed, UpdatePayloadRetrievalFailed]

# Kinds that are always read for their status messages. `*.group` is a whole API group.
status_kinds:
  - ClusterVersion
  - ClusterOperator
  - Node
  - Pod
  - Event
  - Deployment
  - DaemonSet
  - StatefulSet
  - Job
  - MachineConfigPool
  - MachineConfigNode
  - ControllerConfig
  - KubeletConfig
  - ContainerRuntimeConfig
  - Machine
  - MachineSet
  - ControlPlaneMachineSet
  - APIService
  - ClusterServiceVersion
  - Subscription
  - InstallPlan
  - CatalogSource
  - ClusterExtension
  - Infrastructure
  - Network.config.openshift.io
  - DNS.config.openshift.io
  - "*.operator.openshift.io"

# Lists other than `status.conditions` that hold conditions.
condition_lists:
  - {path: status.providerStatus.conditions}
  - {each: status.bundleLookups, path: conditions}

# Error text that is kept outside conditions. `unless` names a field and its healthy values.
status_fields:
  - {kind: ClusterOperator, path: [status, extension, lastSyncError]}
  - kind: Node
    path: [metadata, annotations, machineconfiguration.openshift.io/reason]
    operator: machine-config
    unless: {path: [metadata, annotations, machineconfiguration.openshift.io/state], is: [Done]}
  - {kind: Machine, path: [status, errorMessage]}
  - {kind: BareMetalHost, path: [status, errorMessage]}
  - {kind: VolumeAttachment, path: [status, attachError, message]}
  - {kind: MachineSet, path: [status, errorMessage]}
  - {kind: InstallPlan, path: [status, message], unless: {path: [status, phase], is: [Complete]}}
  - {kind: CatalogSource, path: [status, message]}
  - kind: ClusterServiceVersion
    path: [status, message]
    unless: {path: [status, phase], is: [Succeeded, Replacing, Deleting]}

# Kinds that several API groups define. A rule must name the group, unless one is given here.
shared_kinds:
  Node: core
  Event: core
  Service: core
  Machine: machine.openshift.io
  MachineSet: machine.openshift.io
  Subscription: operators.coreos.com
  Authentication: null
  Config: null
  Console: null
  DNS: null
  Image: null
  Ingress: null
  Network: null

# What the timeline is made of, besides bad conditions, crashes and warning events.
history:
  # Kinds whose changes for the better matter too, with their component if no operator owns them.
  kinds: {ClusterVersion: cluster-version, ClusterOperator: null, MachineConfigPool: null, Node: node}
  conditions: [Available, Degraded, Failing, Progressing, Ready, Updating]
  reboot_events: [Rebooted]
  # An object keeps only each condition's last change, so earlier ones come from events.
  condition_events: {NodeReady: [Ready, "True"], NodeNotReady: [Ready, "False"]}
  operator_event: '^Status for clusteroperator/([a-z0-9-]+) changed: '
  operator_change: '(?:: |,)([A-Za-z]+) changed from (?:True|False|Unknown) to (True|False)(?: \("([^"]*))?'

# Never suggest `oc get` for these: it prints credentials that a must-gather leaves out or that
# nobody should send for one rule's sake.
sensitive_kinds: [Secret, ConfigMap, MachineConfig, Route, OAuth, Proxy]

# How to collect what is missing. Gaps with the same `what` are reported together.
collect:
  objects: {what: cluster objects, command: oc adm must-gather}
  logs: {what: container logs, command: oc adm must-gather}
  journals: {what: node journals, command: "oc adm node-logs <node> > node.journal"}
  alerts: {what: alerts, command: oc adm must-gather -- /usr/bin/gather_monitoring}
  etcd: {what: etcd status, command: oc adm must-gather -- /usr/bin/gather_etcd}
  kinds: {what: kinds that this gather lacks, command: "oc get -A -o yaml <kinds> > more.yaml"}
  namespaces: {what: namespaces that this gather lacks, command: "oc adm inspect <namespaces>"}
