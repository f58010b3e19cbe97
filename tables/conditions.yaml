# What a lost die, or a blow taken as a condition, leaves behind. Each reads in "Ninja is now …" and on a sheet.
# One with no `when` fits any contest, even against a bridge; `combat` is a fight with no #kind.
conditions:
  # Any contest
  - battered
  - shaken
  - strained
  - weakened
  - unsteady
  - worn down
  - faltering
  - exposed
  - rattled
  - flagging
  - wavering
  - under pressure
  - the worse for wear
  - losing ground
  - off balance
  - overstretched

  # Coming to blows
  - text: winded
    when: combat
  - text: bruised
    when: combat
  - text: bleeding
    when: combat
  - text: dazed
    when: combat
  - text: limping
    when: combat
  - text: cornered
    when: combat
  - text: reeling
    when: combat
  - text: seeing stars
    when: combat
  - text: numb in one arm
    when: combat
  - text: cut above the eye
    when: combat
  - text: half deafened
    when: combat
  - text: doubled over
    when: combat
  - text: on the back foot
    when: combat
  - text: flinching
    when: combat
  - text: blind with rage
    when: combat
  - text: spitting blood
    when: combat
  - text: weak at the knees
    when: combat
  - text: sore in the ribs
    when: combat
  - text: dizzy
    when: combat
  - text: slow to react
    when: combat

  # Chases
  - text: out of breath
    when: chase
  - text: footsore
    when: chase
  - text: stumbling
    when: chase
  - text: hampered by a stitch
    when: chase
  - text: heavy-legged
    when: chase
  - text: hemmed in
    when: chase
  - text: off course
    when: chase
  - text: caked in mud
    when: chase
  - text: running ragged
    when: chase
  - text: cramping
    when: chase

  # Arguments
  - text: flustered
    when: social
  - text: tongue-tied
    when: social
  - text: red-faced
    when: social
  - text: on the defensive
    when: social
  - text: discredited
    when: social
  - text: short-tempered
    when: social
  - text: caught in a contradiction
    when: social
  - text: hoarse
    when: social
  - text: out of favour
    when: social
  - text: stung
    when: social

  # Sneaking and searching
  - text: jumpy
    when: stealth
  - text: distracted
    when: stealth
  - text: short of cover
    when: stealth
  - text: stiff from keeping still
    when: stealth
  - text: careless
    when: stealth
  - text: second-guessing
    when: stealth
  - text: dazzled
    when: stealth
  - text: jumping at shadows
    when: stealth
  - text: looking the wrong way
    when: stealth
  - text: impatient
    when: stealth

  # Hard country
  - text: scraped raw
    when: explore
  - text: soaked
    when: explore
  - text: covered in grit
    when: explore
  - text: creaking
    when: explore
  - text: sagging
    when: explore
  - text: frayed
    when: explore
  - text: weather-beaten
    when: explore
  - text: tangled up
    when: explore
  - text: slipping
    when: explore
  - text: close to collapse
    when: explore
