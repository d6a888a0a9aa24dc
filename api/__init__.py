"""HTTP alone: bodies, input, paging, problem documents, the schema and middleware."""
