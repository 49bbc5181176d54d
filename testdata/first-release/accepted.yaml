accepted:
  - fingerprint: mdfp-5ee77545bf41e8f6
    reason: The member is being replaced
    expires: 2099-01-01
  - rule: node-not-ready
    reason: Nodes come and go in this lab
