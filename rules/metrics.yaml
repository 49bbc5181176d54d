# The Prometheus metrics that update risks ask about, derived from a cluster's objects.
# docs/risks.md describes the keys. A metric that is not here is unknown.

# Only Telemetry adds this label. On a cluster, `_id=""` matches every series.
absent_labels: [_id]

inputs:
  infrastructures: {objects: Infrastructure.config.openshift.io, name: cluster}
  versions: {objects: ClusterVersion.config.openshift.io, name: version}
  operators: {objects: ClusterOperator.config.openshift.io}
  proxies: {objects: Proxy.config.openshift.io, name: cluster}
  feature_gates: {objects: FeatureGate.config.openshift.io, name: cluster}
  networks: {objects: Network.operator.openshift.io, name: cluster}
  credentials: {objects: CloudCredential.operator.openshift.io, name: cluster}
  nodes: {objects: Node.core}
  runtime_configs: {objects: ContainerRuntimeConfig.machineconfiguration.openshift.io}
  performance_profiles: {objects: PerformanceProfile.performance.openshift.io}
  digest_mirrors: {objects: ImageDigestMirrorSet.config.openshift.io}
  source_policies: {objects: ImageContentSourcePolicy.operator.openshift.io}
  egress_ips: {objects: EgressIP.k8s.ovn.org}
  root_secrets: {objects: Secret.core, namespace: kube-system}
  secrets: {objects: Secret.core, namespaced: true}
  config_maps: {objects: ConfigMap.core, namespaced: true}
  deployments: {objects: Deployment.apps, namespaced: true}
  pods: {objects: Pod.core, namespaced: true}
  network_policies: {objects: NetworkPolicy.networking.k8s.io, namespaced: true}
  attachments: {objects: NetworkAttachmentDefinition.k8s.cni.cncf.io, namespaced: true}
  # One step of a must-gather collects all of OLM's kinds from every namespace. No operator lists
  # OperatorGroups among its related objects, so one of them shows that this step ran.
  csvs:
    objects: ClusterServiceVersion.operators.coreos.com
    namespaced: true
    gathered_with: OperatorGroup.operators.coreos.com

let:
  ovn: cluster.network_type == "OVNKubernetes"
  # OVN-Kubernetes renamed its metrics in 4.14.
  before_4_14: cluster.version.matches(r'^4\.([0-9]|1[0-3])\.')
  # Before 4.15 the key's presence turned IPsec on. The mode External leaves pod traffic plain.
  ipsec: >-
    networks.map(n, n.spec.defaultNetwork.ovnKubernetesConfig.ipsecConfig)
    .map(c, c != null && !(c.mode in ["Disabled", "External"]))
    .map(on, {"value": on ? 1 : 0, "state": on ? "on" : "off"})
  installed: csvs.filter(c, c.status.reason != "Copied")

metrics:
  cluster_infrastructure_provider:
    - series: '[{"type": cluster.platform}]'
      says: the platform is {type}

  cluster_installer:
    # IBM Cloud's managed clusters have an external control plane too, with or without HyperShift.
    - covers: {invoker: hypershift}
      only_series: true
      series: >-
        infrastructures.map(i, {"invoker":
          !cluster.hosted ? "standalone" : cluster.platform == "IBMCloud" ? null : "hypershift"})
      says: this is a {invoker} cluster
      missing: the archive does not say whether HyperShift runs this external control plane

  cluster_version:
    - covers: {type: initial}
      series: '[{"version": cluster.initial_version}]'
      says: the oldest version in the history is {version}
      missing: ClusterVersion has no history

  cluster_version_capability:
    - series: >-
        versions.map(v, v.status.capabilities.knownCapabilities
          .map(c, {"name": c, "on": v.status.capabilities.enabledCapabilities.exists(e, e == c)})
          .map(c, {"name": c.name, "value": c.on ? 1 : 0, "state": c.on ? "enabled" : "disabled"})
        ).flatten()
      says: the {name} capability is {state}

  cluster_operator_conditions:
    - series: 'operators.map(o, {"name": o.metadata.name})'
      unknown_value: true
      says: there is a cluster operator {name}
      lacks: there is no cluster operator {name}

  cluster_feature_set:
    - series: 'feature_gates.map(f, {"name": f.spec.featureSet.orValue("")})'
      unknown_value: true
      says: the feature set is "{name}"

  cluster_proxy_enabled:
    - series: >-
        proxies.map(p, [
          {"type": "http", "on": p.spec.httpProxy.orValue("") != ""},
          {"type": "https", "on": p.spec.httpsProxy.orValue("") != ""},
          {"type": "trusted_ca", "on": p.spec.trustedCA.name.orValue("") != ""}
        ]).flatten().map(p, {"type": p.type, "value": p.on ? 1 : 0, "state": p.on ? "a" : "no"})
      says: there is {state} {type} proxy setting

  cco_credentials_mode:
    # By default the operator tries the root credential, and notes on its Secret what it can do.
    - covers: {mode: mint}
      only_series: true
      series: >-
        credentials.map(c, {"mode": c.spec.credentialsMode in ["Manual", "Passthrough"]
          ? c.spec.credentialsMode.lowerAscii()
          : root_secrets.map(s, s.metadata.annotations["cloudcredential.openshift.io/mode"])
              .filter(mode, mode != null).first()})
      says: cloud credentials are in {mode} mode
      missing: no Secret in kube-system says which credentials mode is in force

  apiserver_storage_objects:
    - {covers: {resource: nodes}, count: nodes, says: "nodes: {value}"}
    # Queries test whether this series exists, to learn whether the network is OVN-Kubernetes.
    - covers: {resource: egressips.k8s.ovn.org}
      when: ovn
      count: egress_ips
      says: the network is OVN-Kubernetes
      lacks: the network is not OVN-Kubernetes
    - covers: {resource: containerruntimeconfigs.machineconfiguration.openshift.io}
      count: runtime_configs
      says: "ContainerRuntimeConfigs: {value}"
    - covers: {resource: performanceprofiles.performance.openshift.io}
      count: performance_profiles
      says: "PerformanceProfiles: {value}"
    - covers: {resource: imagedigestmirrorsets.config.openshift.io}
      count: digest_mirrors
      says: "ImageDigestMirrorSets: {value}"
    - covers: {resource: imagecontentsourcepolicies.operator.openshift.io}
      count: source_policies
      says: "ImageContentSourcePolicies: {value}"
    - covers: {resource: networkpolicies.networking.k8s.io}
      count: network_policies
      says: "NetworkPolicies: {value}"
    - covers: {resource: network-attachment-definitions.k8s.cni.cncf.io}
      count: attachments
      says: "NetworkAttachmentDefinitions: {value}"

  csv_succeeded:
    - series: >-
        installed.map(c, {"name": c.metadata.name, "namespace": c.metadata.namespace,
          "value": c.status.phase == "Succeeded" ? 1 : 0})
      says: "{name} is installed"
      lacks: no installed operator matches {name}

  csv_count:
    - count: installed

  ovnkube_controller_ipsec_enabled:
    - {when: "ovn && !before_4_14", series: ipsec, says: "IPsec is {state}"}

  ovnkube_master_ipsec_enabled:
    - {when: ovn && before_4_14, series: ipsec, says: "IPsec is {state}"}

  # It counts addresses that are assigned, and not objects.
  ovnkube_clustermanager_num_egress_ips:
    - when: "ovn && !before_4_14"
      count: egress_ips.map(e, e.status.items.map(i, i)).flatten()
      says: "assigned egress IPs: {value}"

  kube_node_labels:
    - series: >-
        nodes.map(n, {"node": n.metadata.name,
          "label_kubernetes_io_arch": n.metadata.labels["kubernetes.io/arch"].orValue(""),
          "label_node_openshift_io_os_id": n.metadata.labels["node.openshift.io/os_id"].orValue("")})
      says: a node runs {label_node_openshift_io_os_id} on {label_kubernetes_io_arch}

  kube_node_role:
    - series: 'nodes.map(n, n.roles().map(r, {"node": n.metadata.name, "role": r})).flatten()'
      says: a node has the role {role}
      lacks: no node has the role {role}

  kube_secret_info:
    - series: 'secrets.map(s, {"namespace": s.metadata.namespace, "secret": s.metadata.name})'
      says: there is a Secret {namespace}/{secret}
      lacks: there is no Secret {namespace}/{secret}

  kube_configmap_info:
    - series: 'config_maps.map(c, {"namespace": c.metadata.namespace, "configmap": c.metadata.name})'
      says: there is a ConfigMap {namespace}/{configmap}
      lacks: there is no ConfigMap {namespace}/{configmap}

  kube_deployment_spec_replicas:
    - series: >-
        deployments.map(d, {"namespace": d.metadata.namespace, "deployment": d.metadata.name,
          "value": d.spec.replicas})
      says: "replicas of {namespace}/{deployment}: {value}"
      lacks: there is no Deployment {namespace}/{deployment}
      missing: a Deployment does not state its replicas

  kube_pod_container_info:
    - series: >-
        pods.map(p, p.status.containerStatuses.map(c, {"namespace": p.metadata.namespace,
          "pod": p.metadata.name, "container": c.name, "image": c.image})).flatten()
      says: "{namespace}/{pod} runs {image}"
      lacks: no container runs such an image
      missing: a container does not state its image
