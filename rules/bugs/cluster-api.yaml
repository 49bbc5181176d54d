- id: OCPBUGS-28539
  title: The Power VS Cluster API controller is deployed on IBM Cloud and never starts
  component: cluster-api
  seen: >-
    The platform is not supported, yet the controller's pod is created there and stays in creation.
  fixes:
    - {id: OCPBUGS-28539, release: 4.16.0}
  aliases: [OCPBUGS-28754]
  failure: [not-ready]
  in: [{logs: openshift-cluster-api, pod: capi-ibmcloud-*}]
  platform: [IBMCloud]
  words: [containercreating, powervs, ibmcloud]
  source: [release notes 4.16, openshift/cluster-capi-operator@6a24e09cc7b1]

- id: OCPBUGS-41576
  title: The Cluster API operator crash-loops on OpenStack over an API version that is not served
  component: cluster-api
  seen: >-
    The operator watches the provider's v1alpha7 types, which the deployed provider has dropped. It complains
    and then restarts.
  fixes:
    - {id: OCPBUGS-41576, release: 4.17.1}
  failure: [crash]
  in: [{logs: openshift-cluster-api, pod: cluster-capi-operator-*}, {operator: cluster-api}]
  platform: [OpenStack]
  feature: the TechPreviewNoUpgrade feature set
  words: [v1alpha7, openstackcluster, no matches for kind, cache]
  text:
    pattern: 'OpenStackCluster.*v1alpha7|v1alpha7\.OpenStackCluster'
    basis: derived
    sample: |
      no matches for kind "OpenStackCluster" in version "infrastructure.cluster.x-k8s.io/v1alpha7"
  source: [release notes 4.17, openshift/cluster-capi-operator@f4bca806981f]

- id: OCPBUGS-56487
  title: A machine set stays in Migrating on its way back to the Machine API
  component: cluster-api
  seen: >-
    The change of authority never ends, and the set's status is no longer reconciled.
  fixes:
    - {id: OCPBUGS-56487, release: 4.20.0}
  aliases: [OCPBUGS-56633]
  failure: [not-ready]
  in: [{logs: openshift-cluster-api, pod: cluster-capi-operator-*}, {kind: MachineSet}]
  feature: migration between Machine API and Cluster API
  words: [migrating, authoritativeapi, machineset]
  source: [release notes 4.20, openshift/cluster-capi-operator@a7fb23972085]

- id: OCPBUGS-56604
  title: A new authoritative Cluster API machine set is created paused
  component: cluster-api
  seen: >-
    The set neither reconciles nor scales, though it is the one in charge.
  fixes:
    - {id: OCPBUGS-56604, release: 4.20.0}
  aliases: [OCPBUGS-56776]
  failure: [not-ready]
  in: [{logs: openshift-cluster-api, pod: cluster-capi-operator-*}, {kind: MachineSet}]
  feature: migration between Machine API and Cluster API
  words: [paused, authoritative, machineset]
  source: [release notes 4.20, openshift/cluster-capi-operator@ee69183571b5]

- id: OCPBUGS-62755
  title: The Cluster API operator is briefly degraded every 30 minutes
  component: cluster-api
  seen: >-
    Its kubeconfig controller reads the renewed token secret before the token has been written into it.
  fixes:
    - {id: OCPBUGS-62755, release: 4.20.1}
  aliases: [OCPBUGS-62620]
  failure: [degraded, log]
  in: [{logs: openshift-cluster-api, pod: cluster-capi-operator-*}, {operator: cluster-api}]
  words: [kubeconfig, token, empty]
  text:
    pattern: 'kubeconfig.*token can''t be empty'
    basis: derived
    sample: |
      error generating kubeconfig: token can't be empty
  source:
    - release notes 4.20
    - openshift/cluster-capi-operator@ee1614417cf3
    - openshift/cluster-capi-operator@acf331446369
