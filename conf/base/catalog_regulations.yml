regulations_source:
  type: clausule.datasets.Documents
  filepath: ${setting:regulations.path}
  metadata: {kedro-viz: {layer: raw}}

regulations_documents:
  type: clausule.datasets.Table
  filepath: data/02_intermediate/regulations.parquet
  metadata: {kedro-viz: {layer: intermediate}}

regulations_keywords:
  type: clausule.datasets.Json
  filepath: data/02_intermediate/regulations_keywords.json
  metadata: {kedro-viz: {layer: intermediate}}

regulations_folds:
  type: clausule.datasets.Table
  filepath: data/05_model_input/regulations/folds.parquet
  metadata: {kedro-viz: {layer: model_input}}

regulations_plans:
  type: clausule.datasets.Json
  filepath: data/05_model_input/regulations/plans.json
  metadata: {kedro-viz: {layer: model_input}}

"regulations.{reader}.passages":
  type: clausule.datasets.regulations.IfTrained
  dataset: clausule.datasets.Table
  filepath: data/05_model_input/regulations/passages/{reader}.parquet
  metadata: {kedro-viz: {layer: model_input}}

"regulations.{reader}.shared":
  type: clausule.datasets.regulations.IfTrained
  dataset: clausule.datasets.Folder
  filepath: data/04_feature/regulations.{reader}
  metadata: {kedro-viz: {layer: model_input}}

"regulations.{reader}.fold_{fold}.model":
  type: clausule.datasets.regulations.IfTrained
  dataset: clausule.datasets.Folder
  filepath: data/06_models/folds/regulations.{reader}/fold_{fold}
  metadata: {kedro-viz: {layer: models}}

"regulations.{reader}.log_odds":
  type: clausule.datasets.regulations.IfTrained
  dataset: clausule.datasets.Table
  filepath: data/07_model_output/probabilities/regulations.{reader}.parquet
  metadata: {kedro-viz: {layer: models}}

regulations_model:
  type: clausule.datasets.regulations.IfTrained
  dataset: clausule.datasets.Folder
  filepath: data/06_models/regulations
  metadata: {kedro-viz: {layer: models}}

regulations_out_of_fold:
  type: clausule.datasets.regulations.IfTrained
  dataset: clausule.datasets.Table
  filepath: data/07_model_output/regulations_out_of_fold.parquet
  metadata: {kedro-viz: {layer: model_output}}

regulations_ranking:
  type: clausule.datasets.Table
  filepath: data/07_model_output/regulations_ranking.parquet
  metadata: {kedro-viz: {layer: model_output}}

regulations_scores:
  type: clausule.datasets.regulations.IfTrained
  dataset: clausule.datasets.CsvTable
  filepath: data/08_reporting/regulations_scores.csv
  metadata: {kedro-viz: {layer: reporting}}

regulations_suggestions:
  type: clausule.datasets.regulations.IfTrained
  dataset: clausule.datasets.CsvTable
  filepath: data/08_reporting/regulations_suggested_keywords.csv
  metadata: {kedro-viz: {layer: reporting}}

regulations_scores_page:
  type: clausule.datasets.regulations.IfTrained
  dataset: clausule.datasets.Page
  filepath: data/08_reporting/regulations_scores.html
  metadata: {kedro-viz: {layer: reporting}}

regulations_page:
  type: clausule.datasets.Page
  filepath: data/08_reporting/regulations.html
  metadata: {kedro-viz: {layer: reporting}}

regulations_sheet:
  type: clausule.datasets.Workbook
  filepath: data/08_reporting/regulations.xlsx
  metadata: {kedro-viz: {layer: reporting}}
