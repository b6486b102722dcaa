"""The operations that Premotor offers to other agents. `premotor.mcp` and `premotor.agent_tools` both serve them."""
