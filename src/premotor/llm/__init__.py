"""The chat-model factory and the embedded model."""
