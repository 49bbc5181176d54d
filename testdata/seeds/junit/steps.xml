<testsuites><testsuite name="step graph">
<testcase name="Run multi-stage test e2e - e2e-ipi-install-install container test"/>
<testcase name="Run multi-stage test e2e - e2e-wait container test"><failure>+ oc get nodes
error: 2 of 3 nodes are ready</failure></testcase>
<testcase name="Run multi-stage test pre phase"><failure>"e2e" pod "e2e-wait" failed: ContainerFailed one or more containers exited</failure></testcase>
</testsuite></testsuites>
