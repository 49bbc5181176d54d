id: install-cloud-quota-exceeded
title: A quota of the cloud account stops the install
component: install
severity: error
explanation: >-
  The account or project has reached its limit of something that the cluster needs in this region,
  so the provider refuses to create it, or the installer's own check sees that it would.
remediation: |
  Raise the quota that the error names, or remove what earlier clusters left behind in that region. Then run `openshift-install destroy cluster`, and install again from a fresh folder.
applies: cluster.install_failed
signature:
  pattern:
    - 'MissingQuota|is more than (the )?remaining quota|is more than the limit of'
    - '(Vcpu|Vpc|NatGateway|Instance|Volume|Address|Tag)LimitExceeded|TooMany(Buckets|HostedZones|LoadBalancers)|\bLimitExceeded: '  # AWS
    - 'results in exceeding (approved|quota limits)|PublicIPCountLimitReached|QuotaExceeded'  # Azure
    - 'Quota ''\w+'' exceeded|QUOTA_EXCEEDED'  # GCP
    - 'Quota exceeded for (cores|instances|ram|resources)'  # OpenStack
  unless: '^Cluster operator '
  in: [{kind: Install}]
message: 'The install has reached a quota: {{ hit.text }}'
evidence: hit.messages()
sources:
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'MissingQuota'}
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'NatGatewayLimitExceeded'}
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'VpcLimitExceeded'}
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'TooManyHostedZones'}
  - {repo: openshift/hive, release: master, file: config/configmaps/install-log-regexes-configmap.yaml, text: 'is more than remaining quota'}
cases:
  - name: a controller logs why the network is not ready
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=debug msg=E0305 11:40:00.000000 7 controller.go:1] "Reconciler error" err="failed to create vpc: VpcLimitExceeded: no more"
        level=error msg=failed to fetch Cluster: failed to generate asset "Cluster": infrastructure was not ready within 15m0s
    expect: found
    says: 'VpcLimitExceeded'
  - name: the quota is an operator's trouble
    files:
      install.log: |
        level=info msg=Waiting up to 40m0s for the cluster at https://api.lab.example.com:6443 to initialize...
        level=error msg=Cluster operator ingress Degraded is True with Sync: TooManyLoadBalancers
        level=error msg=failed to initialize the cluster: Cluster operator ingress is not available
    expect: clear
  - name: the provider only throttles
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=error msg=failed to fetch Cluster: failed to generate asset "Cluster": RequestLimitExceeded: Request limit exceeded.
    expect: clear
  - name: it fails for another reason
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=error msg=failed to fetch Cluster: failed to generate asset "Cluster": the provider closed the connection
    expect: clear
  - name: the install completes
    files:
      install.log: |
        level=info msg=Creating infrastructure resources...
        level=info msg=Install complete!
    expect: not_applicable
