- id: OCPBUGS-6959
  title: An oversized timeout on a route upsets HAProxy
  component: ingress
  seen: >-
    Values too large for Go to parse escape validation, and HAProxy cannot parse them either.
  fixes:
    - {id: OCPBUGS-6959, release: 4.15.0}
  failure: [not-ready, log]
  in: [{logs: openshift-ingress, pod: router-*, container: router}]
  feature: a huge timeout annotation
  words: [timeout, timer overflow, reload]
  source: [release notes 4.15]

- id: OCPBUGS-14994
  title: The ingress operator keeps trying to put a finalizer back on a deleted IngressController
  component: ingress
  seen: >-
    The API refuses each attempt, and the error repeats until the deletion is done.
  fixes:
    - {id: OCPBUGS-14994, release: 4.15.0}
  aliases: [OCPBUGS-34410, OCPBUGS-34765, OCPBUGS-35027]
  failure: [log]
  in: [{logs: openshift-ingress-operator, pod: ingress-operator-*, container: ingress-operator}]
  feature: an IngressController with client TLS being deleted
  words: [finalizer, clientca-configmap, being deleted]
  text:
    pattern: 'IngressController\S* .* is invalid: metadata\.finalizers: Forbidden: no new finalizers can be added.*ingresscontroller\.operator\.openshift\.io/finalizer-c'
    basis: quoted
    sample: |
      IngressController.operator.openshift.io "internal" is invalid: metadata.finalizers: Forbidden: no new finalizers can be added if the object is being deleted, found new finalizers []string{"ingresscontroller.operator.openshift.io/finalizer-clientca-configmap"}
  source:
    - release notes 4.15
    - openshift/cluster-ingress-operator@4c398c77770f
    - openshift/cluster-ingress-operator@818c0160269d
    - openshift/cluster-ingress-operator@8b05ebad7cd3
    - openshift/cluster-ingress-operator@ebd7e72e2b32

- id: OCPBUGS-32887
  title: The ingress operator is not allowed to update its canary route
  component: ingress
  seen: >-
    Moving the route from a fixed host to a subdomain takes the routes/custom-host permission, which its
    service account lacks.
  fixes:
    - {id: OCPBUGS-36466, release: 4.15.23}
    - {id: OCPBUGS-32887, release: 4.16.4}
    - {id: OCPBUGS-36465, release: 4.17.0}
  aliases: [OCPBUGS-36467]
  failure: [degraded, log]
  in: [{logs: openshift-ingress-operator, pod: ingress-operator-*, container: ingress-operator}, {operator: ingress}]
  words: [canary, custom-host, spec.subdomain, spec.host]
  source:
    - release notes 4.15
    - release notes 4.16
    - release notes 4.17
    - openshift/cluster-ingress-operator@e302d8566527
    - openshift/cluster-ingress-operator@f0722916474a

- id: OCPBUGS-32977
  title: Routers use far too much memory when routes have inactive backends
  component: ingress
  seen: >-
    Inactive services count when weights are set, so the memory-hungry random algorithm is used much more than
    it should be.
  fixes:
    - {id: OCPBUGS-32977, release: 4.15.13}
    - {id: OCPBUGS-29690, release: 4.16.0}
  aliases: [OCPBUGS-33389, OCPBUGS-33448, OCPBUGS-33517]
  failure: [oom]
  in: [{logs: openshift-ingress, pod: router-*, container: router}]
  feature: many routes with inactive or zero-weight backends
  words: [memory, random, weight, oomkilled]
  source:
    - release notes 4.15
    - release notes 4.16
    - openshift/router@e17abdff0095
    - openshift/router@7920b358106b
    - openshift/router@d998087c579b

- id: OCPBUGS-37385
  title: A Gateway gets no address on on-premise platforms
  component: ingress
  seen: >-
    Its LoadBalancer service has nothing to assign an external address, so the Gateway is never accepted.
  known_in: ['4.19', '4.20']
  failure: [not-ready]
  in: [{kind: Gateway}, {kind: Service}]
  platform: [BareMetal, VSphere, Nutanix, KubeVirt, None]
  feature: Gateway API
  words: [gateway, loadbalancer, pending, address]
  source: [release notes 4.19, release notes 4.20]

- id: OCPBUGS-38078
  title: An oversized health check interval on a route keeps router pods from becoming ready
  component: ingress
  seen: >-
    The annotation's value goes to HAProxy unchecked, even above the most that it accepts.
  fixes:
    - {id: OCPBUGS-38078, release: 4.19.0}
  failure: [not-ready]
  in: [{logs: openshift-ingress, pod: router-*, container: router}]
  feature: a huge health check interval annotation
  words: [health.check.interval, inter, timer overflow]
  source: [release notes 4.19, openshift/router@be831fa5808d]

- id: OCPBUGS-39151
  title: An IngressController stays Progressing after its load balancer scope is changed
  component: ingress
  seen: >-
    On these platforms the status does not tell how to finish the change, so it never completes.
  fixes:
    - {id: OCPBUGS-39151, release: 4.18.0}
  failure: [not-ready]
  in: [{operator: ingress}, {kind: IngressController}]
  platform: [PowerVS, OpenStack]
  feature: a load balancer scope changed to Internal
  words: [scope, progressing, internal]
  source: [release notes 4.18]

- id: OCPBUGS-42261
  title: The ingress and DNS operators do not start while root certificates rotate
  component: ingress
  seen: >-
    Both operators fail to come up during a rotation of the root certificate.
  fixes:
    - {id: OCPBUGS-42992, release: 4.15.37}
    - {id: OCPBUGS-42431, release: 4.16.17}
    - {id: OCPBUGS-42261, release: 4.17.1}
  failure: [crash, not-ready]
  in:
    - {logs: openshift-ingress-operator, pod: ingress-operator-*, container: ingress-operator}
    - {logs: openshift-dns-operator, pod: dns-operator-*}
  feature: root certificate rotation
  words: [x509, certificate, unknown authority, rotat]
  source: [release notes 4.15, release notes 4.16, release notes 4.17]

- id: OCPBUGS-42480
  title: The update to 4.16 is blocked by any SHA-1 certificate in the default chain
  component: ingress
  seen: >-
    The ingress operator sets Upgradeable=False for a SHA-1 certificate anywhere in the chain, not only for
    the leaf.
  fixes:
    - {id: OCPBUGS-42480, release: 4.15.37}
  failure: [update-stuck]
  in: [{logs: openshift-ingress-operator, pod: ingress-operator-*, container: ingress-operator}, {operator: ingress}]
  feature: SHA-1 in the default certificate's chain
  words: [sha1, upgradeable, default certificate]
  source: [release notes 4.15]

- id: OCPBUGS-49389
  title: One route with a SHA-1 intermediate certificate breaks the router
  component: ingress
  seen: >-
    The router screens only leaf certificates for SHA-1. HAProxy refuses the intermediate one too, so reloads
    fail and the router can crash.
  fixes:
    - {id: OCPBUGS-49391, release: 4.16.43}
    - {id: OCPBUGS-49389, release: 4.18.2}
    - {id: OCPBUGS-45290, release: 4.19.0}
  aliases: [OCPBUGS-49390]
  affects: '>=4.16'
  failure: [crash, not-ready]
  in: [{logs: openshift-ingress, pod: router-*, container: router}]
  feature: a route whose intermediate CA is signed with SHA-1
  words: [sha1, md too weak, reload, certificate, ssl]
  source:
    - release notes 4.16
    - release notes 4.18
    - release notes 4.19
    - openshift/router@1e29d8cc87a1
    - openshift/router@04dd456305e7

- id: OCPBUGS-49392
  title: Updates from 4.15 are blocked for a CA-signed ingress certificate that uses SHA-1
  component: ingress
  source:
    - 'openshift/cluster-ingress-operator@06d213a748:pkg/operator/controller/ingress/status.go'
    - openshift/cluster-ingress-operator@a0ac804cae
    - openshift/cluster-ingress-operator@9e0d092565
    - 'openshift/lightspeed-rag-content@ada01abd19:ocp-product-docs-plaintext/4.15/release_notes/ocp-4-15-release-notes.txt'

- id: OCPBUGS-49769
  title: A certificate pasted into a route's key makes HAProxy reloads fail
  component: ingress
  seen: >-
    The PEM file is then assembled in an order that HAProxy rejects, which causes a partial outage.
  fixes:
    - {id: OCPBUGS-49769, release: 4.21.0}
  failure: [not-ready, log]
  in: [{logs: openshift-ingress, pod: router-*, container: router}]
  feature: a route whose key field also holds a certificate
  words: [private key, reload, pem, certificate]
  source: [release notes 4.21, openshift/router@48642ee220fe]

- id: OCPBUGS-53077
  title: IngressWithoutClassName keeps firing for an Ingress that was deleted
  component: ingress
  seen: >-
    The alert is not cleared when its object goes.
  fixes:
    - {id: OCPBUGS-55201, release: 4.16.40}
    - {id: OCPBUGS-53077, release: 4.17.27}
    - {id: OCPBUGS-13181, release: 4.18.0}
  failure: [alert]
  in: [{operator: ingress}, {kind: Alert}]
  words: [ingresswithoutclassname, alert]
  source: [release notes 4.16, release notes 4.17, release notes 4.18]

- id: OCPBUGS-57440
  title: A Gateway's load balancer stays pending on a private AWS cluster
  component: ingress
  seen: >-
    The service finds no subnets that suit it. No supported way around this exists.
  known_in: ['4.19', '4.20']
  failure: [not-ready]
  in: [{logs: openshift-cloud-controller-manager, pod: '*-cloud-controller-manager-*'}, {kind: Service}]
  platform: [AWS]
  feature: Gateway API on a private cluster
  words: [suitable subnets, elb, gateway]
  source: [release notes 4.19, release notes 4.20]

- id: OCPBUGS-58394
  title: Gateway API's istiod cannot be evicted and blocks updates
  component: ingress
  seen: >-
    It runs one replica under a disruption budget that lets none go, so its node does not drain.
  fixes:
    - {id: OCPBUGS-58394, release: 4.19.4}
    - {id: OCPBUGS-58358, release: 4.20.0}
  failure: [update-stuck]
  in: [{kind: PodDisruptionBudget}, {logs: openshift-ingress, pod: istiod-*}]
  feature: Gateway API
  words: [istiod, disruption budget, evict]
  source: [release notes 4.19, release notes 4.20]

- id: OCPBUGS-61662
  title: A route with an invalid path keeps HAProxy from starting
  component: ingress
  seen: >-
    The API admits paths with characters such as spaces, and the router copies them into its configuration.
  fixes:
    - {id: OCPBUGS-61662, release: 4.19.22}
  failure: [crash, not-ready]
  in: [{logs: openshift-ingress, pod: router-*, container: router}]
  feature: a route with a space or other special character in its path
  words: [path, haproxy, pars, reload]
  source: [release notes 4.19]

- id: OCPBUGS-61858
  title: Idle connections pile up to maxconn, and router pods crash-loop
  component: ingress
  seen: >-
    HAProxy does not honour the keep-alive timeout, and idle connections stay open until the limit is hit.
  fixes:
    - {id: OCPBUGS-71202, release: 4.16.56}
    - {id: OCPBUGS-70315, release: 4.18.31}
    - {id: OCPBUGS-68378, release: 4.19.22}
    - {id: OCPBUGS-66135, release: 4.20.10}
    - {id: OCPBUGS-61858, release: 4.21.1}
  aliases: [OCPBUGS-71184]
  failure: [crash, not-ready]
  in: [{logs: openshift-ingress, pod: router-*, container: router}, {operator: ingress}]
  words: [maxconn, idle, keep-alive, liveness, probe]
  source:
    - release notes 4.16
    - release notes 4.18
    - release notes 4.19
    - release notes 4.20
    - release notes 4.21
    - openshift/cluster-ingress-operator@1a164c16e804

- id: OCPBUGS-76609
  title: The ingress operator creates a second Service Mesh subscription
  component: ingress
  seen: >-
    An existing subscription outside openshift-operators ends up in conflict with the one made for Gateway
    API.
  fixes:
    - {id: OCPBUGS-76609, release: 4.21.11}
  failure: [log]
  in: [{logs: openshift-ingress-operator, pod: ingress-operator-*, container: ingress-operator}, {kind: Subscription}]
  feature: Gateway API and a Service Mesh subscription in another namespace
  words: [subscription, servicemeshoperator, duplicate]
  source: [release notes 4.21]

- id: OCPBUGS-76641
  title: UnmanagedRoutes fires for a route that is managed
  component: ingress
  seen: >-
    An unrelated Ingress with the same name elsewhere is mistaken for the route's owner.
  fixes:
    - {id: OCPBUGS-77172, release: 4.19.26}
    - {id: OCPBUGS-76957, release: 4.20.16}
    - {id: OCPBUGS-76641, release: 4.21.4}
  failure: [alert]
  in: [{operator: ingress}, {kind: Alert}]
  feature: Ingresses of the same name in two namespaces
  words: [unmanagedroutes, alert]
  source: [release notes 4.19, release notes 4.20, release notes 4.21]

- id: OCPBUGS-77432
  title: Mutual TLS on the default IngressController degrades ingress and the console
  component: ingress
  seen: >-
    The canary and console health checks present no client certificate, so they fail.
  fixes:
    - {id: OCPBUGS-77432, release: 4.21.5}
  failure: [degraded]
  in:
    - {logs: openshift-ingress-operator, pod: ingress-operator-*, container: ingress-operator}
    - {operator: ingress}
    - {operator: console}
  feature: mutual TLS on the default IngressController
  words: [canary, certificate required, tls, routehealth]
  source: [release notes 4.21]
