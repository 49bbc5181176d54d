- id: kubernetes/kube-state-metrics#2898
  title: 'Upstream report: kube-state-metrics crashes on a CronJob that has a time zone'
  component: monitoring
  source:
    - openshift/cincinnati-graph-data@890e4f3e86
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.20.31-KubeStateMetricsTimezonePanic.yaml'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.21.26-KubeStateMetricsTimezonePanic.yaml'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.22.7-KubeStateMetricsTimezonePanic.yaml'

- id: OCPBUGS-21610
  title: The monitoring plugin does not start where IPv6 is disabled
  component: monitoring
  seen: >-
    The plugin's nginx listens on an IPv6 socket whatever the pod's address family.
  fixes:
    - {id: OCPBUGS-21610, release: 4.15.0}
  failure: [crash, degraded]
  in: [{logs: openshift-monitoring, pod: monitoring-plugin-*}, {operator: monitoring}]
  feature: IPv6 disabled on the nodes
  words: [nginx, socket, address family, ipv6, '9443']
  source: [release notes 4.15, openshift/cluster-monitoring-operator@9d1f563720fa]

- id: OCPBUGS-23252
  title: User-workload Prometheus pods fail when a ServiceMonitor mentions an unset environment variable
  component: monitoring
  seen: >-
    The config-reloader tries to expand the variable in the generated configuration, and fails.
  fixes:
    - {id: OCPBUGS-23252, release: 4.18.0}
  failure: [crash]
  in: [{logs: openshift-user-workload-monitoring, pod: prometheus-user-workload-*}]
  feature: user workload monitoring
  words: [unset environment variable, expand, config-reloader, reloader]
  text:
    pattern: 'found reference to unset environment variable'
    basis: derived
    sample: |
      expand environment variables: found reference to unset environment variable "EXAMPLE"
  source: [release notes 4.18, thanos-io/thanos@d9a0efab5]

- id: OCPBUGS-30122
  title: An AlertmanagerConfig with an invalid child route breaks Alertmanager's configuration
  component: monitoring
  seen: >-
    The Prometheus operator does not validate child routes, and generates a configuration that Alertmanager
    cannot use.
  fixes:
    - {id: OCPBUGS-30122, release: 4.18.0}
  failure: [crash, degraded]
  in:
    - {logs: openshift-user-workload-monitoring, pod: alertmanager-*}
    - {logs: openshift-monitoring, pod: alertmanager-*}
  feature: an AlertmanagerConfig with child routes
  words: [route, alertmanagerconfig, loading configuration, child]
  source: [release notes 4.18]

- id: OCPBUGS-34530
  title: The user-workload Alertmanager lacks the trusted CA bundle, and cannot verify HTTPS receivers
  component: monitoring
  seen: >-
    The alertmanager-trusted-ca-bundle config map is not mounted in the container.
  fixes:
    - {id: OCPBUGS-36312, release: 4.15.21}
    - {id: OCPBUGS-34530, release: 4.16.2}
  failure: [alert, log]
  in: [{logs: openshift-user-workload-monitoring, pod: alertmanager-user-workload-*}]
  feature: Alertmanager for user-defined projects
  words: [x509, unknown authority, notify]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-36717
  title: TargetDown fires for CRI-O's metrics port on Windows nodes
  component: monitoring
  seen: >-
    The kubelet's service monitor scrapes port 9637 on nodes that do not run CRI-O.
  fixes:
    - {id: OCPBUGS-42586, release: 4.15.36}
    - {id: OCPBUGS-36717, release: 4.16.3}
  failure: [alert]
  in: [{operator: monitoring}]
  feature: Windows nodes
  words: [targetdown, '9637', crio, windows]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-36719
  title: An invalid proxyUrl in a ServiceMonitor stops Prometheus from reloading or restarting
  component: monitoring
  seen: >-
    The Prometheus operator copies the value into the configuration unchecked.
  fixes:
    - {id: OCPBUGS-36719, release: 4.15.30}
    - {id: OCPBUGS-30989, release: 4.16.0}
  failure: [crash, alert]
  in:
    - {logs: openshift-monitoring, pod: prometheus-k8s-*}
    - {logs: openshift-user-workload-monitoring, pod: prometheus-user-workload-*}
  words: [proxyurl, proxy_url, parse, config, reload]
  source: [release notes 4.15, release notes 4.16, openshift/prometheus-operator@51acf6af8b23]

- id: OCPBUGS-39179
  title: Prometheus drops samples of one series that come in the same scrape with different timestamps
  component: monitoring
  seen: >-
    Only one of the samples is kept. If it goes on, PrometheusDuplicateTimestamps fires.
  fixes:
    - {id: OCPBUGS-39179, release: 4.16.14}
  failure: [alert]
  in:
    - {logs: openshift-monitoring, pod: prometheus-k8s-*}
    - {logs: openshift-user-workload-monitoring, pod: prometheus-user-workload-*}
  words: [prometheusduplicatetimestamps, duplicate, timestamp, samples]
  source: [release notes 4.16]

- id: OCPBUGS-42671
  title: Unknown or duplicate fields in a monitoring config map, once ignored, are refused from 4.18
  component: monitoring
  affects: '>=4.17.5 <4.19'
  source:
    - openshift/cluster-monitoring-operator@466e9b83fa
    - 'openshift/cluster-monitoring-operator@f581865b41:pkg/manifests/config.go'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.18.0-rc.1-CMOSuddenStrictConfigValidation.yaml'
    - openshift/cincinnati-graph-data@a4ffccc7a5

- id: OCPBUGS-43690
  title: A monitoring config map that fails strict parsing blocks the update to 4.18
  component: monitoring
  source:
    - openshift/cluster-monitoring-operator@466e9b83fa
    - 'openshift/cluster-monitoring-operator@f581865b41:pkg/manifests/config.go'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.18.0-rc.1-CMOSuddenStrictConfigValidation.yaml'
    - openshift/cincinnati-graph-data@a4ffccc7a5

- id: OCPBUGS-48050
  title: Alertmanager crashes on an email receiver that has no SMTP smarthost or sender
  component: monitoring
  seen: >-
    The Prometheus operator passes on a receiver for which smarthost or from is set neither globally nor in
    the receiver, and Alertmanager refuses the configuration.
  fixes:
    - {id: OCPBUGS-48050, release: 4.18.0}
  failure: [crash]
  in:
    - {logs: openshift-user-workload-monitoring, pod: alertmanager-*}
    - {logs: openshift-monitoring, pod: alertmanager-*}
  feature: an AlertmanagerConfig with emailConfigs
  words: [smtp, smarthost, no global, email, from]
  text:
    pattern: 'no global SMTP (smarthost|from) set'
    basis: derived
    sample: |
      level=error component=configuration msg="Loading configuration file failed" err="no global SMTP smarthost set"
  source: [release notes 4.18, openshift/prometheus-operator@ede3c1406e70, prometheus/alertmanager@0aa3c2aad]

- id: OCPBUGS-56251
  title: Monitoring's configuration becomes invalid in 4.19 if it names Alertmanager API v1
  component: monitoring
  seen: >-
    Prometheus 3 no longer speaks that version, and nothing warns of it before the update. With the fix, the
    operator blocks the update instead.
  fixes:
    - {id: OCPBUGS-56251, release: 4.18.19}
  failure: [degraded, update-stuck]
  in: [{operator: monitoring}]
  feature: an additional Alertmanager with apiVersion v1
  words: [apiversion, v1, invalidconfig, additionalalertmanagerconfigs]
  source: [release notes 4.18]

- id: OCPBUGS-58194
  title: One invalid Slack or Discord URL in an AlertmanagerConfig blocks all the others
  component: monitoring
  seen: >-
    The URL is not checked when the object is selected, so generating Alertmanager's configuration fails as a
    whole.
  fixes:
    - {id: OCPBUGS-58408, release: 4.17.45}
    - {id: OCPBUGS-58194, release: 4.18.24}
  failure: [degraded, log]
  in:
    - {logs: openshift-user-workload-monitoring, pod: prometheus-operator-*}
    - {logs: openshift-monitoring, pod: prometheus-operator-*}
    - {logs: openshift-user-workload-monitoring, pod: alertmanager-*}
    - {logs: openshift-monitoring, pod: alertmanager-*}
    - {operator: monitoring}
  feature: an AlertmanagerConfig with a Slack or Discord receiver
  words: [slack, discord, url, alertmanagerconfig, provision]
  source: [release notes 4.17, release notes 4.18, openshift/prometheus-operator@18c2332d37d2]

- id: OCPBUGS-59962
  title: The monitoring operator degrades when the nodes of both Prometheus pods reboot in turn
  component: monitoring
  seen: >-
    The operator waits 15 minutes for Prometheus, which two slow reboots in a row can exceed.
  fixes:
    - {id: OCPBUGS-60017, release: 4.17.38}
    - {id: OCPBUGS-59962, release: 4.18.22}
    - {id: OCPBUGS-59932, release: 4.19.9}
  failure: [degraded]
  in: [{operator: monitoring}]
  feature: several zones with one worker each
  words: [prometheus, updatingprometheus, unavailable, waiting for]
  source:
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - openshift/cluster-monitoring-operator@6d1d30914db9

- id: OCPBUGS-61486
  title: PrometheusRemoteWriteBehind fires when relabeling drops the samples
  component: monitoring
  seen: >-
    The alert treats samples that were dropped on purpose, or an endpoint that has been sent nothing, as a
    backlog.
  fixes:
    - {id: OCPBUGS-61856, release: 4.16.49}
    - {id: OCPBUGS-61766, release: 4.17.41}
    - {id: OCPBUGS-61706, release: 4.18.25}
    - {id: OCPBUGS-61486, release: 4.19.13}
  failure: [alert]
  in:
    - {logs: openshift-monitoring, pod: prometheus-k8s-*}
    - {logs: openshift-user-workload-monitoring, pod: prometheus-user-workload-*}
  feature: remote write with relabeling that drops samples
  words: [prometheusremotewritebehind, remote, relabel]
  source: [release notes 4.16, release notes 4.17, release notes 4.18, release notes 4.19]

- id: OCPBUGS-62160
  title: Prometheus keeps looking for the local Alertmanager after it has been disabled
  component: monitoring
  seen: >-
    Its endpoints stay in the configuration, which brings failed DNS queries and false alerts.
  fixes:
    - {id: OCPBUGS-62160, release: 4.21.1}
  failure: [alert, log]
  in:
    - {logs: openshift-monitoring, pod: prometheus-k8s-*}
    - {logs: openshift-user-workload-monitoring, pod: prometheus-user-workload-*}
  feature: the local Alertmanager disabled
  words: [alertmanager, dns, no such host, notconnected]
  source: [release notes 4.21, openshift/cluster-monitoring-operator@41f90a263854]

- id: OCPBUGS-62966
  title: KubeMemoryOvercommit fires falsely on small multi-node clusters
  component: monitoring
  seen: >-
    A spike in memory that stays within the permitted limits is enough to raise it.
  fixes:
    - {id: OCPBUGS-62966, release: 4.19.18}
  failure: [alert]
  in: [{operator: monitoring}]
  words: [kubememoryovercommit, memory]
  source: [release notes 4.19]

- id: OCPBUGS-62968
  title: KubeAggregatedAPIErrors fires too readily for an API with many instances
  component: monitoring
  seen: >-
    Errors are summed over all instances before they are compared with the threshold.
  fixes:
    - {id: OCPBUGS-62968, release: 4.19.18}
    - {id: OCPBUGS-60691, release: 4.20.0}
  failure: [alert]
  in: [{operator: monitoring}]
  words: [kubeaggregatedapierrors, aggregated]
  source: [release notes 4.19, release notes 4.20]

- id: OCPBUGS-62969
  title: Node alerts fire for nodes that are cordoned for maintenance
  component: monitoring
  seen: >-
    The rules do not leave out cordoned nodes.
  fixes:
    - {id: OCPBUGS-62969, release: 4.19.18}
    - {id: OCPBUGS-60692, release: 4.20.0}
  failure: [alert]
  in: [{operator: monitoring}]
  words: [kubenode, cordon, unschedulable]
  source: [release notes 4.19, release notes 4.20]

- id: OCPBUGS-74477
  title: A Microsoft Teams receiver with a missing webhook secret breaks Alertmanager
  component: monitoring
  seen: >-
    The Prometheus operator accepts an AlertmanagerConfig whose webhookURL secret is absent or invalid. The
    user-workload Alertmanager can then crash, or the monitoring operator degrade.
  fixes:
    - {id: OCPBUGS-77452, release: 4.17.51}
    - {id: OCPBUGS-77398, release: 4.18.35}
    - {id: OCPBUGS-77269, release: 4.19.26}
    - {id: OCPBUGS-77190, release: 4.20.16}
    - {id: OCPBUGS-74477, release: 4.21.4}
  failure: [crash, degraded]
  in:
    - {logs: openshift-user-workload-monitoring, pod: alertmanager-*}
    - {logs: openshift-monitoring, pod: alertmanager-*}
    - {logs: openshift-user-workload-monitoring, pod: prometheus-operator-*}
    - {logs: openshift-monitoring, pod: prometheus-operator-*}
    - {operator: monitoring}
  feature: an AlertmanagerConfig with a Microsoft Teams receiver
  words: [msteams, webhookurl, webhook_url, unsupported scheme, unable to get secret, alertmanagerconfig]
  source:
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - release notes 4.20
    - release notes 4.21
    - openshift/prometheus-operator@ea26b9317a53
    - 'openshift/prometheus-alertmanager@2e844270ca5c:config/config.go'

- id: OCPBUGS-77271
  title: An AlertingRule leaves a stale second PrometheusRule, and alerts come twice
  component: monitoring
  seen: >-
    The hash in the generated rule's name changed in 4.15. The rule under the old name stays, and keeps
    evaluating its old expression.
  fixes:
    - {id: OCPBUGS-77276, release: 4.16.58}
    - {id: OCPBUGS-77275, release: 4.17.51}
    - {id: OCPBUGS-77274, release: 4.18.36}
    - {id: OCPBUGS-77273, release: 4.19.26}
    - {id: OCPBUGS-77272, release: 4.20.16}
    - {id: OCPBUGS-77271, release: 4.21.5}
  affects: '>=4.15'
  failure: [alert]
  in: [{logs: openshift-monitoring, pod: cluster-monitoring-operator-*}]
  feature: AlertingRule objects
  words: [alertingrule, prometheusrule, duplicate]
  source:
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - release notes 4.20
    - release notes 4.21
    - openshift/cluster-monitoring-operator@97fec1403dc6

- id: OCPBUGS-87957
  title: kube-state-metrics lacks time zone data, and crashes on a CronJob that sets a zone
  component: monitoring
  fixes:
    - {release: 4.20.32}
    - {release: 4.21.27}
    - {release: 4.22.8}
  affects: '>=4.20.29 <4.20.32 || >=4.21.24 <4.21.27 || >=4.22.0 <4.22.8'
  source:
    - openshift/cincinnati-graph-data@890e4f3e86
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.20.31-KubeStateMetricsTimezonePanic.yaml'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.21.26-KubeStateMetricsTimezonePanic.yaml'
    - 'openshift/cincinnati-graph-data@731d04247c:blocked-edges/4.22.7-KubeStateMetricsTimezonePanic.yaml'
