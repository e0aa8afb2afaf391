_raw: &raw {kedro-viz: {layer: raw}}
_intermediate: &intermediate {kedro-viz: {layer: intermediate}}
_model_input: &model_input {kedro-viz: {layer: model_input}}
_models: &models {kedro-viz: {layer: models}}
_model_output: &model_output {kedro-viz: {layer: model_output}}
_reporting: &reporting {kedro-viz: {layer: reporting}}

labelled_lines:
  type: clausule.datasets.LabelledLines
  filepath: ${setting:clauses.path}
  metadata: *raw

contracts:
  type: clausule.datasets.Documents
  filepath: ${setting:review.path}
  metadata: *raw

clauses:
  type: clausule.datasets.Table
  filepath: data/02_intermediate/clauses.parquet
  metadata: *intermediate

unused_lines:
  type: clausule.datasets.Table
  filepath: data/02_intermediate/unused_lines.parquet
  metadata: *intermediate

# One file under two names: a run reads where earlier runs put each contract, and adds the new ones.
earlier_partitions:
  type: clausule.datasets.Table
  filepath: data/05_model_input/partitions.parquet
  optional: true
  metadata: *intermediate

partitions:
  type: clausule.datasets.Table
  filepath: data/05_model_input/partitions.parquet
  metadata: *model_input

partitioned_clauses:
  type: clausule.datasets.Table
  filepath: data/05_model_input/partitioned_clauses.parquet
  metadata: *model_input

model_plans:
  type: clausule.datasets.Json
  filepath: data/05_model_input/model_plans.json
  metadata: *model_input

"{model}.shared":
  type: clausule.datasets.Folder
  filepath: data/04_feature/{model}
  metadata: *model_input

"{model}.fold_{fold}.model":
  type: clausule.datasets.Folder
  filepath: data/06_models/folds/{model}/fold_{fold}
  metadata: *models

"{model}.probabilities":
  type: clausule.datasets.Table
  filepath: data/07_model_output/probabilities/{model}.parquet
  metadata: *models

classifier:
  type: clausule.datasets.Folder
  filepath: data/06_models/classifier
  metadata: *models

stack_predictions:
  type: clausule.datasets.Table
  filepath: data/07_model_output/stack_predictions.parquet
  metadata: *model_output

out_of_fold_predictions:
  type: clausule.datasets.Table
  filepath: data/07_model_output/out_of_fold_predictions.parquet
  metadata: *model_output

stack_comparison:
  type: clausule.datasets.Table
  filepath: data/07_model_output/stack_comparison.parquet
  metadata: *model_output

test_predictions:
  type: clausule.datasets.Table
  filepath: data/07_model_output/test_predictions.parquet
  metadata: *model_output

cut_clauses:
  type: clausule.datasets.Table
  filepath: data/07_model_output/cut_clauses.parquet
  metadata: *model_output

scores:
  type: clausule.datasets.CsvTable
  filepath: data/08_reporting/scores.csv
  metadata: *reporting

scores_by_source:
  type: clausule.datasets.CsvTable
  filepath: data/08_reporting/scores_by_source.csv
  metadata: *reporting

scores_by_class:
  type: clausule.datasets.CsvTable
  filepath: data/08_reporting/scores_by_class.csv
  metadata: *reporting

report:
  type: clausule.datasets.Page
  filepath: data/08_reporting/report.html
  metadata: *reporting

reviews:
  type: clausule.datasets.Reports
  filepath: data/08_reporting/reviews
  metadata: *reporting
