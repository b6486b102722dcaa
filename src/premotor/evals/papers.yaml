# The figures that the papers report. For each suite and method: the percentage for each task, and for `all`.
multitalk:
  MultiTalk, GPT-4o: {T1: 80, T2: 90, T3: 100, T4: 70, T5: 80, T6: 80, T7: 80, T8: 40, all: 77.5}
  Planner and analyzer: {T1: 80, T2: 90, T3: 100, T4: 40, T5: 80, T6: 30, T7: 10, T8: 30, all: 57.5}
  Planner and simulator: {T1: 40, T2: 40, T3: 100, T4: 50, T5: 80, T6: 50, T7: 80, T8: 40, all: 60}
  Planner alone: {T1: 10, T2: 40, T3: 100, T4: 0, T5: 60, T6: 0, T7: 0, T8: 30, all: 30}
logic:
  MultiTalk: {T1: "yes", T2: "yes", T3: "yes", T4: "yes", T5: "yes", T6: "yes", T7: "yes", T8: "yes", all: 8 of 8}
  ProgPrompt: {T1: "yes", T2: "yes", T3: "no", T4: "no", T5: "no", T6: "no", T7: "no", T8: "no", all: 2 of 8}
  Code as Policies: {T1: "yes", T2: "yes", T3: "no", T4: "yes", T5: "yes", T6: "no", T7: "no", T8: "yes", all: 5 of 8}
bowls-seen:
  Plan Diffuser: {all: 98.5}
  TransporterNet, 100 demonstrations: {all: 62.7}
  CLIPort multi, 1,000 demonstrations: {all: 100}
bowls-unseen:
  Plan Diffuser: {all: 83.4}
  Step by step from memory: {all: 75.6}
  Single shot: {all: 72.3}
  TransporterNet, 100 demonstrations: {all: 14.8}
  CLIPort multi, 1,000 demonstrations: {all: 45.8}
packing-seen:
  Plan Diffuser: {all: 94.8}
  TransporterNet, 100 demonstrations: {all: 61.5}
  CLIPort multi, 1,000 demonstrations: {all: 88.3}
packing-unseen:
  Plan Diffuser: {all: 85.5}
  TransporterNet, 100 demonstrations: {all: 49.8}
  CLIPort multi, 1,000 demonstrations: {all: 80.3}
horizon:
  Plan Diffuser: {"3": 98.5, "5": 91.3, "10": 83.7}
  TransporterNet: {"3": 64.7, "5": 58.8, "10": 40.6}
  CLIPort multi: {"3": 100, "5": 74.3, "10": 62.4}
blocks:
  Plan Diffuser: {"5": 98.5, "7": 92.0, "10": 84.6}
  TransporterNet: {"5": 64.7, "7": 59.6, "10": 43.8}
  CLIPort multi: {"5": 100, "7": 78.6, "10": 64.0}
grid:
  Tuned T5: {obstacles: 65, teleport: 62, beamer: 69, activated_beamer: 63, beamer_group: 67, diagonal: 72, hop: 76,
             activated_hop: 66, prereq: 10, all: 61.1}
  GPT-4, chain of thought: {obstacles: 69, teleport: 49, beamer: 58, activated_beamer: 29, beamer_group: 46, diagonal: 72,
                            hop: 53, activated_hop: 42, prereq: 17, all: 48.3}
