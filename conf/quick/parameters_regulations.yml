# Linear models only, so that nothing is downloaded.
regulations:
  triage:
    - {model: linear, selection: ranked}
    - {model: words, selection: whole}
  compare: []
