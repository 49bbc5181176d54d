id: openshift-apis-unreachable
title: The kube-apiservers cannot reach OpenShift's aggregated API servers
component: network
severity: error
role: symptom
explanation: >-
  Routes, projects, images and OAuth are aggregated APIs, which each kube-apiserver passes on to
  pods over the pod network. Those requests fail. If the pods are ready, the overlay network between
  the control-plane nodes is dropping traffic.
remediation: |
  See whether the pods are ready, and which addresses fail:
  $ oc get pods -A -l apiserver=true -o wide
  $ oc get apiservices | grep -v True
  If they are ready, check that UDP 6081 (OVN-Kubernetes) or 4789 (OpenShiftSDN) passes between the nodes, and that the MTU fits. On VMware, try turning off the interface's UDP tunnel offload.
signature:
  pattern: 'APIServicesAvailable: .*(?:is not ready: (?:503|an attempt failed with statusCode = 503)|failing or missing response from)'
  in: [{operator: openshift-apiserver, source: condition}, {operator: authentication, source: condition}]
when: hit.gravity() != "none"
severity_when: {warning: hit.gravity() == "warning"}
explained_by: [aggregated-api-unavailable]
explains: [operator-degraded, operator-unavailable]
cases:
  - name: the APIs answer 503
    objects:
      - kind: ClusterOperator
        metadata: {name: openshift-apiserver}
        status:
          conditions:
            - type: Available
              status: "False"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'APIServicesAvailable: "apps.openshift.io.v1" is not ready: 503 (the server is currently unable to handle the request)'
    expect: found
  - name: there are no pods yet
    objects:
      - kind: ClusterOperator
        metadata: {name: openshift-apiserver}
        status:
          conditions:
            - type: Available
              status: "False"
              lastTransitionTime: "2024-03-05T10:00:00Z"
              message: 'APIServicesAvailable: PreconditionNotReady'
    expect: clear
