# docs/rulings-sources.md lists every setting with its default.
fetch_rulings:
  path: data/01_raw/fetched_rulings
  subjects: [bestuursrecht_belastingrecht]
  # The dates of the rulings, as 2020-01-31. Nothing is fetched without a start; without an end, up to today.
  start: null
  end: null
