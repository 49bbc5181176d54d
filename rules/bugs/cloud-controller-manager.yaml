- id: OCPBUGS-20213
  title: Installs on Azure Stack Hub fail, and updated clusters misconfigure load balancers
  component: cloud-controller-manager
  seen: >-
    A new cluster does not come up there. An updated one can get wrong load balancer settings as nodes come
    and go.
  fixes:
    - {id: OCPBUGS-20213, release: 4.15.0}
  affects: '>=4.14'
  failure: [install-fails]
  in: [{logs: openshift-cloud-controller-manager, pod: '*-cloud-controller-manager-*'}, {kind: Install}]
  platform: [Azure]
  feature: Azure Stack Hub
  words: [azurestack, load balancer, vmtype]
  source: [release notes 4.15]

- id: OCPBUGS-22246
  title: OpenStack LoadBalancer services fail when a node has a port without port security
  component: cloud-controller-manager
  seen: >-
    One additional port with enable_port_security set to false is enough to block the creation of load
    balancers.
  fixes:
    - {id: OCPBUGS-22246, release: 4.15.0}
  aliases: [OCPBUGS-12772, OCPBUGS-21938]
  failure: [not-ready]
  in: [{logs: openshift-cloud-controller-manager, pod: '*-cloud-controller-manager-*'}, {kind: Service}]
  platform: [OpenStack]
  feature: extra ports with port security off
  words: [port security, security group, load balancer]
  source:
    - release notes 4.15
    - openshift/cloud-provider-openstack@166a74edb13b
    - openshift/cloud-provider-openstack@7c25ef9a3b02

- id: OCPBUGS-25483
  title: Azure load balancers cannot take in standard VMs
  component: cloud-controller-manager
  seen: >-
    The default VM type changed to VMSS, so LoadBalancer services get no ordinary VMs attached.
  fixes:
    - {id: OCPBUGS-26210, release: 4.15.0}
    - {id: OCPBUGS-25483, release: 4.16.0}
  aliases: [OCPBUGS-26548]
  failure: [not-ready]
  in: [{logs: openshift-cloud-controller-manager, pod: '*-cloud-controller-manager-*'}, {kind: Service}]
  platform: [Azure]
  words: [vmss, vmtype, standard, load balancer]
  source: [release notes 4.15, release notes 4.16, openshift/cluster-cloud-controller-manager-operator@33a706e8a243]

- id: OCPBUGS-32246
  title: IPv6 services cannot share a load balancer on OpenStack
  component: cloud-controller-manager
  seen: >-
    The provider marks each IPv6 load balancer as internal, which rules out sharing it.
  fixes:
    - {id: OCPBUGS-32246, release: 4.15.11}
    - {id: OCPBUGS-29605, release: 4.16.0}
  known_in: ['4.15']
  failure: [not-ready]
  in: [{logs: openshift-cloud-controller-manager, pod: '*-cloud-controller-manager-*'}, {kind: Service}]
  platform: [OpenStack]
  feature: IPv6 load balancers shared by services
  words: [ipv6, internal, shar, load balancer]
  source: [release notes 4.15, release notes 4.16]

- id: OCPBUGS-36317
  title: The Power VS cloud controller manager fails its liveness probe
  component: cloud-controller-manager
  seen: >-
    It is told to bind to localhost, where the probe cannot reach it.
  fixes:
    - {id: OCPBUGS-36317, release: 4.16.3}
  failure: [crash]
  in: [{logs: openshift-cloud-controller-manager, pod: powervs-cloud-controller-manager-*}]
  platform: [PowerVS]
  words: [liveness, probe, bind-address, connection refused]
  source: [release notes 4.16]

- id: OCPBUGS-41941
  title: The IBM Cloud controller manager restarts endlessly on a failing liveness probe
  component: cloud-controller-manager
  seen: >-
    It listens only on loopback, while the probe still calls the node's address.
  fixes:
    - {id: OCPBUGS-42125, release: 4.16.19}
    - {id: OCPBUGS-41941, release: 4.17.1}
    - {id: OCPBUGS-41936, release: 4.18.0}
  affects: '>=4.16'
  failure: [crash]
  in: [{logs: openshift-cloud-controller-manager, pod: ibm-cloud-controller-manager-*}]
  platform: [IBMCloud]
  words: [liveness, probe, loopback, connection refused]
  source: [release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-46039
  title: The Azure cloud controller manager panics after losing the API server for a moment
  component: cloud-controller-manager
  seen: >-
    If an EndpointSlice is deleted while the watch is down, the informer hands over a tombstone, which the
    delete handler casts to the wrong type.
  fixes:
    - {id: OCPBUGS-47645, release: 4.16.30}
    - {id: OCPBUGS-46039, release: 4.17.11}
    - {id: OCPBUGS-45972, release: 4.18.0}
    - {id: OCPBUGS-45859, release: 4.19.0}
  failure: [crash]
  in: [{logs: openshift-cloud-controller-manager, pod: azure-cloud-controller-manager-*}]
  platform: [Azure]
  words: [deletedfinalstateunknown, endpointslice, interface conversion, informer]
  text:
    pattern: 'interface \{\} is cache\.DeletedFinalStateUnknown, not \*v1\.EndpointSlice'
    basis: derived
    sample: |
      panic: interface conversion: interface {} is cache.DeletedFinalStateUnknown, not *v1.EndpointSlice
  source:
    - release notes 4.16
    - release notes 4.17
    - release notes 4.18
    - release notes 4.19
    - openshift/cloud-provider-azure@bca53fb3d9ea

- id: OCPBUGS-50969
  title: The cloud controller manager calls a wrong endpoint on Azure Government
  component: cloud-controller-manager
  seen: >-
    Installs in that cloud fail because of the endpoint in the controller's configuration.
  fixes:
    - {id: OCPBUGS-50969, release: 4.19.0}
  failure: [install-fails]
  in: [{logs: openshift-cloud-controller-manager, pod: '*-cloud-controller-manager-*'}, {kind: Install}]
  platform: [Azure]
  feature: Azure Government
  words: [government, endpoint, usgov]
  source: [release notes 4.19]

- id: OCPBUGS-60950
  title: AWS clusters first installed before 4.14 cannot update to 4.19 for want of cloud-conf
  component: cloud-controller-manager
  seen: >-
    Those clusters never had a cloud config map, and 4.19 demands one.
  fixes:
    - {id: OCPBUGS-60950, release: 4.19.10}
    - {id: OCPBUGS-59251, release: 4.20.0}
  affects: '>=4.19'
  failure: [update-stuck, degraded]
  in:
    - {logs: openshift-cloud-controller-manager-operator, pod: cluster-cloud-controller-manager-operator-*}
    - {operator: cloud-controller-manager}
  platform: [AWS]
  feature: a cluster first installed with 4.13 or older
  words: [cloud-conf, configmap, empty ini file, cloud.conf]
  text:
    pattern: 'empty INI file'
    basis: derived
    sample: |
      failed to read the cloud.conf: empty INI file
  source: [release notes 4.19, release notes 4.20, openshift/cluster-cloud-controller-manager-operator@e355ad389d1d]

- id: OCPBUGS-78694
  title: The OpenStack cloud controller manager crashes on clouds that have no Octavia
  component: cloud-controller-manager
  seen: >-
    It builds a load balancer client whether or not the catalog has that service, and exits when this fails.
    The install does not finish.
  fixes:
    - {id: OCPBUGS-78694, release: 4.20.19}
    - {id: OCPBUGS-78696, release: 4.21.8}
  failure: [crash, install-fails]
  in: [{logs: openshift-cloud-controller-manager, pod: openstack-cloud-controller-manager-*}]
  platform: [OpenStack]
  feature: a cloud without Octavia
  words: [loadbalancer client, octavia, endpoint, service catalog]
  text:
    pattern: 'Failed to create an OpenStack LoadBalancer client'
    basis: quoted
    sample: |
      F0310 10:00:00.000000       1 openstack.go:355] Failed to create an OpenStack LoadBalancer client: No suitable endpoint could be found in the service catalog.
  source: [release notes 4.20, release notes 4.21]

- id: OCPBUGS-83615
  title: GCP internal load balancers are not provisioned when node names are fully qualified
  component: cloud-controller-manager
  seen: >-
    Services that ask for an internal load balancer get none on such clusters.
  fixes:
    - {id: OCPBUGS-83615, release: 4.21.12}
  failure: [not-ready]
  in: [{logs: openshift-cloud-controller-manager, pod: '*-cloud-controller-manager-*'}, {kind: Service}]
  platform: [GCP]
  feature: nodes named by their FQDN
  words: [internal load balancer, instance, fqdn]
  source: [release notes 4.21]
