# One target for each section of docs/results.md, such as `make -j2 table-faults`.
#
# A run named NAME has its command in `run.NAME`. It logs to $(TABLES)/NAME, and its summary goes to $(TABLES)/NAME.txt.
# A finished run is not repeated, and an interrupted one continues.

TABLES ?= runs/tables
PREMOTOR = $(BIN)/premotor

# Other people's data is not in the repository: each of these variables names a folder.
folder = "$(or $($(1)),$(error this table needs $(1)=DIR, with $(2)))"
captures = --capture $(call folder,CAPTURES,the labelled captures)
six_ycb = --objects $(call folder,YCB,the six YCB scans)
thirty_ycb = --objects $(call folder,YCB30,the 30 YCB scans)
google_scans = --objects $(call folder,GSO,Google's scans)
requests = $(call folder,REQUESTS,people's requests)
general_model = $(or $(MODEL),$(error this table needs a general model's options, as in MODEL="--model openai:gpt-4o"))

summaries = $(1:%=$(TABLES)/%.txt)

$(TABLES)/%.txt: | install
	@mkdir -p $(TABLES)
	$(ONE_THREAD) $(run.$*) --out $(TABLES)/$* > $@.part
	@mv $@.part $@

table-%:
	$(if $^,,$(error there is no $@; docs/results.md names each table's target))
	@tail -n +1 $^

table-real-pictures: $(call summaries,captures)
run.captures = $(PREMOTOR) eval captures $(captures)

table-unknown-objects: $(call summaries,unseen-2 unseen-3 unseen-4)
$(foreach seed,2 3 4,$(eval run.unseen-$(seed) = $$(PREMOTOR) eval unseen $$(thirty_ycb) --seed $(seed)))

table-words: $(call summaries,wording-second people wording)
run.wording-second = $(BIN)/python benchmarks/wording.py src/premotor/evals/suites/wording/second_cases.yaml
run.people = $(BIN)/python benchmarks/people_requests.py $(requests) second_test
run.wording = $(PREMOTOR) eval wording

table-outside: $(call summaries,robosuite libero-object libero-object-meshes libero-spatial)
run.robosuite = $(PREMOTOR) eval robosuite
run.libero-object = $(PREMOTOR) eval libero-object
run.libero-object-meshes = $(PREMOTOR) eval libero-object --objects $(TABLES)/libero-meshes
run.libero-spatial = $(PREMOTOR) eval libero-spatial
$(call summaries,libero-object-meshes): | $(TABLES)/libero-meshes
$(TABLES)/libero-meshes: | install
	$(BIN)/python scripts/export_libero_meshes.py $@.part
	@mv $@.part $@

table-faults: $(call summaries,faults no-faults)
run.faults = $(PREMOTOR) eval faults
run.no-faults = $(PREMOTOR) eval no-faults

ablations = planner+analyzer planner+simulator planner

table-multitalk: $(call summaries,multitalk multitalk-ycb $(ablations:%=multitalk-%) logic)
run.multitalk = $(PREMOTOR) eval multitalk
run.multitalk-ycb = $(run.multitalk) $(six_ycb)
$(foreach name,$(ablations),$(eval run.multitalk-$(name) = $$(run.multitalk) --ablation $(name)))
run.logic = $(PREMOTOR) eval logic

table-harder: $(call summaries,hard $(ablations:%=hard-%) hard-no-closer-look)
run.hard = $(PREMOTOR) eval multitalk-hard
$(foreach name,$(ablations),$(eval run.hard-$(name) = $$(run.hard) --ablation $(name)))
run.hard-no-closer-look = $(run.hard) --ablation no-closer-look --task hidden

primitives = no-solver primitives+simulator primitives+analyzer primitives-alone

table-primitives: $(call summaries,$(primitives:%=hard-%))
$(foreach name,$(primitives),$(eval run.hard-$(name) = $$(run.hard) --ablation $(name) --episodes 4 $$(general_model)))

table-safeguards: $(call summaries,safeguards rehearsal analyzer)
$(foreach suite,safeguards rehearsal analyzer,$(eval run.$(suite) = $$(PREMOTOR) eval $(suite)))

other_arms = panda ur5e so101

table-arms: $(call summaries,multitalk $(other_arms:%=arm-%))
$(foreach arm,$(other_arms),$(eval run.arm-$(arm) = $$(run.multitalk) --arm $(arm) --episodes 5))

table-workcell: $(call summaries,workcell workcell-scripted workcell-scripted-ur5e)
run.workcell = $(PREMOTOR) eval workcell
run.workcell-scripted = $(run.workcell) --method reference
run.workcell-scripted-ur5e = $(run.workcell-scripted) --arm ur5e

table-workcell-general: $(call summaries,workcell-general)
run.workcell-general = $(run.workcell) $(general_model)

table-known-objects: $(call summaries,objects-6 objects-30 perception)
run.objects-6 = $(PREMOTOR) eval objects $(six_ycb)
run.objects-30 = $(PREMOTOR) eval objects $(thirty_ycb)
run.perception = $(PREMOTOR) eval perception

table-everyday: $(call summaries,everyday)
run.everyday = $(PREMOTOR) eval everyday

cliport_suites = bowls-seen bowls-unseen packing-seen packing-unseen
policies = cliport transporter
run.bowls-seen = $(PREMOTOR) eval bowls-seen --episodes 50
run.bowls-unseen = $(PREMOTOR) eval bowls-unseen --episodes 50
run.packing-seen = $(PREMOTOR) eval packing-seen $(google_scans)
run.packing-unseen = $(PREMOTOR) eval packing-unseen $(google_scans)
run.bowls-hard = $(PREMOTOR) eval bowls-hard --episodes 40

table-plan-diffuser: $(call summaries,$(cliport_suites))

# The arguments are a policy, a suite, and the suite's task.
define baseline_run
run.$(1)-$(2) = $$(run.$(2)) --episodes 50 --method $(1) --policy $$(TABLES)/train-$(1)-$(3)
$(call summaries,$(1)-$(2)): | $(call summaries,train-$(1)-$(3))
table-baseline-policies: $(call summaries,$(1)-$(2))
endef
$(foreach policy,$(policies),\
  $(eval run.train-$(policy)-bowls = $$(PREMOTOR) train $(policy) --steps 8000 --scenes 300)\
  $(eval run.train-$(policy)-packing = $$(run.train-$(policy)-bowls) --task packing $$(google_scans))\
  $(foreach suite,$(cliport_suites),$(eval $(call baseline_run,$(policy),$(suite),$(firstword $(subst -, ,$(suite)))))))

generators = cut-paste diffusion
compared_suites = bowls-unseen bowls-hard packing-unseen

table-networks: $(call summaries,$(compared_suites) $(foreach name,$(generators),$(compared_suites:%=%-$(name))))
$(foreach suite,$(compared_suites),$(foreach name,$(generators),\
  $(eval run.$(suite)-$(name) = $$(run.$(suite)) --generator $(name))))

table-feedback: $(call summaries,bowls-unseen bowls-hard bowls-unseen-single-shot bowls-hard-single-shot)
$(foreach suite,bowls-unseen bowls-hard,$(eval run.$(suite)-single-shot = $$(run.$(suite)) --ablation single-shot))

table-larger-tasks: $(call summaries,horizon blocks packing-seen-ycb packing-unseen-ycb)
$(foreach suite,horizon blocks,$(eval run.$(suite) = $$(PREMOTOR) eval $(suite)))
$(foreach suite,packing-seen packing-unseen,$(eval run.$(suite)-ycb = $$(PREMOTOR) eval $(suite) $$(six_ycb)))

table-subgoals: $(call summaries,$(generators:%=subgoals-%))
$(foreach name,$(generators),\
  $(eval run.subgoals-$(name) = $$(PREMOTOR) eval subgoals --episodes 25 --generator $(name) $$(six_ycb)))

decodings = raw legal-greedy legal uniform-greedy uniform

table-grid: $(call summaries,$(decodings:%=grid-%) $(decodings:%=grid-%-7x7) puzzles)
$(foreach name,raw legal uniform,$(eval run.grid-$(name) = $$(PREMOTOR) eval grid --decode $(name)))
$(foreach name,legal uniform,$(eval run.grid-$(name)-greedy = $$(run.grid-$(name)) --beam 1))
$(foreach name,$(decodings),$(eval run.grid-$(name)-7x7 = $$(run.grid-$(name)) --size 7 --episodes 40))
run.puzzles = $(PREMOTOR) grid generate

# The arguments are a game that is left out, and a decoding.
define left_out_run
run.train-without-$(1) = $$(PREMOTOR) train grid --without $(1) --steps 400
run.without-$(1)-$(2) = $$(run.grid-$(2)) --task $(1) --model embedded:$$(TABLES)/train-without-$(1)
$(call summaries,without-$(1)-$(2)): | $(call summaries,train-without-$(1))
table-left-out-games: $(call summaries,without-$(1)-$(2))
endef
$(foreach game,beamer_group prereq diagonal,$(foreach name,raw legal,$(eval $(call left_out_run,$(game),$(name)))))

table-grid-variants: $(call summaries,grid-variants)
run.train-grid-variants = $(PREMOTOR) train grid-variants
run.grid-variants = $(run.grid-raw) --model embedded:$(TABLES)/train-grid-variants
$(call summaries,grid-variants): | $(call summaries,train-grid-variants)

programs = progprompt code-as-policies
max_tokens = --model-option temperature=0 --model-option max_tokens=

table-small-model: $(call summaries,$(programs:%=logic-%) multitalk-no-solver bowls-unseen-memory grid-prompted)
$(foreach name,$(programs),\
  $(eval run.logic-$(name) = $$(run.logic) --method $(name) --episodes 2 $$(general_model) $(max_tokens)300))
run.multitalk-no-solver = $(run.multitalk) --ablation no-solver --task T1 --task T2 --task T3 --episodes 1 \
  $(general_model) $(max_tokens)300
run.bowls-unseen-memory = $(PREMOTOR) eval bowls-unseen --ablation memory --episodes 3 $(general_model) $(max_tokens)300
run.grid-prompted = $(PREMOTOR) eval grid --strategy chain-of-thought --rounds 1 --episodes 4 $(general_model) $(max_tokens)150
