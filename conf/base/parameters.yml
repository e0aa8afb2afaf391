# docs/settings.md lists every setting with its default. An unknown key is an error.
seed: 0

clauses:
  path: data/01_raw/clauses

partition:
  by: contract
  test_share: 0.2
  folds: 5

# These name classes of the starter corpus. With another label set they have no effect.
labels:
  leftover: [considerans-present, compliance-present]
  deadlines:
    datalek-8uur: 8
    datalek-12uur: 12
    datalek-24uur: 24
    datalek-36uur: 36
    datalek-48uur: 48
    datalek-72uur: 72
  no_deadline: datalek-zsm

stack:
  methods: [product, average, logistic, lda]

review:
  path: data/01_raw/contracts/voorbeeld.docx
  playbook: controller
  language: nl
