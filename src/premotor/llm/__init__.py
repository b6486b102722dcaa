"""Language models: the chat-model factory, the client that calls a model, and the two embedded T5 models."""
