"""One StateGraph per method."""
