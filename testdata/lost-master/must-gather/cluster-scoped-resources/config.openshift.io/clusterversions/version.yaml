---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata:
  name: version
spec:
  clusterID: 205eb555-4b6c-467a-823e-3a402e10b6f8
status:
  availableUpdates:
  - version: 4.5.1
  conditions:
  - lastTransitionTime: '2020-04-21T22:53:20Z'
    status: 'True'
    type: Available
  - lastTransitionTime: '2020-04-26T12:30:00Z'
    message: Cluster operator etcd is degraded
    reason: ClusterOperatorDegraded
    status: 'True'
    type: Failing
  - lastTransitionTime: '2020-04-21T22:53:20Z'
    status: 'False'
    type: Progressing
  desired:
    version: 4.5.0
  history:
  - completionTime: '2020-04-21T22:53:20Z'
    startedTime: '2020-04-21T21:46:40Z'
    state: Completed
    version: 4.5.0
