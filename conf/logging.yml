version: 1
disable_existing_loggers: false

formatters:
  plain:
    format: "%(asctime)s %(message)s"
    datefmt: "%H:%M:%S"

handlers:
  console:
    class: logging.StreamHandler
    formatter: plain
    stream: ext://sys.stdout

loggers:
  clausule: {level: INFO}
  kedro: {level: WARNING}
  # A failed node is reported once, by the command. A rerun resumes without Kedro's --from-nodes advice.
  kedro.pipeline.node: {level: CRITICAL}
  kedro.runner: {level: ERROR}

root:
  handlers: [console]
  level: WARNING
