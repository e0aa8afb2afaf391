"""Review a contract: from its file to verdicts."""
