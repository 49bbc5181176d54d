id: console-plugin-order-crash
title: The console does not start because an enabled plugin no longer exists
component: console
severity: error
explanation: >-
  The console operator's configuration enables a plugin that has no ConsolePlugin object, usually
  because its operator was uninstalled. The operator still puts it into the plugin order, which the
  console rejects at start.
remediation: |
  Compare the enabled plugins with those that exist:
  $ oc get console.operator.openshift.io cluster -o jsonpath='{.spec.plugins}'
  $ oc get consoleplugins
  Take {{ stale.size() > 0 ? stale.join(", ") : "each name that is only in the first list" }} out of spec.plugins with `oc edit console.operator.openshift.io cluster`.
signature:
  pattern: 'list must only contain currently enabled plugins'
  in: [{logs: openshift-console}]
inputs:
  consoles: {objects: Console.operator.openshift.io}
  plugins: {objects: ConsolePlugin}
let:
  stale: 'plugins.seen().size() == 0 ? [] : consoles.seen().map(c, c.spec.plugins).flatten().filter(name, plugins.named(name).seen().size() == 0)'
bugs:
  - id: OCPBUGS-60782
    evidence: derived
    affects: {running: ">=4.19.7 <4.19.14"}
    fixed_in: [4.19.14, release-4.20]
    confirmed_by: stale.size() > 0
    to_confirm: Check that a name in the console operator's spec.plugins has no ConsolePlugin.
sources:
  - {repo: openshift/console, release: release-4.20, file: cmd/bridge/main.go, text: 'list must only contain currently enabled plugins'}
cases:
  - name: an uninstalled operator's plugin
    cluster: {version: 4.19.9}
    objects:
      - &console {apiVersion: operator.openshift.io/v1, kind: Console, metadata: {name: cluster}, spec: {plugins: [monitoring-plugin, old-plugin]}}
      - {kind: ConsolePlugin, metadata: {name: monitoring-plugin}}
    logs: &logs {openshift-console/console-1/console: "2024-03-05T11:59:00.000000000Z F0305 11:59:00.000000 1 main.go:1] invalid flag: plugins-order, error: list must only contain currently enabled plugins"}
    expect: found
    says: Take old-plugin out
    bugs: {OCPBUGS-60782: confirmed}
  - name: the console lists its plugins
    logs: {openshift-console/console-1/console: "2024-03-05T11:59:00.000000000Z I0305 11:59:00.000000 1 main.go:1] The following console plugins are enabled:"}
    expect: clear
  - name: the plugins were not collected
    cluster: {version: 4.19.9}
    objects: [*console]
    logs: *logs
    expect: found
    bugs: {OCPBUGS-60782: suspected}
