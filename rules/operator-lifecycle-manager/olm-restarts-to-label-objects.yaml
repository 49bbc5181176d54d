id: olm-restarts-to-label-objects
title: OLM restarts in a loop because its objects keep losing their label
component: operator-lifecycle-manager
severity: error
explanation: >-
  At each start OLM adds olm.managed=true to the objects that it owns, then exits on purpose to
  begin again with a smaller cache. Something keeps removing the label, so it never gets past that
  step. The pod shows CrashLoopBackOff with exit code 0, and operators are not reconciled.
remediation: |
  The gvr field of "found nonconforming items" names the kind. List those of that kind that lack the label:
  $ oc -n openshift-operator-lifecycle-manager logs {{ hit.pod }} --previous --tail=200
  $ oc get <kind> -A -l '!olm.managed' --show-managed-fields -o yaml
  For the ones that OLM owns, managedFields shows who rewrites them: often Argo CD or a second controller. Make it keep the label. No release removes the loop.
signature:
  pattern: 'detected that every object is labelled, exiting to re-start the process'
  in: [{logs: openshift-operator-lifecycle-manager}]
inputs:
  unlabelled:
    pattern: 'found nonconforming items'
    in: [{logs: openshift-operator-lifecycle-manager}]
  pods: {objects: Pod, namespace: openshift-operator-lifecycle-manager}
let:
  looping: pods.named(hit.pod).seen().exists(p, p.containers().exists(c, c.state.waiting.reason == "CrashLoopBackOff" && c.lastState.terminated.exitCode.orValue(0) == 0))
  found: unlabelled.seen().filter(h, h.pod == hit.pod)
when:
  # One such restart is part of every update to 4.15.
  - looping
message: "{{ hit.pod }} exits with code 0 after each start: {{ found.first().text.orValue(hit.text) }}"
evidence: found
bugs:
  - id: OCPBUGS-56034
    evidence: derived
    affects: {running: ">=4.15"}
    confirmed_by: found.size() > 0
    to_confirm: Look for "found nonconforming items" in the previous log of {{ hit.pod }}.
  - {id: OCPBUGS-53161, evidence: generic}
sources:
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/operators/labeller/labels.go, text: 'detected that every object is labelled, exiting to re-start the process'}
  - {repo: openshift/operator-framework-olm, release: release-4.22, file: staging/operator-lifecycle-manager/pkg/controller/operators/labeller/filters.go, text: 'found nonconforming items'}
cases:
  - name: it exits cleanly again and again
    cluster: {version: 4.16.10}
    objects:
      - &pod
        kind: Pod
        metadata: {name: olm-operator-1, namespace: openshift-operator-lifecycle-manager}
        status: {containerStatuses: [{name: olm-operator, restartCount: 40, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 0}}}]}
    logs: &restart
      openshift-operator-lifecycle-manager/olm-operator-1/olm-operator/previous: |
        2024-03-05T11:58:00.000000000Z time="2024-03-05T11:58:00Z" level=info msg="found nonconforming items" gvr="/v1, Resource=services" nonconforming=1
        2024-03-05T11:58:05.000000000Z time="2024-03-05T11:58:05Z" level=info msg="detected that every object is labelled, exiting to re-start the process..."
    expect: found
    says: Resource=services
    bugs: {OCPBUGS-56034: confirmed}
  - name: the one restart of an update
    cluster: {version: 4.14.20, target: 4.15.12}
    objects:
      - kind: Pod
        metadata: {name: olm-operator-1, namespace: openshift-operator-lifecycle-manager}
        status: {containerStatuses: [{name: olm-operator, ready: true, restartCount: 1, state: {running: {}}, lastState: {terminated: {exitCode: 0}}}]}
    logs: *restart
    expect: clear
  - name: the log does not name the unlabelled objects
    cluster: {version: 4.16.10}
    objects: [*pod]
    logs:
      openshift-operator-lifecycle-manager/olm-operator-1/olm-operator/previous: |
        2024-03-05T11:58:00.000000000Z time="2024-03-05T11:58:00Z" level=info msg="listing items" gvr="/v1, Resource=services" nonconforming=1
        2024-03-05T11:58:05.000000000Z time="2024-03-05T11:58:05Z" level=info msg="detected that every object is labelled, exiting to re-start the process..."
    expect: found
    bugs: {OCPBUGS-56034: suspected}
