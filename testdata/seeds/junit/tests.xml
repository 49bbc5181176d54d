<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="openshift-tests" tests="5" skipped="1" failures="3">
    <testcase name="[sig-network] a route answers" time="2" start-time="2024-03-05T11:00:00Z">
      <failure message="">fail [example.com/test/route.go:41]: Unexpected error:&#xA;    &lt;*url.Error | 0xc000123456&gt;: Get &#34;https://a.apps.example.com&#34;: dial tcp: lookup a.apps.example.com: no such host&#xA;occurred</failure>
      <system-out>STEP: asking the route</system-out>
    </testcase>
    <testcase name="[sig-node] a flaky pod"><failure><![CDATA[timed out waiting for the condition]]></failure></testcase>
    <testcase name="[sig-node] a flaky pod"/>
    <testcase name="[sig-storage] a disk"><skipped message="no driver"/></testcase>
    <testcase name="[bz-DNS] clusteroperator/dns should not change condition/Degraded">
      <failure>Mar 05 11:10:00.000 E clusteroperator/dns condition/Degraded reason/DNSDegraded status/True DNS default is degraded</failure>
    </testcase>
  </testsuite>
</testsuites>
