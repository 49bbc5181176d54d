id: csv-serving-certificate-expired
title: The serving certificate of an API that OLM manages has expired
component: operator-lifecycle-manager
severity: error
explanation: >-
  OLM issues a certificate for each API service that an operator owns, the package server among
  them, and has not rotated this one. It is outside its dates, so OLM counts the operator as failed.
remediation: |
  Find the Secret that holds the certificate, whose name ends in -service-cert:
  $ oc -n {{ hit.namespace }} get secrets --field-selector type=kubernetes.io/tls
  Save a copy of that Secret and delete it. OLM issues a new certificate and restarts the pods.
signature:
  pattern: 'found the serving cert not active'
  in: [{kind: ClusterServiceVersion}, {operator: operator-lifecycle-manager-packageserver}]
cases:
  - name: the package server's certificate is two years old
    origin: quoted
    objects:
      - kind: ClusterServiceVersion
        metadata: &csv {name: packageserver, namespace: openshift-operator-lifecycle-manager}
        status: {phase: Failed, message: found the serving cert not active}
    expect: found
  - name: it waits for its pods
    objects: [{kind: ClusterServiceVersion, metadata: *csv, status: {phase: Installing, message: waiting for deployment packageserver}}]
    expect: clear
