id: widget-pod-failed
title: A widget pod failed
component: widgets
severity: error
role: symptom
reach: node
explanation: Widgets are not served.
remediation: Read its log.
inputs:
  pods: {objects: Pod, namespace: widgets, name: 'widget-*', labels: {app: widget}, complete: true}
for_each: {pod: pods}
when: [pod.status.phase == "Failed"]
message: '{{ pod }} failed'
cases:
  - name: it failed
    objects:
      - {kind: Pod, metadata: {name: widget-1, namespace: widgets, labels: {app: widget}}, status: {phase: Failed}}
    expect: found
  - name: it runs
    objects:
      - {kind: Pod, metadata: {name: widget-1, namespace: widgets, labels: {app: widget}}, status: {phase: Running}}
    expect: clear
