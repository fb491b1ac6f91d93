name: loans
warehouse:
  url: sqlite:///warehouse.db
  table: loans
  date_column: day
  product_column: product
baseline:
  start: 2025-01
  end: 2025-03
features:
  income: {}
  ratio: {}
  channel: {}
  score:
    score: true
dimensions:
- channel
outcomes:
  bad:
    after_months: 1
acknowledged:
  feature: ratio
  product: card
  owner: Pricing
  reason: New floor
  until: 2025-12
  psi: 3
