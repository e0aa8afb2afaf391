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

# One folder under two names: the batches write their files into it, and the last node adds the overview.
review_folder:
  type: clausule.datasets.Documents
  filepath: data/08_reporting/reviews
  metadata: *raw

"review_batch_{batch}":
  type: clausule.datasets.Json
  filepath: data/07_model_output/review_batches/{batch}.json
  metadata: *reporting

reviews:
  type: clausule.datasets.Reports
  filepath: data/08_reporting/reviews
  metadata: *reporting

label_decisions:
  type: clausule.datasets.Decisions
  filepath: data/01_raw
  metadata: *raw

pretraining_texts:
  type: clausule.datasets.Documents
  filepath: ${setting:pretrain_ulmfit.path}
  metadata: *raw

pretrained_ulmfit:
  type: clausule.datasets.Folder
  filepath: data/06_models/pretrained_ulmfit
  metadata: *models

"{variant}.clauses":
  type: clausule.datasets.Table
  filepath: data/05_model_input/variants/{variant}.parquet
  metadata: *model_input

"{variant}.scores":
  type: clausule.datasets.Table
  filepath: data/07_model_output/variants/{variant}.parquet
  metadata: *model_output

label_errors:
  type: clausule.datasets.Table
  filepath: data/07_model_output/label_errors.parquet
  metadata: *model_output

label_conflicts:
  type: clausule.datasets.Table
  filepath: data/07_model_output/label_conflicts.parquet
  metadata: *model_output

corrections:
  type: clausule.datasets.CsvTable
  filepath: data/08_reporting/corrections.csv
  metadata: *reporting

label_errors_sheet:
  type: clausule.datasets.Workbook
  filepath: data/08_reporting/label_errors.xlsx
  metadata: *reporting

label_errors_report:
  type: clausule.datasets.Page
  filepath: data/08_reporting/label_errors.html
  metadata: *reporting

learning_curve_report:
  type: clausule.datasets.Page
  filepath: data/08_reporting/learning_curve.html
  metadata: *reporting

learning_curve:
  type: clausule.datasets.CsvTable
  filepath: data/08_reporting/learning_curve.csv
  metadata: *reporting

rotation_gain:
  type: clausule.datasets.CsvTable
  filepath: data/08_reporting/rotation_gain.csv
  metadata: *reporting

ablations:
  type: clausule.datasets.CsvTable
  filepath: data/08_reporting/ablations.csv
  metadata: *reporting

confusion_chart:
  type: clausule.datasets.Chart
  filepath: data/08_reporting/charts/confusion.png
  metadata: *reporting

calibration_chart:
  type: clausule.datasets.Chart
  filepath: data/08_reporting/charts/calibration.png
  metadata: *reporting

loss_chart:
  type: clausule.datasets.Chart
  filepath: data/08_reporting/charts/loss.png
  metadata: *reporting

learning_curve_chart:
  type: clausule.datasets.Chart
  filepath: data/08_reporting/charts/learning_curve.png
  metadata: *reporting
