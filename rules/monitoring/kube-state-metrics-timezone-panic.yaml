id: kube-state-metrics-timezone-panic
title: kube-state-metrics crashes on a CronJob that has a time zone
component: monitoring
severity: error
explanation: >-
  The kube-state-metrics image has no time zone database, and panics when it works out the next run
  of a CronJob that sets spec.timeZone. The metrics about Kubernetes objects are gone meanwhile, and
  so are the alerts that rest on them.
remediation: |
  Find the CronJobs that set a zone, such as {{ hit.captures.zone }}:
  $ oc get cronjobs -A -o custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,ZONE:.spec.timeZone
  Update to a release with the fix. Until then, remove spec.timeZone and write those schedules in UTC.
signature:
  pattern: 'failed to parse cron job schedule .*unknown time zone (?<zone>[\w/+-]+)'
  in: [{logs: openshift-monitoring}]
bugs:
  - id: OCPBUGS-87957
    evidence: derived
    affects: {running: ">=4.20.29 <4.20.32 || >=4.21.24 <4.21.27 || >=4.22.0 <4.22.8"}
    fixed_in: [4.20.32, 4.21.27, 4.22.8]
    to_confirm: Check that {{ hit.captures.zone }} is a real zone, and that the pod stays up once no CronJob sets one.
  - {id: kubernetes/kube-state-metrics#2898, evidence: generic}
cases:
  - name: a job on local time
    cluster: {version: 4.21.25}
    logs: {openshift-monitoring/kube-state-metrics-1/kube-state-metrics: "2024-03-05T11:59:00.000000000Z panic: failed to parse cron job schedule 'CRON_TZ=Europe/Oslo 0 3 * * *': provided bad location Europe/Oslo: unknown time zone Europe/Oslo"}
    expect: found
    says: such as Europe/Oslo
    bugs: {OCPBUGS-87957: suspected}
  - name: an ordinary start
    logs: {openshift-monitoring/kube-state-metrics-1/kube-state-metrics: '2024-03-05T11:59:00.000000000Z "Active resources" activeStoreNames="cronjobs,pods"'}
    expect: clear
