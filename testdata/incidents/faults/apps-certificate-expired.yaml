cause: "The custom wildcard certificate of the default ingress controller expired at 10:59:59."
source: "openshift/cluster-authentication-operator, pkg/controllers/routercerts; golang/go, crypto/x509"
objects:
  - {apiVersion: operator.openshift.io/v1, kind: IngressController, metadata: {name: default, namespace: openshift-ingress-operator}, spec: {replicas: 2, defaultCertificate: {name: apps-wildcard-2025}}}
  - kind: ClusterOperator
    metadata: {name: authentication}
    status:
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:00:20Z', reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable, message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.ocp.example.com/healthz": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2026-03-10T11:58:12Z is after 2026-03-10T10:59:59Z'}
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:03:00Z', reason: OAuthServerRouteEndpointAccessibleController_SyncError, message: 'OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift.apps.ocp.example.com/healthz": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2026-03-10T11:58:12Z is after 2026-03-10T10:59:59Z'}
  - kind: ClusterOperator
    metadata: {name: console}
    status:
      conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-03-10T11:00:20Z', reason: RouteHealth_FailedGet, message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.ocp.example.com): Get "https://console-openshift-console.apps.ocp.example.com": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2026-03-10T11:58:12Z is after 2026-03-10T10:59:59Z'}
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T11:03:00Z', reason: RouteHealth_FailedGet, message: 'RouteHealthDegraded: failed to GET route (https://console-openshift-console.apps.ocp.example.com): Get "https://console-openshift-console.apps.ocp.example.com": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2026-03-10T11:58:12Z is after 2026-03-10T10:59:59Z'}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T11:03:00Z', reason: ClusterOperatorsNotAvailable, message: 'Cluster operators authentication, console are not available'}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorsNotAvailable, message: 'Error while reconciling 4.18.9: some cluster operators are not available'}
logs:
  openshift-console/console-6c8d7b9f5-mx0kq/console: |
    2026-03-10T11:58:12.102406000Z E0310 11:58:12.102406       1 auth.go:188] failed to get latest auth source data: request to OAuth issuer endpoint https://oauth-openshift.apps.ocp.example.com/oauth/token failed: Head "https://oauth-openshift.apps.ocp.example.com": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2026-03-10T11:58:12Z is after 2026-03-10T10:59:59Z
  openshift-ingress/router-default-6c8d7b9f5-wx0kq/router: |
    2026-03-10T11:31:08.101115000Z I0310 11:31:08.101115       1 router.go:669] "msg"="router reloaded" "logger"="template" "output"=" - Checking http://localhost:80 ...\n - Health check ok : 0 retry attempt(s).\n"
  openshift-operator-lifecycle-manager/olm-operator-6c8d7b9f5-mx2kq/olm-operator: |
    2026-03-10T11:50:31.101982000Z E0310 11:50:31.101982       1 queueinformer_operator.go:319] sync "openshift-operator-lifecycle-manager/packageserver" failed: Operation cannot be fulfilled on clusterserviceversions.operators.coreos.com "packageserver": the object has been modified; please apply your changes to the latest version and try again
  openshift-apiserver/apiserver-6c8d7b9f5-mx0kq/openshift-apiserver: |
    2026-03-10T11:55:09.102468000Z E0310 11:55:09.102468       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, token lookup failed]"
    2026-03-10T11:56:30.141151000Z E0310 11:56:30.141151       1 timeout.go:140] "Post-timeout activity" logger="UnhandledError" timeElapsed="3.1ms" method="GET" path="/apis/route.openshift.io/v1/routes" result=null
expect:
  states: ["unhealthy"]
  evidence: ["certificate has expired"]
  cause_words: "(?i)expired"
  consequences: ["authentication", "console"]
  max_causes: 1
