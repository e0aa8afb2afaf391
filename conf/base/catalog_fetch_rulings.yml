listed_rulings:
  type: clausule.datasets.Json
  filepath: data/02_intermediate/listed_rulings.json
  metadata: {kedro-viz: {layer: intermediate}}

fetched_rulings:
  type: clausule.datasets.Reports
  filepath: ${setting:fetch_rulings.path}
  metadata: {kedro-viz: {layer: intermediate}}
