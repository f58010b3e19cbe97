# The narrator's turns and altered scenes, by the rules at the head of the built-in tables.
# The hero may be on a ship, a station, a wreck or the ground, so an entry counts only on a comm, a slate and some air.
# Others reach the hero by radio, since nobody knows who is in the room.

event:
  # Trouble: someone in the cast
  - text: your comm opens on the emergency band, and it is a suit beacon registered to <npc>, giving fifty minutes of air
    thread: What set off the suit beacon of <npc>?
  - a collector calls to say that <npc> has named you as guarantor, and that you can pay now or say where to look
  - a security drone stops in front of you, shows a picture of <npc>, and asks whether you know this person, yes or no
  - text: a voice on your private channel claims to be <npc> and asks for your door codes, but gets your name slightly wrong
    thread: What is using the voice of <npc>?
  - a broker offers to clear a year of your debt for one day's record of where <npc> goes, and the offer lapses in a minute
  - your comm has been sending every word you say to <npc>, you discover, and the little light is on now
  - a clinic calls, because you are down as next of kin to <npc>, and needs a yes or no to something that it cannot describe
  - someone in an unmarked pressure suit takes your arm, touches a visor to your skull, and says through the bone, “Leave <npc> to us”
  - text: a ship's mind that you have never met calls to say that <npc> died aboard it six years ago, and asks who this is
    thread: Who is <npc>, if the ship is right?
  - a courier drone clamps a sealed case to your wrist, says “For <npc>, keep below four degrees”, and leaves as the display reads three
  - a patrol officer calls with a warrant for <npc>, and a second one, with the name left blank, in case you are unhelpful
  - your account is being emptied as you watch, in small sums, on the thumbprint of <npc>, and freezing it will freeze your air credit too
  - a targeting dot settles on your chest, and a polite voice asks you to call <npc> and say that everything is fine

  # Trouble: an ally
  - the dose badge that <ally> wears has turned black, and yours, now that you look, is starting to go
  - a recruiter's message meant for <ally> plays on your comm, offering double shares, and asking only that your ship be left unlocked
  - a company agent calls to say that <ally> is in breach of an indenture, and that you have an hour to return their property

  # Trouble: a loose end
  - text: the bank calls to say that “<thread>” is not an approved use of its collateral, and wants your word, recorded, that you will stop
    when: task
  - text: a rival crew comes on your channel, cheerfully, to say that they are hours ahead on “<thread>”, and will sell you their place
    when: task
  - text: a mayday breaks in, close and weakening, and answering it will cost you your best chance at “<thread>”
    when: task
  - text: a flare warning gives you twenty minutes to reach shelter, and the next step in “<thread>” needs about twenty-five
    when: task
  - text: the dockers' union blacks anyone working on “<thread>”, and a steward calls to ask, once, which side you are on
    when: task
  - text: a navy cutter claims all traffic for an exercise, and orders you to drop “<thread>” and acknowledge by name
    when: task
  - text: someone has switched off your air credit, and will switch it on again when you give up on “<thread>”
    when: task
  - text: everything on your slate about “<thread>” starts deleting itself, line by line, and there is time to save one file
    when: question
  - text: a caller on a tight beam gets halfway through the truth about “<thread>”, says “That's my airlock”, and leaves the channel open
    when: question
  - text: a maintenance drone scratches a word about “<thread>” in front of you, and a second drone is coming up fast to destroy it
    when: question
  - text: a company lawyer offers a handsome sum if you will sign, now, that you never wondered about “<thread>”
    when: question
  - text: a ship's mind will tell you about “<thread>” if you let it copy itself into your slate, since its wipe begins in four minutes
    when: question
  - text: the one witness to “<thread>” is being put into cold sleep for a forty-year passage, and calls you with the needle already in
    when: question
  - someone with a cutting torch, lit, wants to know who told you about “<thread>”, and is standing very near your air supply
  - a news stringer's camera drone drops in front of you, live to three systems, and asks what you are hiding about “<thread>”

  # Trouble: a clock
  - text: your slate corrects itself to the local beacon and loses three hours, so that “<clock>” draws nearer and something must be skipped
    clock: +1
    weight: 2
  - text: your air monitor shrieks, and “<clock>” draws nearer while you find out whether it is the monitor or the air
    clock: +1
    weight: 2
  - text: an inspection drone holds you for a full audit of your permits, and “<clock>” draws nearer unless you care to run
    clock: +1
    weight: 2
  - text: your last jump catches up with you, all at once, and “<clock>” draws nearer while you try to remember which way is down
    clock: +1
    condition: giddy
    weight: 2

  # Trouble: a beaten foe
  - a recording of your fight with <beaten> is going round the ports, and someone who has studied it closely calls to name a time
  - an insurer bills you for the damage to <beaten>, and its adjuster is on the line, asking which of your belongings to start with
  - text: something left on you in the fight with <beaten> wakes up, puts out a tiny antenna, and starts to transmit
    thread: Who is listening to the tracer left by <beaten>?

  # Trouble: gear, strangers and the dark
  - a repossession drone has fastened on your <gear>, and is reading out a serial number while it pulls
  - text: "someone tumbles out of a crate marked as machine parts, blue with cold, and asks what year it is: <stranger>"
    meet: true
  - text: "someone claims passage from you under the distress law, loudly and in the proper words, with boots pounding not far behind: <stranger>"
    meet: true
  - your ears pop, and every loose scrap nearby starts to creep in the same direction
  - something the size of a rice grain goes through your sleeve and out the other side, and your slate says that the main swarm is a minute behind
  - text: your own call sign comes up on the emergency band, in your own voice, begging you not to do what you were about to do
    thread: Who sent the mayday in your voice?
  - every light and fan within earshot stops, and in the silence something knocks, three times, from the side where there is no air
  - a cargo loader with nobody in it turns, lowers its forks, and comes for you at a steady walk
  - text: a medical alert names you as a contact of someone who has just died, and tells you to stay where you are for collection
    thread: What were you exposed to?

  # Good news: someone in the cast
  - a delayed message from <npc> reaches you at last, with an override code that is good for one door and the next ten minutes
  - a tug skipper who owes <npc> a life calls to work it off on you, with one tow, lift or shove, but it must be now
  - a bored traffic controller lets slip exactly where <npc> has been going, and will say more if you can keep the talk amusing
  - a fuel credit in the name of <npc> lands in your account, marked “before I change my mind”, and it expires at the end of the watch
  - a crossed channel brings you the voice of <npc>, speaking freely about you, and you could listen on or cut in
  - a clerk mistakes you for the agent of <npc>, and asks where you would like the crate delivered
  - an old shipmate of <ally> hails you, with a fast boat, a free afternoon and no respect for traffic rules

  # Good news: a loose end
  - text: a freighter captain going your way offers to help with “<thread>”, if you can be ready before the launch window shuts
    when: task
  - text: a port computer gives you priority for “<thread>” by mistake, and every door will open until somebody notices
    when: task
  - text: a retired engineer, listening in, breaks on to your channel to say that you are going about “<thread>” all wrong, and is right
    when: task
  - text: a weather satellite that nobody has spoken to in years saw something bearing on “<thread>”, and will tell you before it sets
    when: question
  - text: the light from an old event is just now reaching you, and a lens pointed the right way this minute would help with “<thread>”
    when: question
  - text: a purser who is leaving the company tonight offers you five minutes with the files on “<thread>”, for the pleasure of it
    when: question
  - a cleaning drone nudges your foot and drops a data chip about “<thread>”, then waits to see whether you will follow it

  # Good news: a clock
  - text: a dock strike stops everything that moves, which buys time on “<clock>”, and the strikers are asking you to say a few words
    clock: -1
    weight: 2
  - text: a ship's mind quietly misfiles something, which buys time on “<clock>”, and asks you in return for an honest answer to one question
    clock: -1
    weight: 2
  - text: a flare blacks out every long-range channel, which buys time on “<clock>”, and for one hour nobody can report anything that you do
    clock: -1
    weight: 2

  # Good news: foes, strangers and luck
  - there was a bounty on <beaten>, it turns out, and the office will pay if you give your real name and position now
  - an access key from your fight with <beaten> pairs itself with your slate, and asks which of three doors you would like opened
  - text: "someone with a full toolkit and no ship offers to work for air and meals, starting with that noise you had been ignoring: <stranger>"
    meet: true
  - text: "someone sent to serve you with a writ reads it, tears it up, and asks whether you are hiring: <stranger>"
    meet: true
  - a supply pod meant for somebody else thumps to a stop within reach, and asks for any thumbprint at all
  - a survey drone that has lost its ship decides that you are its ship, and offers you everything that it has mapped
  - your lender has collapsed, says the news, and until a receiver is named tonight, nothing that you own can be traced or stopped
  - a passing ship gives the old greeting, “Have you air, have you water?”, and seems really to want to know

altered:
  # Trouble: the place itself
  - the power is off here, and the only light is your own, which has just begun to flicker
  - the air here is going bad, and you know it only because you have read the same label three times
  - your weight is wrong here, by a little, and by a little more with every minute
  - frost is spreading over everything from one spot, about as fast as you could walk
  - your dose counter, silent for months, starts to tick, and ticks faster towards the thing you want
  - an evacuation alarm is sounding, in a language that you do not know, and has got down to what must be single figures
  - fire foam has just been let off over everything, and one set of tracks leads into it and not out
  - something has been growing here, fine and grey, along every cable, and the nearest strands are lifting towards your lamp
  - a fuel line has been weeping here for hours, and one spark from anything you carry would be enough
  - nothing here matches the plans on your slate, and the differences have been made to look old
  - every signal dies here, so that nobody can hear you, and the jammer is close enough to hum

  # Trouble: someone was first
  - a salvage crew has tagged everything here as theirs, and one of them is coming at you with a tag
  - bailiffs' seals are on everything that you need, and the drone that put them there is just finishing
  - a quarantine line is being taped out round this very spot, and in ten seconds you will be inside it
  - someone is cutting their way in, and the bright line has three sides of a square done
  - a pressure suit sits here with its visor down and its radio on, and you cannot tell whether there is anyone in it
  - text: someone lies dead here of vacuum, in perfectly good air, and the frost on the body has not yet melted
    thread: How did someone die of vacuum in good air?
  - a company audit is under way, and someone with a slate wants your name, grade and reason for existing
  - the dockers have downed tools here, and whatever you do next will count as crossing their line

  # Trouble: watched or expected
  - text: the local system welcomes you back by name, and asks whether you want the same as last time
    thread: Who has been here under your name?
  - a sentry gun that the plans do not show unfolds, and asks for today's word
  - your credit is refused here, aloud, and the same voice adds that there is a reward for detaining you
  - every camera here is turned to the wall, and someone has just set a timer going
  - the mind that runs things here has been told that you are dead, and regards you as a fault to be cleared
  - a price has been put on the air here since this morning, and a meter is already running in your name

  # Trouble: the story so far
  - a suit glove marked as belonging to <npc> is caught in the machinery here, which is about to start again
  - a recording of <npc> is playing here on a loop, telling you to leave, and the eyes keep going to something out of shot
  - the last access code used here was that of <npc>, four minutes ago, and the session is still open
  - <beaten> {has} been here first, and the thing that you were counting on is in pieces, still sparking
  - text: a company team is crating up everything here that bears on “<thread>”, and has two crates to go
    when: question
  - text: what you need for “<thread>” is here, but wired into somebody's life support
    when: task

  # Good news
  - the cameras here are down for an update, and a bar on every screen shows how long you have
  - you are taken for the relief engineer, six weeks overdue, and are being handed all the keys
  - the mind that runs things here is lonely, and offers to bend one rule if you will stay and talk
  - an emergency locker has sprung open, with air, patches and a flare pistol, and its alarm has not yet found a signal
  - it is some ship's homecoming, with drums, and nobody in a borrowed paper hat is being asked for papers
  - someone has been growing real tomatoes here in secret, and will do a great deal to keep you quiet
  - a panel is off for repairs, showing a crawlway that goes just where you want, and the fitter is at lunch
  - an earlier crew has left spacers' chalk marks here, for “good air”, “bad boss” and “look under this”
  - a hired sled stands here with its motor running and forty minutes still paid for
  - <npc> has left word that you are to have whatever you ask for here, and nobody has yet thought to check
  - text: a forgotten sensor here has been recording all along, and has something on “<thread>”, with power for one playback
    when: question
  - text: an idle work gang here is being paid to wait, and would help with “<thread>” out of sheer boredom
    when: task
  - text: "someone here knows your ship from its better days, and wants to be of use: <stranger>"
    meet: true
