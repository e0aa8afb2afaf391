raw_rulings:
  type: clausule.datasets.Documents
  filepath: ${setting:case_law.path}
  metadata: {kedro-viz: {layer: raw}}

raw_gold:
  type: clausule.datasets.case_law.GoldLabels
  filepath: ${setting:case_law.gold}
  metadata: {kedro-viz: {layer: raw}}

case_law_plans:
  type: clausule.datasets.Json
  filepath: data/02_intermediate/case_law/plans.json
  metadata: {kedro-viz: {layer: intermediate}}

case_law_rulings:
  type: clausule.datasets.Folder
  filepath: data/02_intermediate/case_law/rulings
  metadata: {kedro-viz: {layer: intermediate}}

case_law_gold:
  type: clausule.datasets.Table
  filepath: data/02_intermediate/case_law/gold.parquet
  metadata: {kedro-viz: {layer: intermediate}}

case_law_weak_labels:
  type: clausule.datasets.Table
  filepath: data/05_model_input/case_law/weak_labels.parquet
  metadata: {kedro-viz: {layer: model_input}}

case_law_learnable:
  type: clausule.datasets.Table
  filepath: data/05_model_input/case_law/learnable.parquet
  metadata: {kedro-viz: {layer: model_input}}

# Self-training goes from a model back to its input, so the rounds are in no layer.
"case_law.{method}.round_{turn}.examples":
  type: clausule.datasets.Table
  filepath: data/05_model_input/case_law/{method}/round_{turn}.parquet

"case_law.{method}.frozen_layers":
  type: clausule.datasets.Folder
  filepath: data/04_feature/case_law/{method}
  metadata: {kedro-viz: {layer: model_input}}

"case_law.{method}.round_{turn}.trained_{fold}":
  type: clausule.datasets.Folder
  filepath: data/06_models/case_law/{method}/round_{turn}/fold_{fold}

"case_law.{method}.served":
  type: clausule.datasets.Folder
  filepath: data/06_models/case_law/{method}/served
  metadata: {kedro-viz: {layer: models}}

case_law_classifier:
  type: clausule.datasets.Folder
  filepath: data/06_models/case_law_classifier
  metadata: {kedro-viz: {layer: models}}

case_law_predictions:
  type: clausule.datasets.Table
  filepath: data/07_model_output/case_law_predictions.parquet
  metadata: {kedro-viz: {layer: model_output}}

case_law_topic_answers:
  type: clausule.datasets.Table
  filepath: data/07_model_output/case_law_topic_answers.parquet
  metadata: {kedro-viz: {layer: model_output}}

case_law_gold_answers:
  type: clausule.datasets.Table
  filepath: data/07_model_output/case_law_gold_answers.parquet
  metadata: {kedro-viz: {layer: model_output}}

"case_law_{name}_figures":
  type: clausule.datasets.case_law.Figures
  filepath: data/08_reporting/case_law/{name}.csv
  metadata: {kedro-viz: {layer: reporting}}

case_law_gold_sample:
  type: clausule.datasets.Workbook
  filepath: data/08_reporting/case_law/gold_sample.xlsx
  metadata: {kedro-viz: {layer: reporting}}

case_law_report:
  type: clausule.datasets.Page
  filepath: data/08_reporting/case_law/report.html
  metadata: {kedro-viz: {layer: reporting}}
