"""The MultiTalk graph."""
