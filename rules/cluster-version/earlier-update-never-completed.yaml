id: earlier-update-never-completed
title: An earlier update was replaced before it completed
component: cluster-version
severity: info
explanation: >-
  Another release was requested while an update was unfinished, and no update has completed since.
  Components may be on three versions at once, and whatever stopped the earlier update is probably
  still there.
remediation: |
  Compare the history with the version that each operator has reached:
  $ oc get clusterversion version -o jsonpath='{.status.history}'
  $ oc get clusteroperators
  Let the current update finish, or repair what holds it, before you request any other version.
inputs:
  versions: {objects: ClusterVersion}
for_each: {cv: versions}
let:
  completed: cv.status.history.filter(h, h.state == "Completed").first()
  abandoned: cv.status.history.filter(h, h.state == "Partial" && h.completionTime != null && age(h.startedTime) < age(completed.startedTime))
when: cluster.updating && abandoned.size() > 0
message: "The update to {{ abandoned.map(h, h.version.extract('.+').orValue('an unnamed release')) }} never completed. The last version that did is {{ completed.version }}"
evidence: abandoned
cases:
  - name: retargeted in the middle
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history:
            - &current {state: Partial, version: 4.15.2, startedTime: "2024-03-05T11:00:00Z"}
            - {state: Partial, version: 4.14.9, startedTime: "2024-03-04T11:00:00Z", completionTime: "2024-03-05T11:00:00Z"}
            - &completed {state: Completed, version: 4.14.1, startedTime: "2024-01-05T11:00:00Z"}
    expect: found
    says: 4.14.9 never completed
  - name: a later update made up for it
    objects:
      - kind: ClusterVersion
        metadata: {name: version}
        status:
          history: [*current, *completed, {state: Partial, version: 4.14.0, startedTime: "2023-12-05T11:00:00Z", completionTime: "2024-01-05T11:00:00Z"}]
    expect: clear
