"""The methods that the papers compare themselves with: ProgPrompt, Code as Policies, TransporterNet and CLIPort."""
