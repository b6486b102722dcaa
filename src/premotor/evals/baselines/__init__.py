"""The methods that the papers compare themselves with: ProgPrompt, Code as Policies and TransporterNet."""
