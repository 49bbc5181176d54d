<?xml version="1.0" encoding="UTF-8" standalone="yes" ?>
<!DOCTYPE bugzilla SYSTEM "https://bugs.example.com/page.cgi?id=bugzilla.dtd">
<bugzilla version="5.2" urlbase="https://bugs.example.com/" maintainer="bugs@example.com">
  <bug error="NotPermitted">
    <bug_id>11</bug_id>
  </bug>
  <bug>
    <bug_id>12</bug_id>
    <short_desc>Update hangs at the café site</short_desc>
    <bug_status>NEW</bug_status>
    <bug_file_loc>https://console.example.com/</bug_file_loc>
    <long_desc isprivate="0">
      <commentid>1</commentid>
      <thetext>It says &quot;etcdserver: Peer URLs already exists&quot; on &lt;node&gt;.</thetext>
    </long_desc>
  </bug>
  <bug>
    <bug_id>13</bug_id>
    <short_desc>etcd is slow</short_desc>
    <bug_status>CLOSED</bug_status>
  </bug>
</bugzilla>
