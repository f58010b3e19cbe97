# What players of horror ask, and the genre's colours for what everyone asks.
# A detail finishes "Yes, and…" or its like. It names one exact wrong thing, shows no gore, and needs nothing that a
# house of 1890 would lack. A `later` is what comes of it, and acts on the hero wherever the hero is by then.

topic-words:
  extend: true
  GRAVEN-IMAGE: portrait, painting, picture, doll, puppet, mannequin, scarecrow, statue, effigy, waxwork, dummy, toy
  PAINTED-EYE: eye
  FLOOR-PLAN: corridor, hallway, layout, staircase, stair
  ROOM-AIR: air
  THE-DEPARTED: dead, departed
  SITTING: planchette, ouija, ouija board, spirit board
  FOLK-WARD: salt, salt line, salt circle, circle, chalk circle, iron, garlic, horseshoe, pentagram, pentacle, rowan
  HOLY-THING: cross, crucifix, rosary, prayer, bible, psalm, holy water, holy symbol
  WHOLE-PARISH: family, congregation, parish, household, staff
  # A class can be a subject only if it lies inside one of the kinds of noun.
  OBJECT: GRAVEN-IMAGE, PAINTED-EYE, SITTING, FOLK-WARD, HOLY-THING
  PLACE: FLOOR-PLAN
  MATTER: ROOM-AIR
  CREATURE: THE-DEPARTED
  PERSON: WHOLE-PARISH

# Mirrors, pictures and likenesses

casts-reflection:
  who: actor, it
  has: reflection
  do: cast reflection, show/appear/reflect (up) in mirror/glass
  is: reflected ..., visible in mirror/glass
  yes-and:
    - it keeps perfect time, however sharply you try to catch it out
    - the glass also shows a scar that {he} {keeps} turned away
  yes-but:
    - it blinks a moment after {he} {does}
    - text: it is not reversed, as a reflection ought to be
      later: you catch sight of yourself in something polished, and your reflection is pointing urgently behind you
  no-but:
    - "{his} breath still mists the glass"
    - it comes back, hurriedly, as soon as it is missed
  no-and:
    - the glass shows someone else standing in {his} place, in clothes long out of fashion
    - the reflections of everything nearby lean a little away from the gap

casts-shadow:
  who: actor, it
  has: shadow
  do: cast/throw shadow
  yes-and:
    - it is an honest shadow, and falls the same way as all the rest
    - it shows the outline of something that {he} {is} keeping out of sight
  yes-but:
    - text: it falls towards the light
      later: your own shadow swings slowly round to point at the light, and starts to drag you after it
    - it is the shadow of someone a head shorter
  no-but:
    - a damp patch lies where the shadow ought to be
    - a few loose stitches at {his} heels show where one was attached
  no-and:
    - text: there is a spare one some way off, keeping very still
      later: a second shadow has joined yours at the heel, and begins to pull the other way
    - other shadows draw back to let {him} pass

in-the-mirror:
  who: me, anything, anyone
  there: ANYTHING/ANYONE/figure/face/shape (ANY) in mirror/reflection/glass, ANYTHING/ANYONE behind ME in mirror/glass
  is: in mirror/reflection
  do: see ANYTHING/ANYONE/figure/face/shape (ANY) in mirror/reflection/glass
  yes-and:
    - a figure stands behind you, a step nearer each time you blink
    - a woman is laying out your clothes, the way they are laid out for a burial
  yes-but:
    - text: it is only a hand, resting on the edge of the frame from the inside
      later: the hand that you saw in the glass reaches out of the nearest shining thing, and takes you by the cuff
    - text: the figure has its back to you, and has not yet noticed that it can be seen
      later: you glimpse the figure from the mirror in something bright, and this time it is turning round
  no-but:
    - there are fingerprints that will not rub off, being on the other side
    - breathing on the glass brings up a name, written backwards
  no-and:
    - text: you are not in it either
      later: someone with your face and your parting on the wrong side walks briskly past you, making for the people who trust you
    - the silver has been scraped off the back, by someone who did see something

eyes-follow:
  who: GRAVEN-IMAGE, PAINTED-EYE
  do: follow/watch ME, look/stare at ME, blink, turn to look/face/watch ...
  is: watching, watching ME, looking/staring at ME
  yes-and:
    - the eyes are wet
    - the gaze drops to whichever pocket holds the thing you most want to hide
  yes-but:
    - the look is one of pity
    - text: the gaze keeps flicking to one side, as if to warn you
      later: you see at last what the painted eyes were warning you of, for it has followed you and is standing up
  no-but:
    - the eyes are fixed on something just above your head
    - the eyelashes are real
  no-and:
    - the eyes have been scratched out, by someone who had the same idea
    - the eyes are shut, though you could swear that they were made open

likeness-moved:
  who: GRAVEN-IMAGE
  did: move ..., change place/position, shift ...
  do: move END, move again/when/while/by/on ..., change place/position
  yes-and:
    - "{he} {is} nearer to the way out than you are now"
    - "{he} {has} hold of a button from your coat"
  yes-but:
    - it is only by an inch, to judge by the dust
    - "{he} {has} only turned to face away, like a child in disgrace"
  no-but:
    - everything around {him} has been drawn a little closer
    - there is fresh mud on {him}
  no-and:
    - someone has nailed {him} in place, with far more nails than were needed
    - text: the small footprints in the dust must belong to something else
      later: something about knee high takes hold of your coat from behind, and tugs twice

shows-on-film:
  who: being, it, anything
  do: show/appear/come (up/out) in/on photo/photograph/picture/film/negative/plate/camera/video/footage ...
  there: ANYTHING odd/strange/wrong/weird in/on photo/photograph/negative/film/footage, figure/face in photo/photograph/negative
  yes-and:
    - the image is a little sharper every time you look at it
    - the same shape is in a picture of you as a child, now that you know what to look for
  yes-but:
    - anyone else would take it for a flaw in the film
    - text: the image is fading, and will be gone by tomorrow
      later: the shape that faded from the picture is coming up again, faintly, in the air in front of you
  no-but:
    - the dust in the air has parted round something tall
    - one corner is fogged, in the shape of a thumb over the lens
  no-and:
    - the whole picture is of somewhere else, a bedroom, seen from under the bed
    - text: the only thing to come out clearly is you, asleep
      later: there is a click and a flash from very close by, and someone takes a step back to get all of you in

# The house

under-the-bed:
  who: me, anything, anyone
  there: ANYTHING/ANYONE (hiding) under/beneath bed/cot/crib
  is: under/beneath bed/cot/crib
  do: find/see ANYTHING/ANYONE under/beneath bed/cot/crib
  yes-and:
    - whoever lies there has brought a pillow, and has been coming for years
    - a small voice down there whispers that there is something on top of the bed
  yes-but:
    - it is only a pair of shoes, side by side and still warm
    - text: whoever is there has both eyes screwed shut, and is hiding from something else
      later: the one who hid under the bed runs into you, sobbing that you led it straight there
  no-but:
    - the dust has been swept clean in the shape of someone lying on their back
    - a tally of nights has been scratched into the slats
  no-and:
    - text: the springs sink above you while you are looking
      later: a cold hand closes round your ankle from a gap too small to hold the rest of anyone
    - the space has been packed solid with bricks, by someone who wanted to be sure

in-the-walls:
  who: anything, anyone, it, SOUND, being
  there: ANYTHING/ANYONE (moving/living/scratching) in/inside wall/walls, ANYTHING/ANYONE under floor/floorboard/boards,
    scratching/knocking in/inside wall
  is: in/inside wall/walls, under floor/floorboard/boards, walled/bricked up ...
  do: come from (inside) wall/walls
  yes-and:
    - you can hear it keeping pace with you, and stopping when you stop
    - a row of peepholes has been bored from the far side, each a little higher than the last
  yes-but:
    - text: whatever is in there is weak, and taps only when you are about to leave
      later: the weak tapping starts again, from inside your own coat, and is slowing down
    - the only way through is a hatch that was made for a child
  no-but:
    - there is a crawlway in there, worn smooth at the height of knees and elbows
    - a child's shoe and a dried cat were sealed in there to keep something off
  no-and:
    - text: the hollow has been broken open from within, and is empty
      later: plaster dust sifts on to your shoulder, and something long and pale lets itself down beside you
    - even the mice have left, and their winter stores are untouched

house-shifts:
  who: ROOM, BUILDING, FLOOR-PLAN
  is: bigger/larger (on) inside, longer than before, different from/than before
  do: rearrange ..., shift END, change shape/layout, change END, move around
  there: extra room/door/stair/step
  yes-and:
    - the new part has a century of dust in it
    - the way you came in is now a wall, with old wallpaper on it
  yes-but:
    - nothing shifts so long as someone keeps looking at it
    - a chalk line, left by someone before you, still runs true to the way out
  no-but:
    - there is one more window outside than you can find from within
    - every count of your paces comes out the same, and one short of the plans
  no-and:
    - text: it is your own stride that has changed, for you are walking like someone much older
      later: your legs set off by themselves on a route that they seem to know well, and you have a moment to catch hold of something
    - everything is exactly as it was, down to the things that you moved

lets-me-leave:
  who: place, WEATHER
  do: let ME leave/go/out ...
  opposite:
    do: keep ME here/in/inside, trap ME ..., hold ME here/prisoner
  yes-and:
    - every obstacle stands aside, as it would for someone being thrown out
    - the way out is far shorter than the way in
  yes-but:
    - text: something of the place comes away with you
      later: you find the key of the place you escaped in your hand, and your fingers will not open
    - it will let only one go, and does not mind which
  no-but:
    - its hold slackens for a few minutes at dawn
    - text: it would take someone else in exchange
      later: a stranger asks you the way to the place that would not let you go, and you feel it waiting for your answer
  no-and:
    - your name is already on a peg, with your old school coat hanging from it
    - each attempt brings you back to somewhere further in

road-loops:
  who: me, WAY
  do: go/walk/drive (round/around) in circle, loop (back) ..., end up back ..., lead/come/circle back here/to ...,
    pass same ANY ...
  is: back where ... started/began, going in circle
  yes-and:
    - your own tracks lie ahead of you, and a second set has joined them
    - each time round, the figure by the wayside has turned a little further towards you
  yes-but:
    - one small thing is different each time round, and it is always on the left
    - there is a gap at one point, which you have so far taken care not to look at
  no-but:
    - the same dead crow has been hung up at every turning
    - text: somebody else has been circling here, for long enough to wear a rut
      later: the other lost traveller stumbles into you, grown old, and clings to your arm, begging to be told the year
  no-and:
    - you are much further from where you began than you could have come in the time
    - nothing behind you looks like anything that you passed

turns-cold:
  who: it, ROOM, ROOM-AIR
  do: get/go/grow/turn cold/colder/icy/chilly
  about: [temperature drop, temperature fall, temperature plummet]
  there: cold spot/patch, chill, sudden chill/cold
  yes-and:
    - you can see your breath, and another breath beside it
    - frost spreads over the nearest surface, leaving the print of a hand bare
  yes-but:
    - the cold keeps to one patch, about the size of a person kneeling
    - text: the cold is moving off at a walking pace, and could be followed
      later: the patch of cold comes back, settles round your hand, and pulls
  no-but:
    - every flame leans the same way, with no draught to bend it
    - one side of your neck is cold, in short, regular puffs
  no-and:
    - the air is growing warm and damp, like the inside of a mouth
    - everything you touch is at the heat of a body, as if just put down

# The dead

seance-answered:
  who: SPIRIT, THE-DEPARTED, SITTING
  about: [planchette move]
  do: answer END, answer ME, respond END, spell ..., make contact, come through, rap END, knock back
  yes-and:
    - the answers begin to come before you have finished the questions
    - you are called by a pet name that only one person ever used
  yes-but:
    - text: it is not the one you called who has come
      later: the one who answered was never told goodbye, and now raps three times on whatever is nearest, wanting a turn to ask
    - there is strength for three words, and the first is spent on “quietly”
  no-but:
    - the silence is that of someone holding their breath
    - a smell of oranges comes and goes, and will mean something to the family
  no-and:
    - text: something else has heard you calling, from much further down
      later: a voice at the level of your feet says, “You called”, and asks to be let in
    - text: the only word to come is “occupied”
      later: whatever said “occupied” has come to see about a vacancy, and you feel it trying the back of your neck

seance-works:
  who: me, person
  do: contact/reach/raise/summon/call SPIRIT/dead ..., speak/talk/commune to/with SPIRIT/dead ..., hold seance
  about: [seance work, seance succeed]
  yes-and:
    - the dead have been waiting to be asked, and have a name ready for you
    - you are shown the last thing that the dead one saw
  yes-but:
    - the dead will speak only through your mouth, so someone else must do the listening
    - text: a great many others are pressing up behind the one you wanted
      later: one of the dead who missed a turn has followed you, and is trying your voice, a word at a time
  no-but:
    - your hand has written an address while you were not attending
    - it would work with something that the dead one wore next to the skin
  no-and:
    - you are told, in a stranger's voice, that the one you want is not dead
    - text: you have opened something, and the words for closing it have gone out of your head
      later: the way that you opened for the dead gapes again beside you, and the first of them has an arm through

knows-it-is-dead:
  who: being, it
  do: know/realise/realize/understand (that) he/she/it/they is/are/'s dead, know/realise/realize (that) he/she/it/they died,
    remember dying, remember death
  yes-and:
    - "{he} can give you the hour, and who was standing by"
    - "{he} {thinks} that you are dead too, and {is} trying to break it gently"
  yes-but:
    - "{he} {forgets} each night, and {has} to find out again"
    - "{he} {regards} it as a private matter, and will turn nasty if it is mentioned"
  no-but:
    - "{he} {has} begun to wonder why nobody answers"
    - "{he} {takes} a long way round to avoid the spot where it happened"
  no-and:
    - "{he} {believes} that you are the one doing the haunting"
    - the last person who tried to explain has not spoken since

wants-rest:
  who: being, it, THE-DEPARTED
  do: want/need (proper/decent) burial/funeral, want to be buried/found/freed, want to rest, want to be laid to rest
  has: unfinished business
  yes-and:
    - "{he} will lead you to the spot, if you go without a light"
    - all that is needed is the right name on the stone
  yes-but:
    - "{he} will not go alone"
    - text: one small bone is missing, and someone living wears it for luck
      later: something without a finger joint is going through your pockets, and growing angry
  no-but:
    - "{he} would give a great deal to hear one particular person say sorry"
    - "{he} {is} staying only to keep something worse from getting in"
  no-and:
    - "{he} {has} seen what comes next, and will do anything to stay"
    - text: "{he} {wants} to live again, and you are about the right size"
      later: your left hand goes numb, and begins feeling its way over your face like someone trying on a hat

stays-dead:
  who: being, it, BODY
  do: stay dead/buried, remain dead/buried, rest in peace
  opposite:
    do: rise again, rise from grave/dead, come back to life, come back from dead/grave, reanimate
  yes-and:
    - all the years that were owed come due at once, and leave very little
    - birds start up nearby, the first that you have heard in days
  yes-but:
    - it holds only while something iron lies on the breast
    - text: the eyes will not stay shut, whatever is laid on them
      later: your sight swims, and you are looking up out of a dead face, at someone bending over it with a knife
  no-but:
    - "{he} {comes} back slowly, and {has} to learn to walk again"
    - "{he} {wants} only to go home and sit in the usual place"
  no-and:
    - "{he} {remembers} exactly who was there at the end"
    - text: "{he} {has} brought something else back as well"
      later: the thing that came back with the dead has been looking for a body of its own, and is now feeling along your sleeve

buried-alive:
  who: person, BODY
  is: buried alive, alive when buried, entombed alive
  there: scratch/scratches (mark) in/inside/on coffin/lid/casket
  yes-and:
    - the tally scratched inside runs to more than a year
    - the cord of the warning bell had been cut beforehand
  yes-but:
    - whoever lay there had brought a book and a candle
    - someone had put in an air pipe, and came every day to talk down it
  no-but:
    - the lid was fastened with forty screws, so somebody had doubts
    - the soles of the burial shoes are worn through
  no-and:
    - the lid is deeply scratched on the outside
    - three doctors signed for the death, on three different dates

# Wards and weaknesses

salt-holds:
  who: FOLK-WARD
  do: hold END, work END, work on/against ..., stop SOMEONE/it, keep SOMEONE/it out/back/away/in, protect ME
  yes-and:
    - whatever tests it is marked, and will carry the mark in any shape
    - you can hear the far side being tried, inch by inch, and no gap found
  yes-but:
    - it is turning black from the outside in, and will not see the night out
    - text: it does nothing to keep out a voice
      later: someone you love calls from just out of sight, hurt, and begs you to come out to them
  no-but:
    - whatever comes must stop first and count something, and that takes minutes
    - it would have served if someone of the family had put it there
  no-and:
    - text: it is picked up, tidied, and handed back to you
      later: something sets your useless ward down in front of you, and invites you to have another try
    - someone on your side of it has spoiled it on purpose

holy-things-work:
  who: HOLY-THING
  do: work END, work on/against ..., hurt/harm/burn/stop/repel SOMEONE/it, drive/keep/hold SOMEONE/it back/off/away,
    protect ME, have effect ...
  yes-and:
    - for a moment the real face shows, and you know whose it is
    - the ground that you stand on will be safe until sunrise
  yes-but:
    - it works only as far as you believe, and you can feel where that ends
    - text: it hurts you as well, a little, which it should not
      later: the place where the holy thing stung you has blistered into a letter, and someone devout has just seen it
  no-but:
    - the thing flinches from the memory of it, and so was once devout
    - an older faith had a remedy, and someone's grandmother still knows it
  no-and:
    - the blessing is finished for you, in a better accent
    - text: you will not be able to say a holy word for the rest of the night
      later: you open your mouth to speak, and a prayer to something else starts coming out, and is nearly at the name

needs-inviting:
  who: being, it
  do: need/require invitation, need/have to be invited ..., need inviting, wait to be invited ..., need permission to enter/come ...
  opposite:
    can: cross threshold, enter/come (in) uninvited, enter/come (in) without invitation/invite/permission
  yes-and:
    - the welcome can be taken back, by whoever gave it
    - "{he} cannot put so much as a finger over the sill"
  yes-but:
    - text: a nod would do, or a word said in sleep
      later: someone behind you asks whether you would mind some company, and you have begun to nod
    - "{he} {is} very good at sounding like someone left out in the cold"
  no-but:
    - "{he} {likes} to be asked, and will wait a while for the pleasure of it"
    - "{he} must knock first, three times, and {hates} having to"
  no-and:
    - "{he} {has} been coming and going for years, and {knows} which stair creaks"
    - "{he} {has} a key"

shuns-daylight:
  who: being, it
  do: fear/avoid/shun/hate daylight/sunlight/sun/day, burn in daylight/sunlight/sun, (only) come out at night,
    come out only at night, come out after dark, sleep by/during day
  is: nocturnal, afraid of daylight/sunlight/sun, hurt/harmed by daylight/sunlight/sun
  opposite:
    do: come/go out in/by/during day/daylight/daytime/sun, walk in daylight/sunlight/sun
  yes-and:
    - "{he} {lies} helpless from cockcrow, always in the same place"
    - even a picture of the sun has to be turned to the wall
  yes-but:
    - text: someone living runs {his} errands by day
      later: a pleasant person with a delivery for you steps close, and there is a wet cloth in their other hand
    - fog or heavy rain is dark enough
  no-but:
    - "{he} {is} slow and short-sighted at noon"
    - strong light shows the seams
  no-and:
    - by day {he} {looks} like anybody, and you have already passed the time of day
    - "{he} {has} let people think so, because it makes them careless in the mornings"

hallowed-ground:
  who: place, it, GRAVE-PLACE, thing
  is: consecrated, hallowed, consecrated/hallowed/holy ground, blessed END
  opposite:
    is: unconsecrated, deconsecrated, unhallowed
  yes-and:
    - a path has been worn all round the boundary, by something that cannot cross
    - it was blessed three times, by three faiths, each for the same reason
  yes-but:
    - the boundary is some yards short of where it appears to be
    - the blessing was laid to keep something in
  no-but:
    - someone has been saying prayers there anyway, and one corner has taken
    - it was once, and the stone that made it so is only lying on its face
  no-and:
    - the priest who tried got as far as the second line
    - it was dedicated to something else first, and the dues are still being paid

animals-sense-it:
  who: ANIMAL, MOUNT, FARM-BEAST
  do: sense ANYTHING/it ..., refuse to enter/go/cross/approach ..., act strangely/oddly/strange/weird, stare at nothing/ANYTHING,
    see it too, go quiet/silent
  is: uneasy, acting strangely/oddly/strange/weird
  yes-and:
    - "{his} eyes follow something all the way across, until it stops beside you"
    - "{he} will give a full minute's warning whenever it comes near"
  yes-but:
    - text: the trouble seems to be something that you are carrying
      later: the thing that the animal hated stirs among your belongings, and begins climbing out
    - it looks less like fear than like a welcome
  no-but:
    - "{he} {steps} round one patch of ground without appearing to notice"
    - "{he} will not take food from one particular person"
  no-and:
    - "{he} {leans} contentedly into a hand that you cannot see"
    - "{he} {has} not blinked, now that you think of it, since yesterday"

# Your own mind and body

imagining-it:
  who: me
  do: imagine it/this/that/things ..., hallucinate ..., see/hear things END, dream it/this/that
  is: imagining ..., hallucinating ..., seeing/hearing things, dreaming END, just paranoid
  yes-and:
    - there is a bitter taste in your mouth, and you can work out who gave you the cup
    - a sweetish smell in the air is the cause, and a few clean breaths will clear it
  yes-but:
    - someone else imagined the very same thing, and drew it, forty years ago
    - text: you have the bruise, all the same
      later: the bruise that you got from nothing darkens into four fingers and a thumb, and tightens
  no-but:
    - nobody else will admit to it while they can be overheard
    - it has left one small, wet proof, which is already drying
  no-and:
    - it is the ordinary, comforting parts of today that you imagined
    - text: it knows now that you can tell
      later: the thing that you were not imagining gives up keeping its distance, and sits down next to you

losing-my-mind:
  who: me
  do: lose (my) mind/sanity/grip/reason, go mad/insane/crazy, crack END, crack up, snap END
  is: mad END, insane, crazy, going mad/insane/crazy, losing it/mind/sanity
  opposite:
    is: sane
    do: keep sanity/wits/reason, stay sane
  yes-and:
    - it is a great relief, and everything has begun to make sense
    - you find pages of notes in your own writing, arguing with you
  yes-but:
    - the crack lets you see one true thing that the sane walk past
    - saying your name and address aloud brings you back, so far
  no-but:
    - text: you have started counting things, and do not like to stop
      later: you count your own fingers, as you now must, and get eleven, and the extra one moves
    - anyone who hears your account will think so
  no-and:
    - you see with perfect clearness that someone has been working to make you doubt it
    - the worst has been shown to you, and you find that you can look at it

lost-time:
  who: me
  do: lose time/hour/hours, black out, sleepwalk ..., walk in sleep
  has: missing time, blackout, gap in memory
  yes-and:
    - there is earth under your nails, and your arms ache from digging
    - someone will thank you for what you agreed to
  yes-but:
    - you had the sense to write one word on your wrist
    - your wet footprints have not dried, and can be followed back
  no-but:
    - your shoes are laced in a way that you never learned
    - text: every clock disagrees with you by the same eleven minutes
      later: the eleven missing minutes are given back to you all at once, and you are in the middle of running from something
  no-and:
    - text: so whoever was seen wearing your face was not you
      later: someone seizes you by the collar, white with rage, over what you did to them an hour ago
    - you remember an hour more than there was room for

nightmares:
  who: me, person
  has: nightmare, bad/strange dream, same dream
  do: have/get/suffer nightmare ..., have bad/strange/same dream ..., dream of/about it/house/dead ...
  yes-and:
    - "{he} {wakes} holding something that was handed over in the dream"
    - it takes up where the last one stopped, one stair further down
  yes-but:
    - the dream shows a hiding place, and the hiding place is real
    - it is plainly someone else's dream, and has their name in it
  no-but:
    - someone nearby has the dream instead, and {he} {is} in it
    - "{he} {talks} all night, calmly, leaving pauses for the replies"
  no-and:
    - "{he} {sleeps} beautifully, and {wakes} tucked in"
    - nobody in these parts has dreamed at all since the winter

bite-marks:
  who: me, person, BODY
  is: bitten, bit END, drained of blood
  has: bite, bite/puncture/teeth/tooth/fang mark/wound, mark on neck/throat
  there: bite/puncture/teeth/tooth/fang mark/wound ..., mark on neck/throat
  yes-and:
    - there are older marks under the new, going back months
    - the teeth were human, and one was chipped in a way that you have seen before
  yes-but:
    - the wound has been washed and dressed, tenderly, by whoever made it
    - the teeth were very small, and there were only two
  no-but:
    - a spot on the throat has been swabbed clean, in readiness
    - the collar has been chewed to rags
  no-and:
    - the skin has no mark of any kind, not even lines on the palms
    - a sprig of something bitter, sewn into the hem, may be the reason

is-turning:
  who: me, person
  do: turn/change into UNDEAD/SHIFTER/MONSTER, turn into one (of them), become one of them, become UNDEAD/SHIFTER/MONSTER
  is: turning END, becoming one of them, one of them now
  yes-and:
    - "{he} can already hear the others, a long way off, making room"
    - "{he} {has} stopped wanting it cured"
  yes-but:
    - text: it goes no further so long as {he} {stays} awake
      later: sleep is closing over the one who is changing, and you have moments to think of something that will keep it off
    - it will not be final until {he} {eats}
  no-but:
    - dogs will never again come when {he} {calls}
    - "{he} {shows} all the signs, and frightened people will not wait to be sure"
  no-and:
    - something in {his} blood disagrees with them, and they know it
    - text: all that watching has been spent on the wrong person
      later: someone you had thought safe comes up close, very pale, and asks whether you are hungry too

still-themselves:
  who: person
  is: himself/herself/themselves/myself END, really him/her/them END, in there END, same person who/that left/went ...,
    same as before
  opposite:
    is: replaced, a changeling/doppelganger/double, swapped
  yes-and:
    - "{he} {brings} up an old grudge too petty for any impostor to have learned"
    - "{he} {has} been wondering the same about someone else, with better reason"
  yes-but:
    - "{he} {is} not alone in there, and {has} to take turns"
    - "{he} {has} lost one whole year, and {does} not know it yet"
  no-but:
    - text: the real one is alive somewhere near, since the likeness has to be refreshed
      later: you hear the real one calling weakly from close by, and the copy's step coming the other way
    - whatever is wearing {his} face believes that it is the real one
  no-and:
    - everyone else prefers the new one
    - text: the change was made long before you began to suspect it
      later: someone presses a warm thumb to your cheekbone, as a tailor feels cloth, and says that you are next

calls-my-name:
  who: being, it, SOUND, matter, thing, anything, anyone
  do: call/whisper/say/speak/sing my name, call ME by name, call to ME END
  yes-and:
    - it is the name that you had as a child, said the way your mother said it
    - someone just behind you answers to it, in your voice
  yes-but:
    - the stress is wrong, as if it had been learned from a gravestone
    - text: nothing can come of it unless you answer
      later: someone asks from behind you, quite casually, whether that is you, and the word “yes” is already on your tongue
  no-but:
    - text: names are being tried one after another, and they are getting closer
      later: the voice that was trying names gets to yours, stops, and says it again, delighted
    - the name is that of someone who slept in your bed before you
  no-and:
    - everyone you love is named instead, in the order that they will be visited
    - for a long moment you cannot think what your name is

others-see-it:
  who: person, anyone
  do: see/hear/feel/smell it/that/this/him/her/them too, see/hear/feel/smell it/that/this/him/her/them as well,
    see/hear what i/we ...
  yes-and:
    - you learn that it has been there since you arrived, and was thought to be with you
    - the two accounts agree, down to the missing button
  yes-but:
    - to anyone but you it seems lovely
    - you are told, through a fixed smile, not to let it know
  no-but:
    - a fit of shivering comes on at just the right moment, and is blamed on a draught
    - you are the second to ask that, and the first left a notebook
  no-and:
    - text: a doctor is going to be told about you
      later: two kind, strong people take you by the elbows, and say that a bed has been made ready
    - text: it puts a finger to its lips, for your benefit alone
      later: the thing that only you can see strolls up to someone else, looks at you, and lifts its hand

# Cults and lonely places

all-in-on-it:
  who: SETTLEMENT, LOCAL, they, WHOLE-PARISH
  is: in on it, all in on it, part of it/cult, in cult/coven
  do: worship it/ANYTHING ..., serve it, know about cult/ritual/sacrifice
  yes-and:
    - the children have a skipping rhyme about it, and your name fits the gap
    - there is a rota for it, pinned up beside the one for the church flowers
  yes-but:
    - text: one household would help you, since their own child is next
      later: a parent from the one kind household seizes your sleeve, and says that it has been moved to tonight
    - nobody enjoys it, and they remember the year that they tried stopping
  no-but:
    - everyone knows which nights to stay in and turn the pictures to the wall
    - five people are, and between them they hold every key
  no-and:
    - text: they think that you are, and have been meeting about it
      later: frightened people close round you with iron and rope, and one of them starts reading from a prayer book
    - they have been writing for help for years, and someone collects the letters

meant-as-offering:
  who: me, person
  is: a sacrifice END, an offering END, next sacrifice/victim/offering, next END, to be sacrificed, going to be sacrificed,
    sacrificed, marked for death/sacrifice, a vessel END
  yes-and:
    - it was settled before {he} {was} born, and the family was paid
    - every kindness that {he} {has} been shown was a step in the rite
  yes-but:
    - it counts only if {he} {walks} there willingly
    - nobody may lay a hand on {him} until the night itself
  no-but:
    - "{he} {is} the spare"
    - "{he} {was} considered, and turned down for a reason that would be worth knowing"
  no-and:
    - "{he} {is} meant to hold the knife"
    - the one who was chosen is proud of it, and will fight any rescue

rite-stopped:
  who: actor
  do: stop/interrupt/disrupt/break/spoil/prevent ritual/rite/ceremony/summoning/sacrifice/chant/chanting ...
  yes-and:
    - it cannot be tried again for nineteen years
    - what was promised a life turns to those who did the promising
  yes-but:
    - text: something is left halfway through, and in pain
      later: the half of it that came through has dragged itself after you, and wants you to finish the words
    - text: the rite was all that kept something else asleep
      later: the ground heaves once, like a sleeper turning over, and something asks who stopped the singing
  no-but:
    - one word comes out wrong, so what arrives is not bound to obey
    - it must be sealed at dawn, by one person, alone
  no-and:
    - the rite called for an interruption, and they thank {him} for it
    - "{he} {finds} {himself} giving the responses"

local-legend:
  there: (local/old) legend/superstition/folklore ..., ghost story ..., local/old story/tale about ..., rhyme about ...
  yes-and:
    - it comes with a rule, and you have already broken it once
    - the person it happened to is still alive, and takes visitors on Sundays
  yes-but:
    - everyone who tells it stops at the same point, and offers you more tea
    - it has been softened for children, and the way to survive was cut out
  no-but:
    - every house has the same nail over the door, and nobody can say why
    - the oldest map gives the spot a name that means “do not count them”
  no-and:
    - there are tales about every other stone and pond for miles, and a silence just that shape
    - the one scholar who came asking has a very well-kept grave

reads-the-book:
  who: me, person
  do: read it aloud/out ..., read word/incantation/spell/inscription/tome/grimoire aloud/out ..., say/speak word/incantation/name aloud,
    read grimoire/tome ..., read forbidden/cursed/black book ..., recite incantation/word ...
  yes-and:
    - the words come easily, like something learned in the cradle
    - a second voice joins in, half a line ahead
  yes-but:
    - text: the last line will not stop going round in {his} head
      later: you notice that you have been muttering the words from the book, and that something has come to see who is asking
    - each line costs a memory, and there is no telling which
  no-but:
    - a pencilled note in the margin says what the words would have done
    - "{his} lips have shaped the first word, and the nearest flame has turned to listen"
  no-and:
    - the page turns over by itself, to something easier
    - text: someone out of sight sighs, and begins to recite it instead
      later: the voice that took up the reading has followed you to say the last line, and is drawing breath for it

# Common questions: ways and places

locked:
  extend: true
  yes-and:
    - text: the keyhole has been stopped with candle wax
      weight: 3
    - text: someone has added three more bolts, each in a greater hurry than the last
      weight: 3
  yes-but:
    - text: the last key is known to have been buried with its owner, not very deep
      weight: 3
    - text: the key is being pushed slowly out to you from the other side
      weight: 3
      later: whoever passed you that key is at your shoulder now, and would like a door opened in return
  no-but:
    - text: the inside of the lock is scored all over, by a fingernail
      weight: 3
    - text: a bell has been tied on, so that someone will know
      weight: 3
      later: a small bell rings close behind you, the same one that you set off before, and someone is carrying it
  no-and:
    - text: the lock was taken off long ago, because it only made things worse
      weight: 3
    - text: the lock clicks open just before you touch it
      weight: 3

opens:
  extend: true
  yes-and:
    - text: "{it} {opens} easily, as if helped from the other side"
      weight: 3
  yes-but:
    - text: a long breath of stale air comes out, and is then drawn back in
      weight: 3
  no-but:
    - text: something on the other side tries as well, and between you it gives a little
      weight: 3
  no-and:
    - text: a tired voice from within says, “Not yet”
      weight: 3

exit-there:
  extend: true
  yes-and:
    - text: a line of salt lies across it, unbroken, so nothing has gone that way
      weight: 3
  yes-but:
    - text: it means crawling, in the dark, past a row of small shoes
      weight: 3
  no-but:
    - text: a moth has got in from somewhere, and is making its way back
      weight: 3
  no-and:
    - text: someone has scratched “I looked too” at the last place you try
      weight: 3

secret-way:
  extend: true
  yes-and:
    - text: the handholds are polished with use, and one is still warm
      weight: 3
  yes-but:
    - text: it was bricked up once, and the bricks lie on this side
      weight: 3
  no-but:
    - text: the wallpaper has been hung over something the shape of a person
      weight: 3
  no-and:
    - text: when you stop tapping, the tapping goes on
      weight: 3
      later: the tapping that answered yours has caught up with you, and something begins to give way beside your head

guarded:
  extend: true
  yes-and:
    - text: the watchers stand with their backs to the world, facing what they guard
      weight: 3
  yes-but:
    - text: the watch is one old woman, knitting, who has never been seen to sleep
      weight: 3
  no-but:
    - text: something has been buried at each corner, and the earth is fresh
      weight: 3
  no-and:
    - text: the last watchman's chair is there, with his clothes still sitting in it
      weight: 3

dangerous-place:
  extend: true
  yes-and:
    - text: nothing nests, spins or burrows there
      weight: 3
  yes-but:
    - text: nothing happens to those who keep their eyes down and answer no one
      weight: 3
  no-but:
    - text: that holds only while a light is kept burning
      weight: 3
  no-and:
    - text: whatever walks elsewhere goes a long way round to avoid the spot
      weight: 3

safe-to-do:
  extend: true
  yes-and:
    - text: someone has left flowers for the last person who thought otherwise
      weight: 3
    - text: something has gone quiet, so as not to put you off
      weight: 3
  yes-but:
    - text: nothing can touch you so long as you do not look round
      weight: 3
  no-but:
    - text: that ends at the next stroke of the hour
      weight: 3
    - text: you will have company, of a harmless and persistent kind
      weight: 3
      later: the harmless thing that has been keeping you company suddenly hides behind you
  no-and:
    - text: a cat strolls up and settles, which it would not do otherwise
      weight: 3

haunted:
  extend: true
  yes-and:
    - text: the household has given up, and lays an extra place
      weight: 3
  yes-but:
    - text: the haunting is only a warning, repeated nightly, of something still to come
      weight: 3
  no-but:
    - text: someone very ill is determined to come back to {him} afterwards
      weight: 3
  no-and:
    - text: there were ghosts once, and something has eaten them
      weight: 3

cursed:
  extend: true
  yes-and:
    - text: the last three who scoffed at it died on the same day of the year
      weight: 3
  yes-but:
    - text: it would pass to anyone who accepted a gift without asking the price
      weight: 3
  no-but:
    - text: someone is working on it, and lacks only a lock of hair
      weight: 3
  no-and:
    - text: the misfortunes have all been arranged by someone who sends flowers
      weight: 3

grave-empty:
  extend: true
  yes-and:
    - text: the shroud has been folded and left at the foot
      weight: 3
  yes-but:
    - text: the lining is warm, so the absence may be a short one
      weight: 3
      later: someone smelling of earth and varnish stops you, and asks whether you were the one who disturbed the bed
  no-but:
    - text: the body is lying face down
      weight: 3
  no-and:
    - text: the body is wearing this year's shoes
      weight: 3

# Common questions: who and what is there

anyone-there:
  extend: true
  yes-and:
    - text: they are standing quite still, facing away, and have been for some time
      weight: 3
    - text: they have laid a place for you
      weight: 3
  yes-but:
    - text: they are dressed for another decade, and take you for the intruder
      weight: 3
    - text: they will speak only in whispers, so as not to wake something
      weight: 3
  no-but:
    - text: a chair is still rocking
      weight: 3
    - text: a meal has been set out, hot, for exactly your number
      weight: 3
      later: whoever cooked the meal that you found has come after you with a covered dish, and is hurt that you did not stay
  no-and:
    - text: the dust lies unbroken, even over a dropped spoon and a half-knitted sock
      weight: 3
    - text: every mirror and clock has been covered, as for a death
      weight: 3

i-alone:
  extend: true
  yes-and:
    - text: for the first time in days, the feeling of being read over your shoulder is gone
      weight: 3
  yes-but:
    - text: something has been put out for two
      weight: 3
  no-but:
    - text: whoever it is wants only to stand near someone warm
      weight: 3
  no-and:
    - text: you have been hearing the other breathing for so long that you took it for your own
      weight: 3
      later: the breathing that has kept time with yours stops, and something draws in a long breath to speak

something-lurks:
  extend: true
  yes-and:
    - text: what you took for a heap of old coats has knees
      weight: 3
  yes-but:
    - text: it moves only while you are making a noise yourself
      weight: 3
  no-but:
    - text: there is a nest of hair and torn letters, and it is your length
      weight: 3
  no-and:
    - text: it has gone out, and the marks lead towards where you sleep
      weight: 3
      later: the thing that went looking for you has followed your scent all the way back, and is here

ghost-there:
  extend: true
  yes-and:
    - text: "{he} {is} clearer than the living, and {makes} them look faint"
      weight: 3
  yes-but:
    - text: "{he} can be seen only in reflections"
      weight: 3
  no-but:
    - text: one patch of floor has been scrubbed so often that it is hollow
      weight: 3
  no-and:
    - text: the dead have left this place, all together and in a hurry
      weight: 3

sound-there:
  extend: true
  yes-and:
    - text: it stops whenever you listen, and starts again nearer
      weight: 3
    - text: under it someone is humming a tune that you made up as a child
      weight: 3
  yes-but:
    - text: it is only someone crying, with exactly the same catch in it each time
      weight: 3
    - text: it comes from below, where there should be nothing but earth
      weight: 3
  no-but:
    - text: the water in a puddle or a glass is trembling, in time with slow steps
      weight: 3
    - text: your own footsteps have been echoing once too often
      weight: 3
  no-and:
    - text: even the insects have stopped, in a ring with you at the middle
      weight: 3
    - text: the silence is so complete that you notice your pulse is missing from it
      weight: 3

anyone-answers:
  extend: true
  yes-and:
    - text: the answer comes before you have finished, and uses your name
      weight: 3
  yes-but:
    - text: it is a child, who says that the grown-ups are all lying down
      weight: 3
      later: the child who answered you is here, tugging at you, and says that the grown-ups have got up again
  no-but:
    - text: someone is there, listening, and you can hear them smile
      weight: 3
  no-and:
    - text: your own call comes back a minute later, word for word, from behind you
      weight: 3
      later: your own voice calls for help close by, and you hear someone running towards it

followed:
  extend: true
  yes-and:
    - text: it is the same figure as in the distance yesterday, at half the distance
      weight: 3
    - text: the follower steps exactly in {his} footprints, and leaves none
      weight: 3
  yes-but:
    - text: the follower stops whenever {he} {looks} back, and can be held off that way
      weight: 3
  no-but:
    - text: the birds are falling silent along the way that {he} came
      weight: 3
    - text: something is going on ahead instead, and waiting at each turning
      weight: 3
      later: the thing that has been going on ahead of you has stopped, and is standing in the way with its arms out
  no-and:
    - text: whatever was behind {him} turned back at the last boundary, and seemed glad to
      weight: 3

under-watch:
  extend: true
  yes-and:
    - text: the watcher has not blinked or shifted in an hour
      weight: 3
  yes-but:
    - text: the watcher is a child, who has been told to and does not know why
      weight: 3
  no-but:
    - text: there is a worn place where someone used to stand and do so
      weight: 3
  no-and:
    - text: everyone is taking great care not to look at {him}
      weight: 3

# Common questions: searching

finds-it:
  extend: true
  yes-and:
    - text: "{it} {comes} to hand at once, as though passed by someone in the dark"
      weight: 3
    - text: "{it} {has} been laid out ready, on a clean cloth"
      weight: 3
  yes-but:
    - text: a dead hand has to be opened first
      weight: 3
    - text: "{it} {is} wound round and round with long grey hair"
      weight: 3
      later: a long grey hair has worked itself round your wrist, and someone out of sight begins winding it in
  no-but:
    - text: a clean shape in the dust shows that {it} went within the hour
      weight: 3
    - text: a child's drawing shows {it}, and who took {it}, and where
      weight: 3
  no-and:
    - text: "{he} {finds} instead a thing that {he} buried as a child"
      weight: 3
    - text: in the likeliest place there is a milk tooth, left as payment
      weight: 3

clue-there:
  extend: true
  yes-and:
    - text: it has been left on purpose, by someone who could no longer speak
      weight: 3
  yes-but:
    - text: it points to someone who was buried nine years ago
      weight: 3
  no-but:
    - text: one thing has been dusted, where everything else is thick with it
      weight: 3
  no-and:
    - text: the only traces are your own, and they are weeks old
      weight: 3

tracks-there:
  extend: true
  yes-and:
    - text: they begin as shoes, go on as bare feet, and end as something else
      weight: 3
  yes-but:
    - text: they stop in the open, side by side, as if the walker had been lifted
      weight: 3
  no-but:
    - text: a line of drips runs along at the pace of someone walking
      weight: 3
  no-and:
    - text: your own have gone too
      weight: 3

body-there:
  extend: true
  yes-and:
    - text: the hair has been brushed since death, and more than once
      weight: 3
  yes-but:
    - text: the clothes are from sixty years ago, and the skin is barely cold
      weight: 3
  no-but:
    - text: there is a hollow where one lay for a long time, and then got up
      weight: 3
  no-and:
    - text: a trestle, a sheet and two coins have been set out ready
      weight: 3
      later: two people in aprons take you gently by the shoulders and the knees, and remark that you are still warm

blood-there:
  extend: true
  yes-and:
    - text: it has run uphill, and gathered at one crack
      weight: 3
  yes-but:
    - text: it has been scrubbed away many times, and is coming back through
      weight: 3
  no-but:
    - text: there is a great deal of seawater
      weight: 3
  no-and:
    - text: everything has been licked clean
      weight: 3
      later: something rough and wet passes over the back of your hand, and then comes back for more

document-there:
  extend: true
  yes-and:
    - text: the writing starts neat, and by the end has become someone else's
      weight: 3
  yes-but:
    - text: one name has been cut out wherever it appears, with nail scissors
      weight: 3
  no-but:
    - text: a blotter has kept three lines, backwards
      weight: 3
  no-and:
    - text: every scrap of paper has been chewed up to line a nest
      weight: 3

researches:
  extend: true
  yes-and:
    - text: the same thing has happened every twenty-three years, and the dates are all there
      weight: 3
  yes-but:
    - text: the last four people to look into it are listed, each with a small cross
      weight: 3
  no-but:
    - text: a retired nurse is said to have kept what the records left out
      weight: 3
  no-and:
    - text: the only entry is a note of {his} own visit, in ink that has long gone brown
      weight: 3

useful-there:
  extend: true
  yes-and:
    - text: someone packed for just this trouble, with candles, salt and a hammer, and never got to use them
      weight: 3
  yes-but:
    - text: the best of it is being held by a large doll
      weight: 3
      later: a large doll is sitting in your way, with its empty arms held out
  no-but:
    - text: a list on a nail says what the last person wished they had brought
      weight: 3
  no-and:
    - text: everything sharp, bright or able to make fire has been taken away, as from a nursery
      weight: 3

weapon-there:
  extend: true
  yes-and:
    - text: someone has already had it blessed, and cut a notch in it
      weight: 3
  yes-but:
    - text: it has been driven through something to hold it down
      weight: 3
      later: whatever you unpinned when you took that weapon has come to return the favour, and is very close
  no-but:
    - text: there is a good iron poker, bent by its last use
      weight: 3
  no-and:
    - text: there is an empty rack, and a card that says “It only annoys them”
      weight: 3

weakness:
  extend: true
  yes-and:
    - text: an earlier victim worked it out, and scratched it where you can read it
      weight: 3
  yes-but:
    - text: it has to be done by someone who loved {him}
      weight: 3
  no-but:
    - text: "{he} must keep any promise, to the letter"
      weight: 3
  no-and:
    - text: the remedy in all the old books was put there by {him}
      weight: 3

# Common questions: lights and machines

working:
  extend: true
  yes-and:
    - text: "{he} {keeps} going steadily, the one sane thing in the place"
      weight: 3
    - text: "{he} {starts} up a moment before you touch {him}"
      weight: 3
  yes-but:
    - text: under the noise of {him} someone seems to be whispering
      weight: 3
    - text: "{he} {falters} whenever something comes near, which is at least a warning"
      weight: 3
  no-but:
    - text: one part has been taken out, and left nearby with a ribbon round it
      weight: 3
    - text: "{he} {gives} one last flicker of life whenever you say a certain name"
      weight: 3
  no-and:
    - text: "{he} {has} rusted through, as if fifty years had passed in the night"
      weight: 3
    - text: the works are packed with wet hair
      weight: 3

lights-out:
  extend: true
  yes-and:
    - text: someone beside you says, “That's better”
      weight: 3
    - text: the last thing that you see is a pair of lips, pursed to blow
      weight: 3
  yes-but:
    - text: in the dark you can see a thin bright line, where you had noticed no opening
      weight: 3
  no-but:
    - text: the shadows jump, and one of them comes down in a different place
      weight: 3
    - text: the light shrinks and turns blue, and reaches no further than your hand
      weight: 3
  no-and:
    - text: the light swells, and shows a row of faces drawing back
      weight: 3

signal:
  extend: true
  yes-and:
    - text: a calm, living voice comes through, and believes you
      weight: 3
  yes-but:
    - text: someone else is on the line, repeating your words a little before you say them
      weight: 3
  no-but:
    - text: through the hiss comes a call for help made from this same spot, years ago
      weight: 3
  no-and:
    - text: a voice answers anyway, and says that it is coming to fetch you
      weight: 3
      later: the one who promised to fetch you has arrived, and is calling your name pleasantly while trying each hiding place

# Common questions: people and worse

notices:
  extend: true
  yes-and:
    - text: "{he} {has} known for some time, and {has} been letting it go on"
      weight: 3
    - text: "{his} head turns first, and the rest follows some time later"
      weight: 3
  yes-but:
    - text: "{he} {takes} it for one more thing that is not really there"
      weight: 3
    - text: "{he} only {smiles}, and {goes} on as before"
      weight: 3
      later: someone who saw you earlier and only smiled is now at your elbow, still smiling, and takes your arm
  no-but:
    - text: "{his} shadow turns to look"
      weight: 3
    - text: "{he} {stops}, and {sniffs}, and {stays} like that for a long time"
      weight: 3
  no-and:
    - text: "{he} {passes} close enough to touch, with eyes rolled up white"
      weight: 3
    - text: "{he} {is} wholly taken up with listening to something under the ground"
      weight: 3

hostile:
  extend: true
  yes-and:
    - text: "{he} {has} been looking forward to this since before you were born"
      weight: 3
    - text: "{he} {is} perfectly calm about it, and in no hurry"
      weight: 3
  yes-but:
    - text: "{he} {has} mistaken {them} for someone who did a great wrong here"
      weight: 3
    - text: "{he} can do nothing until {he} {is} spoken to"
      weight: 3
  no-but:
    - text: things die around {him}, whatever {he} {intends}
      weight: 3
    - text: "{he} {wants} to keep {them}, which may come to the same thing"
      weight: 3
  no-and:
    - text: "{he} {is} pitifully glad to be looked at"
      weight: 3
    - text: "{he} {has} been standing between {them} and something else every night"
      weight: 3

attacks:
  extend: true
  yes-and:
    - text: "{he} {crosses} the distance without seeming to pass through it"
      weight: 3
    - text: "{he} {makes} no sound at all, not even of breathing"
      weight: 3
  yes-but:
    - text: "{he} {stops} dead at the edge of the light"
      weight: 3
    - text: "{he} {is} weeping, and {seems} to be pulled along by the wrists"
      weight: 3
  no-but:
    - text: "{he} {leaves} a wet thumbprint, as one marks a thing for later"
      weight: 3
    - text: "{he} {comes} very close, and {takes} a long, thorough sniff"
      weight: 3
  no-and:
    - text: "{he} {kneels}, and {presses} {his} face to the ground"
      weight: 3
    - text: "{he} {backs} away, staring at something just behind you"
      weight: 3

armed:
  extend: true
  yes-and:
    - text: what {he} {carries} has been worn thin by sharpening
      weight: 3
  yes-but:
    - text: what {he} {carries} is meant for something else, and is tipped with silver
      weight: 3
  no-but:
    - text: "{his} nails have not been cut for a very long time"
      weight: 3
  no-and:
    - text: "{he} gave up on weapons after seeing how little they did"
      weight: 3

lying:
  extend: true
  yes-and:
    - text: "{he} {has} told it so often that {his} lips go on moving afterwards"
      weight: 3
    - text: you have heard the same words from two other people, with the same pause in the middle
      weight: 3
  yes-but:
    - text: the truth has been tried, and led to six years in an asylum
      weight: 3
    - text: "{he} {is} lying for the benefit of something that is listening, and {wants} you to notice"
      weight: 3
  no-but:
    - text: "{he} {remembers} it only because {he} {was} told to"
      weight: 3
    - text: it happened far longer ago than {he} could possibly remember
      weight: 3
  no-and:
    - text: "{he} {rolls} up a sleeve, and {shows} you the mark that it left"
      weight: 3
    - text: "{he} {has} left out the worst part, to spare you"
      weight: 3

knows:
  extend: true
  yes-and:
    - text: "{he} {has} it all written in the family Bible, with dates still to come"
      weight: 3
    - text: "{he} {has} known since childhood, and {has} slept with a light ever since"
      weight: 3
  yes-but:
    - text: "{he} had it from someone who was dead at the time"
      weight: 3
    - text: "{he} will not say it aloud, and {looks} about for something to write on"
      weight: 3
  no-but:
    - text: "{he} {says} it in {his} sleep"
      weight: 3
    - text: "{he} {has} been drawing it for weeks without knowing what it is"
      weight: 3
  no-and:
    - text: everyone has gone to great lengths to keep it from {him}, for a reason
      weight: 3
    - text: "{he} did once, and {has} a small neat scar at the temple"
      weight: 3

knows-anything:
  extend: true
  yes-and:
    - text: "{he} {was} there the last time, and {is} the only one who came back"
      weight: 3
  yes-but:
    - text: "{he} will speak of it only by daylight, and across running water"
      weight: 3
  no-but:
    - text: "{he} {knows} a skipping rhyme that fits the facts uncomfortably well"
      weight: 3
  no-and:
    - text: "{he} {repeats} your question loudly, for someone else to hear"
      weight: 3
      later: someone who heard what you have been asking steps up with a lantern, and offers to show you, now, alone

tells:
  extend: true
  yes-and:
    - text: "{he} {looks} ten years younger for it, and {says} that it is yours now"
      weight: 3
  yes-but:
    - text: "{he} {breaks} off near the end, listening, and {says} that it was all a joke"
      weight: 3
  no-but:
    - text: "{his} finger is tracing the same four letters over and over"
      weight: 3
  no-and:
    - text: "{he} {tries}, and {coughs} up a little earth"
      weight: 3

helps:
  extend: true
  yes-and:
    - text: "{he} {knows} the old precautions, and {turns} your coat inside out before anything else"
      weight: 3
    - text: "{he} {has} had a bag packed for this for eleven years"
      weight: 3
  yes-but:
    - text: you must swear to see {him} burned, not buried, if it goes wrong
      weight: 3
    - text: "{he} will stop at sunset, wherever that leaves you"
      weight: 3
  no-but:
    - text: "{he} will leave a lamp in the window, and a door on the latch"
      weight: 3
    - text: "{he} {presses} an iron nail into your hand, and {closes} your fingers on it"
      weight: 3
  no-and:
    - text: "{he} helped the last one, and {shows} you what that cost"
      weight: 3
    - text: "{he} {asks}, kindly, whether there is anyone who should be written to"
      weight: 3

believes:
  extend: true
  yes-and:
    - text: "{he} {supplies} a detail that you had left out"
      weight: 3
  yes-but:
    - text: "{he} {thinks} that you brought it with you"
      weight: 3
  no-but:
    - text: "{he} will be leaving a light on tonight, all the same"
      weight: 3
  no-and:
    - text: "{he} {means} to prove it nonsense by going there alone, after dark"
      weight: 3

trustworthy:
  extend: true
  yes-and:
    - text: "{he} {has} lost someone to this already, and will not lose another"
      weight: 3
  yes-but:
    - text: "{he} {talks} in {his} sleep, and something has taken to listening"
      weight: 3
  no-but:
    - text: "{he} {hates} what {he} {has} to do, and {leaves} small warnings"
      weight: 3
  no-and:
    - text: "{he} {has} been saving the hair from your comb"
      weight: 3
      later: a pain like a pin goes through your shoulder, then your hip, as if someone were working out where to put the next

hiding-something:
  extend: true
  yes-and:
    - text: "{he} {buys} food for one more than the household"
      weight: 3
  yes-but:
    - text: it is only that {he} still {talks} to someone who died, and {gets} replies
      weight: 3
  no-but:
    - text: something is being hidden in {his} home without {his} knowledge
      weight: 3
  no-and:
    - text: "{he} {has} been telling everyone for years, and {is} thought a little touched"
      weight: 3

afraid:
  extend: true
  yes-and:
    - text: "{he} {keeps} counting those present, and {does} not like the total"
      weight: 3
  yes-but:
    - text: the fear is of the thing behind you
      weight: 3
  no-but:
    - text: "{his} hair has gone white at the roots"
      weight: 3
  no-and:
    - text: "{he} {has} the calm of someone who has been told the date"
      weight: 3

alive:
  extend: true
  yes-and:
    - text: "{he} {has} seen where it sleeps, and can tell you"
      weight: 3
    - text: "{he} {has} been fed and kept warm by something, and will not say what"
      weight: 3
  yes-but:
    - text: "{he} no longer {answers} to {his} name"
      weight: 3
    - text: "{his} heart beats only four times a minute"
      weight: 3
  no-but:
    - text: "{he} {has} not altogether stopped"
      weight: 3
    - text: "{his} hand is closed on something meant for you"
      weight: 3
  no-and:
    - text: someone has been answering {his} letters ever since
      weight: 3
    - text: "{he} {has} been dead for longer than you have known of {him}"
      weight: 3

is-human:
  extend: true
  yes-and:
    - text: "{he} {bleeds}, {shivers} and {swears} like anyone else, and {is} glad to prove it"
      weight: 3
  yes-but:
    - text: "{he} {has} been forty for a very long time"
      weight: 3
  no-but:
    - text: "{he} {was} once, and {keeps} up the habits"
      weight: 3
  no-and:
    - text: "{he} {breathes} only when {he} {remembers} that you are looking"
      weight: 3

is-cultist:
  extend: true
  yes-and:
    - text: "{he} {was} born into it, and {has} a second name for use underground"
      weight: 3
  yes-but:
    - text: "{he} joined to get a dead child back, and {has} seen what came"
      weight: 3
  no-but:
    - text: "{his} mother was, and the robe is still in the wardrobe"
      weight: 3
  no-and:
    - text: "{he} {was} their offering once, and got away"
      weight: 3

lets-in:
  extend: true
  yes-and:
    - text: the way is barred behind you at once, and salt poured along the sill
      weight: 3
  yes-but:
    - text: you must first show your teeth and the soles of your feet
      weight: 3
  no-but:
    - text: a candle and a blanket are passed out, with advice not to lie down
      weight: 3
  no-and:
    - text: you are told that you came in an hour ago
      weight: 3

# Common questions: getting through the night

lies-low:
  extend: true
  yes-and:
    - text: the feet stop, an inch from your face, and then go away for good
      weight: 3
    - text: from where you are you see its face, and what it does when it thinks itself alone
      weight: 3
  yes-but:
    - text: someone is already hiding there, and moves over to make room
      weight: 3
      later: whoever shared your hiding place has come along too, and slips a very cold hand into yours
  no-but:
    - text: it finds you, pats your hair, and goes on looking for someone else
      weight: 3
  no-and:
    - text: a voice beside you in the dark says, “I hid here too”
      weight: 3
    - text: it counts to twenty, aloud, to give you another try
      weight: 3
      later: the one who gave you another chance to hide calls “Coming”, from very near

sneaks-past:
  extend: true
  yes-and:
    - text: "{he} {learns} on the way that the watch is kept by ear alone"
      weight: 3
  yes-but:
    - text: somebody whispers “good night” as {he} {passes}
      weight: 3
  no-but:
    - text: the head that turns is slow, and the body has not yet begun to follow
      weight: 3
  no-and:
    - text: every sleeper in earshot sits up at once
      weight: 3

gets-clear:
  extend: true
  yes-and:
    - text: behind you it stops dead at some old boundary, and you see where
      weight: 3
  yes-but:
    - text: it has kept a handful of your hair
      weight: 3
      later: your scalp prickles, and your head is drawn slowly round towards the place that you escaped from
  no-but:
    - text: it seems content to keep you, and does nothing more for now
      weight: 3
  no-and:
    - text: you run until you drop, and look up at the very spot that you ran from
      weight: 3

keeps-nerve:
  extend: true
  yes-and:
    - text: you are calm enough to notice the one thing that it keeps away from
      weight: 3
  yes-but:
    - text: you manage it by humming, and something picks up the tune
      weight: 3
      later: the tune that you hummed is hummed back in your ear, and stops where you are meant to go on
  no-but:
    - text: your legs carry you to the safest spot without consulting you
      weight: 3
  no-and:
    - text: you hear someone laughing, on and on, and it is you
      weight: 3

rests:
  extend: true
  yes-and:
    - text: you wake to plain daylight and a blackbird, with one thing clear in your mind
      weight: 3
  yes-but:
    - text: there is a second dent beside you when you get up
      weight: 3
  no-but:
    - text: lying awake, you learn the hour at which it walks, and its route
      weight: 3
  no-and:
    - text: each time you shut your eyes, someone close by says, “Nearly”
      weight: 3

# Open questions

who:
  extend: true
  answer:
    - text: "<stranger>"
      weight: 3
    - text: someone whose funeral you distinctly remember
      weight: 3
    - text: a child in a nightgown, soaked to the skin, who asks what year it is
      weight: 3
    - text: the last of the family, who is supposed never to leave the top floor
      weight: 3
    - text: "<npc>, or something that has been studying <npc>"
      weight: 3

who-did-it:
  extend: true
  answer:
    - text: "<npc>, fast asleep at the time"
      weight: 3
    - text: all of them, one blow each, so that nobody would be to blame
      weight: 3
    - text: someone who was hanged for the same thing in 1874
      weight: 3
    - text: the victim's twin, of whom there is no record
      weight: 3

where:
  extend: true
  answer:
    - text: "<place>"
      weight: 3
    - text: directly underneath you
      weight: 3
    - text: in the room that the family always leaves out when counting
      weight: 3
    - text: where the village stood before it was moved
      weight: 3

where-hidden:
  extend: true
  answer:
    - text: inside a doll, which has been sewn up again with hair
      weight: 3
    - text: in a coffin, under the head of its occupant
      weight: 3
    - text: behind the nursery wallpaper, seven layers down
      weight: 3
    - text: in the well, on a ledge just below the water
      weight: 3

why:
  extend: true
  answer:
    - text: because a promise was made in a hard winter, and has been inherited
      weight: 3
    - text: because the dead child asked so nicely
      weight: 3
    - text: because it has to be somebody, and last time it was one of their own
      weight: 3
    - text: because it is lonely, and does not know its strength
      weight: 3
    - text: because someone stopped leaving the bread out
      weight: 3
    - text: to keep it asleep for one more year
      weight: 3
    - text: because the wrong body is in the grave
      weight: 3

what-beyond:
  extend: true
  answer:
    - text: a nursery, kept aired and warm, with bars on the inside of the cot
      weight: 3
    - text: rows of chairs, all facing a hole
      weight: 3
    - text: steps going down into still water, with wet prints coming up
      weight: 3
    - text: the place that you have just left, seen from the other side, with you still in it
      weight: 3
    - text: a table laid for twelve, with a photograph on each chair
      weight: 3
    - text: hundreds of coats on pegs, and one peg free
      weight: 3

what-inside:
  extend: true
  answer:
    - text: "<find>"
      weight: 3
    - text: milk teeth, sorted by family, far more than one village could supply
      weight: 3
    - text: a smaller box, and a note that says “Last chance”
      weight: 3
    - text: a wax figure wearing a scrap of your coat
      weight: 3

what-wants:
  extend: true
  answer:
    - text: its name back
      weight: 3
    - text: to be carried over the threshold, just once
      weight: 3
    - text: someone to take its place, so that it can sleep
      weight: 3
    - text: the child that it was promised, who is now grown up
      weight: 3
    - text: to be told that it was not to blame
      weight: 3

what-noise:
  extend: true
  answer:
    - text: someone moving furniture, in a room that has none
      weight: 3
    - text: a spade, working upwards
      weight: 3
    - text: a ball, coming down steps one at a time, and then going back up
      weight: 3
    - text: something practising a cough
      weight: 3
    - text: wet cloth, being wrung out over and over
      weight: 3

what-odd:
  extend: true
  answer:
    - text: the dust lies on everything but the ceiling
      weight: 3
    - text: all the shadows agree except one
      weight: 3
    - text: the flies are keeping a respectful distance
      weight: 3
    - text: every face in every picture has its eyes shut
      weight: 3
    - text: it is all very slightly too large, as if made from a description
      weight: 3

what-creature:
  extend: true
  answer:
    - text: something that walks like a person carrying a brimming bowl
      weight: 3
    - text: a hare that stands up, and goes on standing up
      weight: 3
    - text: something flat, which gets in under doors and is thick again afterwards
      weight: 3
    - text: a dog with a kind, human, elderly face
      weight: 3
    - text: several children, or one thing with that many hands
      weight: 3

how-died:
  extend: true
  answer:
    - text: of drowning, in a dry bed
      weight: 3
    - text: of old age, overnight, at twenty-six
      weight: 3
    - text: of cold, beside a good fire
      weight: 3
    - text: of fright, with both hands pressed over someone else's eyes
      weight: 3

what-secret:
  extend: true
  answer:
    - text: a tray carried upstairs every night, to a floor where nobody lives
      weight: 3
    - text: a death in the family that has not been allowed to take effect
      weight: 3
    - text: a second shadow, kept folded under the first
      weight: 3
    - text: having been the one who shut the lid
      weight: 3

what-says:
  extend: true
  answer:
    - text: that it is not to be let in, whoever it sounds like
      weight: 3
    - text: that there were only ever five of you
      weight: 3
    - text: that the digging must stop, because it has started from the other side
      weight: 3
    - text: that you were here before, and promised to come back
      weight: 3

what-happens:
  extend: true
  answer:
    - text: every light sinks to a blue bead, and something takes the chance to move
      weight: 3
    - text: a bell rings, from somewhere under the ground
      weight: 3
    - text: someone knocks, low down
      weight: 3
    - text: a voice that you buried asks whether it may come closer
      weight: 3

what-doing:
  extend: true
  answer:
    - text: measuring something about your height
      weight: 3
    - text: standing with an ear to the ground, nodding
      weight: 3
    - text: sewing a long white garment, quickly
      weight: 3
    - text: burying the mirrors
      weight: 3
