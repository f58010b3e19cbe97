conditions: [bruised <hero>]
taken-out: [broken]
twist: [TWIST]
prompt-verb: [VERB]
prompt-noun: [NOUN]
omen:
  1: crow
