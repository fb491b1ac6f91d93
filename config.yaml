# yaml-language-server: $schema=docs/config.schema.json
#
# A working example on a small synthetic book. From this folder:
#   psi-monitor freeze
#   psi-monitor backfill 2026-01 2026-12
# Paths are relative to this file, and ${VAR} reads the environment. Every key is in docs/configuration.md.

name: consumer-loans
timezone: UTC                      # decides where months begin
schedule: "0 6 1 * *"              # for `psi-monitor serve`: 06:00 on the 1st

warehouse:
  file: examples/loans.csv.gz
  # For a database, put these two in place of `file`:
  # url: ${WAREHOUSE_URL}          # such as postgresql://user:password@host/database
  # table: risk.post_loan
  date_column: booked_on
  product_column: product          # each product gets its own bins and thresholds
  # id_column: loan_id             # a loan counted twice is then a data problem
  # snapshot: last                 # if the table repeats each loan, count only the month's latest date

baseline:                          # the months that the model was built on, both included
  start: 2025-01
  end: 2025-12

binning: {method: equal_freq, bins: 10}     # the default for every numeric feature

features:
  credit_score: {label: Credit score, score: true}
  monthly_income: {label: Monthly income, edges: [5000, 8000, 12000, 20000]}
  debt_ratio: {label: Debt ratio}
  months_since_arrears: {label: Months since arrears, special_values: [-999]}
  channel: {label: Channel, type: categorical}

dimensions: [channel]              # splits each shift into change of mix and change within channels

thresholds:
  warning: 0.10
  critical: 0.25
  products:
    cash_loan: {warning: 0.05}     # short loans move fast, so hear of it early
    mortgage: {warning: 0.15}      # few loans a month, so allow more movement

# Without this section, the message is only written to reports/consumer-loans/<month>/email.eml.
# email:
#   host: smtp.example.com
#   username: ${SMTP_USER}
#   password: ${SMTP_PASSWORD}
#   from: psi@example.com
#   to: [risk@example.com]
