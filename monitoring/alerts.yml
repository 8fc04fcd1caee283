# Example Prometheus rules. docs/monitoring.md has the scrape jobs that they expect.
groups:
  - name: flashgate
    rules:
      - alert: FlashgateServerDown
        expr: up{job=~"flashgate-.+"} == 0
        for: 30s
        labels: { severity: page }
        annotations: { summary: "{{ $labels.instance }} does not answer" }
      - alert: FlashgateStoreDown
        expr: flashgate_store_up == 0
        for: 15s
        labels: { severity: page }
        annotations: { summary: "{{ $labels.instance }} cannot write to {{ $labels.store }}" }
      - alert: FlashgateClaimsStuck
        expr: max by (sale) (flashgate_oldest_pending_claim_seconds) > 10
        labels: { severity: page }
        annotations: { summary: "Wins in {{ $labels.sale }} are waiting for MySQL or for a replica" }
      - alert: FlashgateBuyersTurnedAway
        expr: sum(rate(flashgate_edge_answers_total{code="busy"}[1m])) > 0.05 * sum(rate(flashgate_edge_answers_total[1m]))
        for: 1m
        labels: { severity: page }
        annotations: { summary: "More than 5% of requests get 503" }
      - alert: FlashgateEdgeCutOff
        expr: rate(flashgate_edge_faults_total[1m]) > 0.5
        for: 1m
        labels: { severity: page }
        annotations: { summary: "{{ $labels.instance }} fails to reach its {{ $labels.of }}" }
      - alert: FlashgateClicksSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(flashgate_edge_click_seconds_bucket[1m]))) > 1
        for: 2m
        labels: { severity: ticket }
        annotations: { summary: "One click in a hundred takes more than a second" }
      - alert: FlashgateReplicaBehind
        expr: max by (replica) (flashgate_replica_usable) == 0
        for: 2m
        labels: { severity: ticket }
        annotations: { summary: "The replica {{ $labels.replica }} lags or is down" }
      - alert: FlashgateWebhooksFailing
        expr: max by (sale) (flashgate_webhook_backlog{state="failed"}) > 0
        for: 10m
        labels: { severity: ticket }
        annotations: { summary: "The shop is not accepting the events of {{ $labels.sale }}" }
