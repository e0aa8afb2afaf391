"""Any BERT- or RoBERTa-family encoder, fine-tuned above cached lower layers."""
