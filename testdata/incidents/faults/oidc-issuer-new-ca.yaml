cause: "The OpenID provider moved to a certificate from a new private CA that the identity provider's CA ConfigMap does not hold."
source: "openshift/cluster-authentication-operator, pkg/controllers/configobservation/oauth/idp_conversions.go"
objects:
  - {apiVersion: config.openshift.io/v1, kind: OAuth, metadata: {name: cluster}, spec: {identityProviders: [{name: corp-sso, type: OpenID, openID: {issuer: 'https://sso.example.com/realms/corp', clientID: ocp, ca: {name: sso-ca}, clientSecret: {name: sso-client}}}]}}
  - kind: ClusterOperator
    metadata: {name: authentication}
    status:
      conditions:
        - {type: Degraded, status: 'True', lastTransitionTime: '2026-03-10T09:34:00Z', reason: OAuthServerConfigObservation_Error, message: 'OAuthServerConfigObservationDegraded: failed to apply IDP corp-sso config: tls: failed to verify certificate: x509: certificate signed by unknown authority'}
  - kind: ClusterVersion
    metadata: {name: version}
    status:
      conditions:
        - {type: Failing, status: 'True', lastTransitionTime: '2026-03-10T09:41:00Z', reason: ClusterOperatorDegraded, message: Cluster operator authentication is degraded}
        - {type: Progressing, status: 'False', lastTransitionTime: '2026-02-03T09:40:00Z', reason: ClusterOperatorDegraded, message: 'Error while reconciling 4.18.9: the cluster operator authentication is degraded'}
logs:
  openshift-authentication/oauth-openshift-6c8d7b9f5-mx1kq/oauth-openshift: |
    2026-03-10T11:52:19.100780000Z E0310 11:52:19.100780       1 access.go:177] osin: error=server_error, internal_error=&url.Error{Op:"Post", URL:"https://sso.example.com/realms/corp/protocol/openid-connect/token"}
    2026-03-10T11:52:19.143540000Z E0310 11:52:19.143540       1 errorpage.go:26] AuthenticationError: Post "https://sso.example.com/realms/corp/protocol/openid-connect/token": tls: failed to verify certificate: x509: certificate signed by unknown authority
  openshift-apiserver/apiserver-6c8d7b9f5-mx0kq/openshift-apiserver: |
    2026-03-10T11:55:09.102468000Z E0310 11:55:09.102468       1 authentication.go:73] "Unable to authenticate the request" err="[invalid bearer token, token lookup failed]"
    2026-03-10T11:56:30.141151000Z E0310 11:56:30.141151       1 timeout.go:140] "Post-timeout activity" logger="UnhandledError" timeElapsed="3.1ms" method="GET" path="/apis/route.openshift.io/v1/routes" result=null
  openshift-kube-scheduler/openshift-kube-scheduler-master-2/kube-scheduler: |
    2026-03-10T09:12:44.103638000Z E0310 09:12:44.103638       1 leaderelection.go:436] error retrieving resource lock openshift-kube-scheduler/kube-scheduler: Get "https://api-int.ocp.example.com:6443/apis/coordination.k8s.io/v1/namespaces/openshift-kube-scheduler/leases/kube-scheduler?timeout=53.5s": dial tcp 192.0.2.5:6443: connect: connection refused
expect:
  states: ["unhealthy"]
  evidence: ["unknown authority"]
  cause_words: "(?i)\\bCA\\b|trust|authority|identity provider"
  max_causes: 1
  never_says: "(?i)certificate (has )?expired"
