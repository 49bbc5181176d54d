id: job-failed
title: A platform job has failed
component: workloads
severity: warning
role: symptom
explanation: >-
  The job used up its retries or its deadline, and no later run of it has succeeded. Its work, such
  as pruning or a migration, is not being done.
remediation: |
  Read the job's conditions and the log of its last pod:
  $ oc -n {{ job.metadata.namespace }} describe job {{ job }}
  $ oc -n {{ job.metadata.namespace }} logs job/{{ job }} --tail=100
inputs:
  jobs: {objects: Job}
for_each: {job: jobs}
let:
  failed: job.condition("Failed")
  owner: job.metadata.ownerReferences.first().name
  completed: >-
    jobs.within(job.metadata.namespace).seen().filter(j, j.is("Complete"))
    .map(j, {"stem": j.metadata.name.stem(), "created": j.metadata.creationTimestamp})
when:
  - job.is("Failed") && is_platform(job.metadata.namespace) && recent(failed, "2d")
  - cluster.installing || !(failed.lastTransitionTime < cluster.installed)
  - '!(completed.where("stem", job.metadata.name.stem()).map(j, j.created).max() > job.metadata.creationTimestamp)'
key: "{{ job.metadata.namespace }}/{{ owner.orValue(job.metadata.name).stem().generalised() }}"
message: "Job {{ job.metadata.namespace }}/{{ job }} failed: {{ failed.message }}"
evidence: failed
cases:
  - name: the latest run failed
    cluster: {version: 4.14.1}
    objects:
      - &failed
        kind: Job
        metadata: {name: image-pruner-100, namespace: openshift-image-registry, creationTimestamp: "2024-03-05T00:00:00Z", ownerReferences: [{name: image-pruner}]}
        status: {conditions: [{type: Failed, status: "True", message: Job has reached the specified backoff limit, lastTransitionTime: "2024-03-05T00:10:00Z"}]}
    expect: found
  - name: the next run succeeded
    cluster: {version: 4.14.1}
    objects:
      - *failed
      - kind: Job
        metadata: {name: image-pruner-101, namespace: openshift-image-registry, creationTimestamp: "2024-03-05T06:00:00Z"}
        status: {conditions: [{type: Complete, status: "True"}]}
    expect: clear
  - name: it failed while the cluster was being installed
    objects:
      - *failed
      - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Completed, version: 4.14.1, completionTime: "2024-03-05T00:40:00Z"}]}}
    expect: clear
