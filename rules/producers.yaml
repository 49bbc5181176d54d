# What ci-operator, the installer and the test runners print, as far as it takes to tell who wrote
# a line, what failed and which error was decisive. The rules in ci/ and install/ name the
# failure. A list of patterns means any one of them.

# Which rules' findings mean that the CI system failed, or a test. A step that only failed
# goes by its stage, and all else is the cluster.
faults:
  ci: [ci-*, install-cloud-*, install-config-invalid, cloud-quota-exceeded, cloud-capacity-exhausted, cloud-api-rate-limited]
  test: [test-*, tests-*, aggregated-*]

# From openshift/ci-tools: cmd/ci-operator/main.go, pkg/steps/ and pkg/util/pods.go.
ci_operator:
  marks: ['Reporting job state ', 'Running step \S+\.', 'Step \S+ failed after ', 'Some steps failed:', 'failed to execute wrapped command']
  phase_begins: '^Running multi-stage phase (\w+)'
  output_begins: '^(?:Logs for container \S+ in pod (\S+):|Build (\S+?)(?:-(?:amd64|arm64|ppc64le|s390x))? failed, printing logs:)'
  test_named: '^(?:Running multi-stage test|(?:Acquiring|Releasing) leases for test) ([^\s:]+)'
  pod_begins: '^Running step (\S+)\.$'
  pod_ends: '^Step (\S+) (failed|succeeded) after '
  summary_begins: '^Some steps failed:'
  summary_item: '^\s*\* could not run steps: (?:step (\S+) failed: )?(.*)'
  state: "^Reporting job state '(\\w+)'(?: with reason '(\\S*)')?"
  interrupted: 'Process interrupted with signal|^execution cancelled'
  gives_back: ':releasing_\w+$'
  # In a failure's text.
  failed_phase: '"[^"\s]+" (pre|test|post) steps failed: '
  failed_pod: '"([^"\s]+)" pod "([^"\s]+)" (?:failed|exceeded the configured timeout)|failed to create or restart (\S+) pod'
  # The program in the pod ran and failed, so its output has the cause.
  exited: 'ContainerFailed one or more containers exited'
  own_build_failure: 'the build \S+ failed after \S+ with reason \w+Failed'
  # An event of a pod that did not start.
  event: '^\* \S+ \d+x '
  failed_build: 'the build \S+ failed after'
  single_test: '^test "\S+" failed: '
  links: '^Link to (?:step|job) on registry info site: '
  # In its JUnit.
  suites: [step graph, job]
  pod_case: '^Run multi-stage test (\S+) - (\S+) container \S+$'
  test_case: '^(?:Run test )?(\S+) (?:- )?(?:\S+ )?container \S+$'
  phase_case: '^Run multi-stage test (pre|test|post) phase$'
  # How a case's name gives ci-operator's name for the work.
  work:
    - {case: '^(?:Import the release payload|Create the release image) "([^"]+)"', name: '[release:$1]'}
    - {case: '^Find the input image (\S+)', name: '[input:$1]'}
    - {case: '^Find all of the input images from \S+ and tag them into the (\S+) ', name: '[release-inputs]'}
    - {case: '^Tag the image (\S+) into ', name: '[output:$1]'}
    - {case: '^Build image (\S+) from ', name: $1}
    - {case: '^(?:Clone the correct source|Build git source|Store build results).* as (\S+)$', name: $1}
    - {case: '^Run (?:multi-stage )?test (\S+)', name: $1}

# The names of steps in the registry.
steps:
  configures: ['(^|-)conf(-|$)']
  installs:
    - 'ipi-install-(install|libvirt|powervs|powervc)'
    - '^upi-install-'
    - 'devscripts-setup$'
    - 'create-hostedcluster$|^hypershift-.*create(-|$)'
    - '(assisted|agent|baremetal|sno|microshift).*-install$|(assisted|sno).*-setup$'
    - 'cluster-provision$|cluster-wait-ready'
  updates: ['(^|-)upgrade(-|$)']
  observers: ['^observers?-']
  # Steps of the post phase that judge the cluster, and do not merely gather or destroy it.
  checks: ['core-dump$', '-(check|verification)$', '(^|-)e2e(-|$)']

# What a step's script or a build prints.
output:
  # Never the cause: traces, warnings, replayed events, and wrappers that repeat an exit code.
  noise:
    - '^\W*$|^\+'
    - '^\s*(?i:warning|warn)\b|level=(warning|debug) |^W\d{4} |"level":"(info|debug|warn)"'
    - 'non-fatal|event interval matches|operator status: processing event'
    - '"component":"entrypoint"|failed to execute wrapped command'
    - '^(exit status \d+|FAIL|command terminated with exit code \d+)$'
    - '^\s+(/\S+\.(go|s):\d+|File ")|^goroutine \d+ '
    - 'Some tests failed aggregation|some test checker failed|\d+ (blocking )?fail, .*\d+ pass'
  # The script has given up, and what follows is its cleaning up.
  gives_up: ['^make(\[\d+\])?: \*\*\* ', '^\++\S* ?(\S+ )?exit [1-9]', '^Installer exit with code [1-9]', '^error: build error: building at STEP ', ' : ok=\d+ .*(unreachable|failed)=[1-9]']
  exited: '^error: failed to execute wrapped command'
  crash: ['^panic: ', '^fatal error: ']
  timeout: 'Process did not finish before \S+ timeout|"error":"process timed out"'
  tests_failed: ['\d+ (blocking )?fail, .*\d+ pass', 'failed due to a MonitorTest failure', 'Some tests failed aggregation|some test checker failed', '^DONE \d+ tests.* failure']
  errors:
    - '^\W{0,2}(?i:error|fatal)(\]|:|\[| from server| running| creating)'
    - '\b(ERROR|FATAL)\b|level=(error|fatal) |"level":"(error|fatal)"|^[EF]\d{4} \d\d:'
    - '^\W?\d[\d:TZUC+./ -]{7,}\W{0,4}(?i:error|fatal)\b|^[\w.-]+: (error|fatal)\b|\b(CREATE|UPDATE|DELETE)_FAILED\b'
    - 'An error occurred \(|FAILED! =>|UNREACHABLE! =>|^curl: \(\d+\)|^ssh: |^Unable to connect to the server|^The connection to the server '
    - ': (command not found|unbound variable|syntax error)'
    - '^\S+\.\w+:\d+:\d+: |^go: .*(inconsistent|requires|cannot|missing|errors parsing)|^npm (ERR!|error) '
    - '^[\w.]+(Error|Exception): |^No match for argument|^ ?(- )?nothing provides'
  # Weaker: they count only near the end, and only if there is no error.
  complaints: ['(?i)\b(fail(ed|ure|s)?|errors?|cannot|can.t|could not|couldn.t|unable|timed out|timeout|denied|not found|no such|invalid|incorrect|missing|exceeded|refused|not ready|insufficient|back-off|leaked)\b']

installer:
  marks:
    - 'OpenShift Installer '
    - 'Waiting up to \d.* (for (the Kubernetes API|(the )?bootstrap|the cluster (at|to)|the openshift-console|network infrastructure|machines )|to ensure each cluster operator)'
    - 'Creating infrastructure resources|from target directory|Install complete!'
    - 'Cluster operator \S+ \w+ is (True|False|Unknown) with '
    - 'Bootstrap failed to complete|ailed to wait for bootstrapping|aiting for (Kubernetes API|bootstrap-complete|openshift-console URL)|failed to initialize the cluster'
    - 'failed to (fetch (Cluster|Metadata|Master|Terraform|[A-Z][\w ()-]+: failed to )|generate asset|load asset)|Failed to destroy cluster|These cluster operators were not stable'
    # Terraform, through which it made the infrastructure up to 4.15.
    - '\.tf line \d|terraform destroy: |Error: [Ee]rror (applying plan|creating|deleting|launching|updating|waiting for)'
    # A frame in the stack of a panic.
    - '^github\.com/openshift/installer/'
  run_begins: '^OpenShift Installer (\S+)'
  complete: '^Install complete!'
  progress:
    - {stage: configuration, pattern: '^Consuming .* from target directory|^(Manifests|Ignition-Configs|Install-Config) created in'}
    - {stage: infrastructure, pattern: '^Creating infrastructure resources|^Waiting up to .* for (network infrastructure|machines)'}
    - {stage: bootstrap, pattern: '^Waiting up to .* for (the Kubernetes API|bootstrapping to complete)'}
    - {stage: operators, pattern: '^Waiting up to .* (to initialize|finished progressing|route to be created)|^Bootstrap is complete'}
    - {stage: other, pattern: '^Destroying the bootstrap resources|^It is now safe to remove the bootstrap'}
  # The first of these lines ends a run.
  failures:
    - {stage: bootstrap, pattern: '^Bootstrap failed to complete|^([Ff]ailed (while )?)?waiting for Kubernetes API|^[Ff]ailed to wait for bootstrapping|^waiting for bootstrap-complete'}
    - {stage: operators, pattern: '^failed to initialize the cluster|^These cluster operators were not stable|^waiting for openshift-console URL'}
    - {stage: infrastructure, pattern: '^failed to fetch Cluster: .*failed to generate asset "(Cluster|Platform \w+ Check)"|^failed to create cluster'}
    - {stage: configuration, pattern: '^failed to .*(load asset|create install config)|^failed to (load asset|create install config)'}
    - {stage: other, pattern: '^failed to (fetch|generate asset) '}
    - {stage: destroy, pattern: '^Failed (to destroy cluster|while preparing to destroy)'}
  condition: '^Cluster operator (?<operator>[a-z0-9-]+) (?<type>\w+) is (?<status>True|False|Unknown) with (?<reason>.*?):(?: (?<message>(?s).*)|$)'
  continuation: '^\s*\w*(Available|Degraded|Progressing|Upgradeable): '
  # It says more than the line that ends the run, at whatever level it is logged.
  causes: ['^\W*Error: ']
  # What Cluster API's controllers met and tried again. It counts if the wait for them ran out.
  retried: ['"Reconciler error"', '^Condition \w+ has status.* message: "[^"]']
  timeouts: ['(context deadline exceeded|timed out waiting for the condition)$', '(not ready|provisioned|machines) within \d']
  clues: ['^Still waiting for ', 'has not yet provisioned', 'pinging (docker|container) registry']
  # About collecting logs after the failure.
  gathering: ['^Attempted to (gather|analyze)', '^Pulling (debug|VM console) logs', '(?i)^failed to gather', 'Bootstrap gather logs captured', 'Invalid log bundle']
  # Advice, and the position of an error in Terraform's files.
  asides: ['^\W*$', '^\W*(with \S+,|on \S+\.tf line |\d+: )', '^(Terraform does not automatically|Instead, your Terraform|any resources that success|above and apply again)', '^(Cluster initialization failed because|The cluster should be accessible|https://docs\.|The .wait-for install-complete)']

# The unit that runs the bootstrap, and the operators without which it cannot end.
bootstrap:
  unit: bootkube
  operators: [cloud-controller-manager, etcd, kube-apiserver, kube-controller-manager, kube-scheduler, machine-config, network, service-ca]

tests:
  # Its cases say only which part of the install failed.
  install_suites: [cluster install]
  install_parts:
    - {stage: bootstrap, pattern: 'cluster bootstrap$'}
    - {stage: operators, pattern: 'cluster (creation|operator stability)$'}
  # The cluster's state when it was gathered, which may be unrelated to the failure.
  surveys: ['^(verify|ensure) ', '^operator (conditions|install) ']
  survey_suites: [Symptom Detection, Operator results, gather core dump]
  update_suites: [openshift-tests-upgrade, Cluster upgrade]
  updates: ['\[Feature:ClusterUpgrade\]']
  # They only repeat another failure.
  repeats:
    - 'install should succeed: overall'
    - 'Cluster should be upgradeable after finishing upgrade'
    - 'verify the cluster readiness and stability'
    - 'there should not be mass test failures'
    - '^Run multi-stage test |^TestMain$'
  # They run after the others, and fail when those left something behind.
  last: ['/Teardown$', '\[Late\]']
  installs: ['^install should succeed', 'hosted cluster version rollout']
  informing: '^\s*\*\*\* NON-BLOCKING FAILURE'
  update_failed: ['Cluster did not complete upgrade', 'Cluster did not acknowledge request to upgrade', 'Pools did not complete upgrade']
  # The aggregator's record of a test, from pkg/jobrunaggregator in openshift/ci-tools.
  aggregated: ['(?m)^testsuitename: ', '[Ww]e require at least ', 'not enough data to aggregate', 'Passed \d+ times, failed \d+ times', 'required minimum successful count']
  too_few_runs: ['[Ww]e require at least \w+ attempts', 'not enough data to aggregate']
  failed_runs: '(?s)\nfailures:(.*)\nskips:'
  # Tags that change between suites and releases.
  tags: '\s*\[(Suite|Monitor|Skipped|Jira|Timeout):[^\]]*\]'
  # Tests that end with one of these have nothing in common, unless they fail at the same place.
  vague: ['(timed out waiting for the condition|context deadline exceeded)\W*(occurred)?$', '\bExpected\b']
  # In a Go test's log: what ends the test, and is no mere retry.
  go_verdicts: ['^\S+\.go:\d+: (Failed to wait|failed to (create|wait|destroy)|[Tt]imed out|Unexpected error|Expected|Error Trace)']
  operator_in_name: '(?:clusteroperator/|operator (?:conditions|install) )([a-z0-9-]+)'
  transition: 'clusteroperator/(?<operator>[a-z0-9-]+) condition/(?<type>\w+) (?:reason/(?<reason>\S+) )?status/(?<status>\w+) ?(?<message>.*?)(?: \(exception: .*)?$'
  surveyed: '(?s)Operator (?<type>Available|Degraded|Progressing)=(?<status>\w+) \((?<reason>[^)]*)\): (?<message>.*)'
  failed_meanwhile: '^\d+ tests failed during this blip \([^)]*\): (.*)'
  # In a step's output.
  list_begins: '^(Blocking test failures|Failing tests|Failing invariants):$'
  error_begins: '^(fail \[.*)|^\[(?:FAILED|PANICKED|TIMEDOUT)\] (.*)'
  failed_line: '^failed: \(\S+\) \S+ "(.*)"$'
  # Ginkgo by itself, without openshift-tests.
  error_place: '^In \[.*\] at: (\S+)'
  failed_spec: '^\[(?:FAIL|PANICKED!)\] (.*\[(?:It|\w*(?:Before|After)\w+)\].*)'
  aggregated_name: '^Test Failed! suite=\[.*?\], testCase=(.*)'
  aggregated_message: '^Message: (.*)'

# How ClusterVersion and the installer name the operators that they wait for.
operator_lists: '(?:[Cc]luster operators?(?: are still updating:| were not stable:)?|(?:waiting|wait has exceeded)(?: up to| over)?(?: \d+ minutes)? (?:on|for)(?: these operators:)?) \[?([a-z0-9-]+(?:,? [a-z0-9-]+)*)'
